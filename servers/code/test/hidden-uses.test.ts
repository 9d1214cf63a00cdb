// Uses that are easy to lose: hidden by a namesake, in a rare form, or without the symbol's name.
import { expect, test } from 'vitest';
import { expectMarkedCallers } from './marked.ts';
import { start } from './start.ts';

test('a pattern does not hide the call that gives its value', () =>
  expectMarkedCallers({
    'lib.rs': `fn part() {} // DEF:r part
fn a() { let (part, rest) = part(); } // SURE:r
fn b() { if let Some(part) = part() { // SURE:r
  part()
} else { part() } } // SURE:r
fn c() { for part in part() {} } // SURE:r
fn d() { let Some(part) = part() else { return }; } // SURE:r`,
    'a.go': `package m
func val() any { return nil } // DEF:g val
func h() { switch val := val().(type) { // SURE:g
default: val() } }`,
    'm.py': `def items(): pass # DEF:p items
def a(): return [items for items in items()] # SURE:p
def b(): return [items() for items in other]`,
  }));

test('a name as a key, in a format string or beside a value of its name', () =>
  expectMarkedCallers(
    {
      'a.go': `package m
const Key = "k" // DEF:k Key
var a = map[string]int{Key: 1} // SURE:k
var b = Fields{Key: 1} // MAYBE:k
type node struct{} // DEF:n node
func f(node *node, // SURE:n
  next *node) { // MAYBE:n
  print(node) }`,
      'lib.rs': `const LIMIT: usize = 3; // DEF:l LIMIT
fn a() { println!("{LIMIT:?}"); } // MAYBE:l
fn b() { println!("{:LIMIT$}", 1); } // MAYBE:l
fn c() { println!("{{LIMIT}} LIMIT"); }
fn d(LIMIT: u8) { println!("{LIMIT}"); }`,
      'a.cs': `class MarkAttribute {} // DEF:m MarkAttribute
enum Color { Red } // DEF:c Color
class Pen { Color Color { get; } } // SURE:c`,
      'b.cs': '[Mark] class U {} // SURE:m',
    },
    'find_references',
  ));

test('a name in a form that no query knows is unsure', () =>
  expectMarkedCallers(
    {
      'a.cpp': `struct W { int size; }; // DEF:s size
auto member = p->template Outer<int>::size; // MAYBE:s
// size
auto text = "size";`,
      'a.ts': `export class A { run() {} } // DEF:r A.run
const { run = 1, ...rest } = any; // MAYBE:r
run: for (;;) break run;`,
    },
    'find_references',
  ));

test('a name is hidden only where a variable is truly in force', () =>
  expectMarkedCallers(
    {
      'a.rb': `def title; end # DEF:r title
def show
  first = title # SURE:r
  title = 1
  title
end`,
      'a.rs': `macro_rules! list { () => {} } // DEF:m list
fn a(list: u8) { list!(); } // SURE:m`,
      'a.ts': `let low = 1; // DEF:t low
function swap() { [low] = [2]; } // SURE:t`,
      'a.py': `class Item: pass # DEF:p Item
def f(all: "list[Item]"): pass # SURE:p
__all__ = ["Item"] # SURE:p`,
    },
    'find_references',
  ));

test('destructuring', () =>
  expectMarkedCallers({
    'lib.js': 'export function target() {} // DEF:t target',
    'use.js': `import('./lib.js').then(({ target }) => target()); // MAYBE:t
const [{ target: t }] = await Promise.all([import('./lib.js')]); // MAYBE:t
const options = { target: 1 };`,
  }));

test('constructors that are called without their name', () =>
  expectMarkedCallers({
    'c.py': `class C:
    def __init__(self): pass # DEF:p C.__init__
    @classmethod
    def make(cls): return cls() # SURE:p
class D(C): pass
class Own(C):
    def __init__(self): pass
class Mixed(Other, C): pass
Own()
Mixed() # MAYBE:p`,
    'e.py': 'import c\nclass E(c.D): pass',
    'use.py': 'from e import E\nE() # SURE:p',
    'p.php': `<?php
class P {
  function __construct() {} // DEF:h P::__construct
  static function a() { return new static(); } // SURE:h
}
class Q extends P {}
new Q(); // SURE:h`,
    'A.java': `class A { // DEF:j A
  A() { this(1); } // SURE:j
  A(int x) {}
}
class B extends A {
  B() { super(1); } // SURE:j
  B(int x) { this(); }
}`,
    's.cs': `class S { // DEF:s S
  S(int x) {}
}
class T : S {
  T() : base(1) {} // SURE:s
  S made = new(1); // SURE:s
}`,
    't.ts': `class V { constructor() {} } // DEF:t V.constructor
class X extends V {
  constructor() { super(); } // SURE:t
}`,
    'r.rb': `class R
  def initialize; end # DEF:r R#initialize
  def self.make
    new(1) # SURE:r
  end
end
class Kid < R
  def initialize
    super # SURE:r
  end
end`,
    'w.cpp': `struct W { W(int); }; // DEF:w W
void f() { W w(1); } // SURE:w
void g() { W v{2}; } // SURE:w`,
  }));

test('C and C++: qualified members, smart pointers and local prototypes', () =>
  expectMarkedCallers({
    'a.cpp': `struct Impl { void reset(); }; // DEF:i Impl::reset
struct Ptr { Impl* operator->(); void reset(); }; // DEF:p Ptr::reset
struct T { template<class X> void get(); }; // DEF:g get
void f(Ptr p, T t, Kid* k) {
  p->reset(); // MAYBE:i MAYBE:p
  p.reset(); // SURE:p
  k->Impl::reset(); // MAYBE:i MAYBE:p
  t.template get<int>(); // SURE:g
}`,
    'text.cpp': `inline std::string Text::copy() const {
#if defined(A) && \\
    defined(B) /* a comment
    that goes on */
  if (full) {
#endif
    return plain(); // SURE:x
#ifdef A
  }
#endif
}
inline std::string Text::plain() const { return ""; } // DEF:x plain
struct Text { std::string plain() const; };`,
    'a.c': 'int target(int x) { return x; } // DEF:t target',
    'b.c': `int h(void) {
  extern int target(int);
  return target(3); // SURE:t
}
int i(void) {
  int target(int);
  return target(3); // MAYBE:t
}`,
  }));

test('Java: an inner class may inherit the method from a library', () =>
  expectMarkedCallers({
    'U.java': `class U {
  void start() {} // DEF:s U.start
  Object a = new Thread() { public void run() { start(); } }; // MAYBE:s
  class Plain { void run() { start(); } } // SURE:s
}`,
  }));

test('Ruby: class methods, setters and reopened classes', () =>
  expectMarkedCallers({
    'a.rb': `class A
  def self.run; end # DEF:c A.run
  def run; end # DEF:o A#run
  def name; end # DEF:g name
  def name=(v); end # DEF:s name=
end
class String; def shout; end; end # DEF:l shout`,
    'use.rb': `A.run # SURE:c
A.new.run # SURE:o
A.new.name = 1 # SURE:s
A.new.name # SURE:g
A.new.name += 1 # MAYBE:g MAYBE:s
"x".shout # MAYBE:l`,
  }));

test('PHP: the alias of a trait’s method, and a property named like a method', () =>
  expectMarkedCallers(
    {
      'a.php': `<?php
trait T { function hi() {} } // DEF:h hi
class A {
  use T { hi as hello; } // SURE:h
  public $run;
  function run() {} // DEF:r A::run
}
(new A)->hello(); // SURE:h
(new A)->run;
(new A)->run(); // SURE:r`,
    },
    'find_references',
  ));

test('a written type is not trusted where the value may be of another', () =>
  expectMarkedCallers({
    'a.py': `class A:
    def run(self): pass # DEF:a A.run
class B:
    def run(self): pass # DEF:b B.run
def f(x: A):
    if isinstance(x, (int, B)): x.run() # MAYBE:a MAYBE:b
def g(x: A): x.run() # SURE:a`,
    'a.ts': `class A { stop() {} }
class Wide { stop() {} more() {} }
class B { stop() {} } // DEF:t B.stop
function f(x: A) { x.stop(); } // MAYBE:t
function g(x: Wide) { x.stop(); }
function h(x: Wide) { if (x instanceof B) x.stop(); } // MAYBE:t
new A().stop();`,
  }));

test('CommonJS: functions that are assigned to one object', () =>
  expectMarkedCallers({
    'app.js': `var app = make();
app.set = function set() {}; // DEF:s app.set
app.enable = function () { this.set(); }; // SURE:s`,
    'a.js': `function helper() {} // DEF:h helper
module.exports = function () {};
module.exports.helper = helper;`,
    'b.js': "const a = require('./a');\na.helper(); // SURE:h",
  }));

test('a stub is no second symbol, prose is no gap, and unfollowed calls are named', async () => {
  const { ask } = await start({
    'index.d.ts': 'export function make(): void;',
    'make.js': 'export function make() {}\nexport class Box { constructor() {} }',
    'README.md': 'Call make.',
  });
  expect(await ask('find_references', { name: 'make' })).toBe(
    'make make.js:1: 0 uses\n\n[A rename may also change a declaration: index.d.ts:1. Calls that the language, a library or a macro makes are not listed.]',
  );
  expect(await ask('find_callers', { name: 'Box.constructor' })).toContain(
    'Not followed: implicit constructor calls',
  );
});

test('static properties, callables, embedded fields, assigned functions and quoted types', () =>
  expectMarkedCallers(
    {
      'a.php': `<?php
class A {
  static $all; // DEF:s A::$all
  function run($all) { // DEF:r A::run
    self::$all = $all; // SURE:s
    static::$all[1] = 2; // SURE:s
    echo $all, B::$all;
    usort($all, [$this, 'run']); // MAYBE:r
    usort($all, [A::class, "run"]); // MAYBE:r
    return ['walk', 'run'];
  }
}
class B { static $all; }
define('LIMIT', 3); // DEF:l LIMIT
echo A::$all, LIMIT; // SURE:s SURE:l`,
      'a.go': `package m
type Header struct{} // DEF:h Header
type Request struct{ Header } // SURE:h
var r = Request{Header: nil} // MAYBE:h`,
      'a.ts': `interface Context { fetch: () => void } // DEF:f Context.fetch
function a(context: Context) {
  context.fetch = () => {}; // SURE:f
}`,
      'a.py': `class Conn: pass # DEF:c Conn
def f(x: t.Optional["Conn"]): pass # MAYBE:c
def g(x: t.Callable[["Conn"], int]): pass # MAYBE:c
a = t.cast("list[Conn]", b) # MAYBE:c
T = TypeVar("T", bound="Conn") # MAYBE:c
c = t.Literal["Conn"], rows["Conn"]`,
      'a.rb': `class Cart < Struct.new(:items) # DEF:i Cart.items
  alias_method :goods, :items # DEF:g Cart.goods MAYBE:i
  define_method(:total) { items } # DEF:t Cart.total SURE:i
  def show; goods + total; end # SURE:g SURE:t
end`,
    },
    'find_references',
  ));

test('an answer says where a use may be that it cannot list', async () => {
  const { ask } = await start({
    'a.py': `def job(): pass
job()
patch("app.a.job")
print("a job", "my_job")
# "job"
class A:
    def __eq__(self, other): return other.__eq__(self)
lib.native()`,
    'a.c': 'void native(void) {}\nvoid b(void) { native(); }',
    'lib.rs': 'struct Point;\nimpl Point { fn origin() -> Self { Self } }',
    'a.php': '<?php function getId() {} getid();',
    'a.rb': 'class Cart; end\nclass Shop; end\nCart.new\nShop.new',
  });
  const callers = (name) => ask('find_callers', { name });
  expect(await callers('job')).toContain('[A string has the name, and may be a use: a.py:3.]');
  expect(await callers('__eq__')).toContain('Calls that the language');
  expect(await callers('native')).toContain('[Code in another language uses the name: a.py.]');
  expect(await ask('find_references', { name: 'Point' })).toContain('written as Self');
  expect(await callers('getId')).toContain('in another letter case: a.php.');
  expect(await callers('Cart.new')).toBe('Cart a.rb:1: 1 call\na.rb\n 3: Cart.new');
});
