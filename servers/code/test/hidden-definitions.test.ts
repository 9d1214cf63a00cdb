import { expect, test } from 'vitest';
import { expectMarkedCallers } from './marked.ts';
import { start } from './start.ts';

test('an answer says where a macro or running code may define a name', async () => {
  const { ask } = await start({
    'a.js': `class Door { width() {} #shut() {} }
Object.defineProperty(Door.prototype, 'width', { get() {} });
Object.assign(Door.prototype, { width: 2 });
Door.width = wrap(other);
on('width', () => new Door().width);
for (const verb of verbs) Door[verb] = () => {};
Object.defineProperty(Door, key, {});`,
    'a.rs': `struct Wall;
impl Wall { getter!(width); }
thread_local! { static DEPTH: u8 = 0; }
macro_rules! make { () => { fn width() {} }; }
fn main() { assert!(Wall.width() > 0); }`,
    'a.rb':
      'Size = Struct.new(:width)\nclass Shelf\n  def_delegators :@size, :width\n  private :width\nend',
    'a.py': 'Size = namedtuple("Size", "height width")\nsetattr(Size, "width", 1)',
  });
  const define = (name, path?) => ask('find_definition', { name, path });
  const lead = 'A macro or running code may define the name:';
  expect(await define('width', 'a.js')).toContain(`[${lead} a.js:2, a.js:3, a.js:4.]`);
  expect(await define('width', 'a.rs')).toContain(`${lead} a.rs:2, a.rs:4.`);
  expect(await define('width', 'a.py')).toContain(`${lead} a.py:1, a.py:2.`);
  expect(await define('width', 'a.rb')).toMatch(/^Size.width a.rb:1\n.*the name: a.rb:3\.\]$/s);
  expect(await define('DEPTH')).toContain(`${lead} a.rs:3.`);
  expect(await define('Door.width')).not.toContain(lead);
  expect(await define('shut')).toContain('Did you mean #shut?');
  expect(await define('get_width')).toContain('a macro or running code defines is not found');
  expect(await ask('find_callers', { name: 'Wall::width' })).toMatch(/by name alone.* 5 main/s);
  expect(await ask('outline', { path: 'a.js' })).toContain('more names at line 2, 3, 4, 6, 7.');
  expect(await ask('outline', { path: 'a.rs' })).toContain('more names at line 2, 3, 4.');
});

test('chained assignments and exported values are definitions', async () => {
  await expectMarkedCallers({
    'a.js': `exports.made = make(); // DEF:m made
exports.first = // DEF:f first
  exports.second = function () {}; // DEF:s second`,
    'b.js': `const lib = require('./a');
lib.made(); // SURE:m
lib.first(); // SURE:f
lib.second(); // SURE:s`,
  });
  const { ask } = await start({
    'a.js': 'res.set =\nres.header = function header() { write(); };\nfunction write() {}',
  });
  expect(await ask('find_definition', { name: 'res.header' })).toContain('res.header a.js:2');
  expect(await ask('find_callees', { name: 'res.set' })).toContain(' 2: write a.js:3');
});

test('what the grammar takes for a declaration, or leaves to a macro, is still a use', () =>
  expectMarkedCallers(
    {
      'a.cs': `class A {
  int Size; // DEF:s A.Size
  void F(int i) { G(i, i * Size); } // SURE:s
  void H() { G(out var Size); G(Size); }
}`,
      'a.cpp': `int size; // DEF:z size
void f(int n) { Buffer b(n * size); } // MAYBE:z
void g(char *size);`,
      'a.rs': `struct A;
impl A { fn visit(&self) {} } // DEF:v A::visit
forward!(read => visit); // MAYBE:v`,
    },
    'find_references',
  ));

test('references name the other declarations that a rename changes', async () => {
  const { ask } = await start({
    'a.cpp': `struct Base { virtual void run(); };
struct Job : Base {
  Job() {}
  ~Job() {}
  void run() override {}
};
struct Other { void run() {} };`,
  });
  const lead = 'A rename may also change a declaration:';
  expect(await ask('find_references', { name: 'Job' })).toContain(`${lead} a.cpp:3, a.cpp:4.`);
  expect(await ask('find_references', { name: 'Base::run' })).toContain(`${lead} a.cpp:5.`);
});

test('a macro before the name of a C function is not its class', async () => {
  const { ask } = await start({
    'a.c': 'static int SECTION start(int n) { return n; }\nint main() { return start(1); }',
  });
  expect(await ask('find_callers', { name: 'start' })).toMatch(/^start a.c:1: 1 call\n/);
});
