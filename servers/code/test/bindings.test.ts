import { expect, test } from 'vitest';
import { expectMarkedCallers } from './marked.ts';
import { start } from './start.ts';

test('a call follows what its name is bound to at that place', () =>
  expectMarkedCallers({
    'Pen.java': `class Pen { void draw() {} } // DEF:p Pen.draw
class Ink { void draw() {} } // DEF:i Ink.draw
class Desk { Pen tool; void use(Object o) {
  switch (o) {
    case Ink tool -> tool.draw(); // SURE:i
    default -> tool.draw(); // SURE:p
  }
  if (o instanceof Ink ink) ink.draw(); // SURE:i
  if (o instanceof Box(Ink inner)) inner.draw(); // SURE:i
  if (o instanceof Ink tool) {}
  tool.draw(); // MAYBE:p MAYBE:i
} }`,
    'a.py': `class Cat:
    def run(self): pass # DEF:c Cat.run
class Dog:
    def run(self): pass # DEF:d Dog.run
def walk(pet: Cat):
    pet.run() # SURE:c
    pet = Dog()
    pet.run() # MAYBE:c MAYBE:d
def sort(pet: Cat):
    match pet:
        case [pet]: pet.run() # MAYBE:c MAYBE:d`,
    'a.go': `package a
func Keep[T any](x T) {} // DEF:k Keep
func f() { Keep[int](1) } // SURE:k`,
    'a.ts': `namespace Space { export function inner() {} } // DEF:n inner
import short = Space.inner;
short(); // MAYBE:n`,
    'brush.js': `exports.default = brush;
function brush() {} // DEF:b brush`,
    'fill.js': `var _brush = _interopRequireDefault(require("./brush"));
(0, _brush.default)(); // SURE:b`,
  }));

test('import() is a use only of a default export that it can reach and take', () =>
  expectMarkedCallers(
    {
      'a/page.ts': 'export default function page() {} // DEF:a page',
      'b/page.ts': 'export default function page() {} // DEF:b page',
      'card/index.ts': 'export default function Card() {} // DEF:c Card',
      'app.ts': `lazy(() => import('./a/page')); // MAYBE:a
lazy(() => import('~/b/page')); // MAYBE:b
lazy(() => import('~/moved/page')); // MAYBE:a MAYBE:b
lazy(() => import('~/card')); // MAYBE:c
lazy(() => import('~/other/index'));
lazy(() => import('./a/page.css'));
import('./a/page');
const { load } = await import('./a/page');
const { save, ...rest } = await import('./a/page'); // MAYBE:a
(await import('./a/page')).load();
(await import('./a/page')).default(); // SURE:a
import('./a/page').then((m) => ({ default: m.load }));
import('./a/page').then(({ load }) => load());
import('./a/page').then((m) => m.default); // MAYBE:a
import('./a/page').then((m) => show(m)); // MAYBE:a
type Props = import('./a/page').Props;`,
    },
    'find_references',
  ));

test('embedded fields, annotated members and methods of a prototype are found by name', async () => {
  const { ask } = await start({
    'a.go': `package a
type Base struct{}
type Box struct {
  *Base
  sync.Mutex
  List[int]
}
func f(box Box) { _ = box.Base }`,
    'A.java': `class A {\n@Deprecated\nint size;\n@Doc("${'long '.repeat(60)}")\nvoid grow() {}\n}`,
    'a.js': 'function Reply() {}\nReply.prototype.send = function () {};',
  });
  for (const [name, place] of Object.entries({
    'Box.Base': 'a.go:4',
    'Box.Mutex': 'a.go:5',
    'Box.List': 'a.go:6',
    'Reply.prototype.send': 'a.js:2',
  }))
    expect(await ask('find_definition', { name })).toMatch(new RegExp(`^\\S+ ${place}\n`));
  expect(await ask('find_references', { name: 'Box.Base' })).toContain('1 use\na.go\n 8 f');
  expect(await ask('find_references', { name: 'Base' })).toMatch(/^Base a.go:2: 1 use, 1 unsure/);
  expect(await ask('outline', { path: 'A.java' })).toBe(
    '1-6 class A\n 3 @Deprecated int size\n 5 … void grow()',
  );
});
