import { expect, test } from 'vitest';
import { expectMarkedCallers } from './marked.ts';
import { start } from './start.ts';

const expectMarkedUses = (files) => expectMarkedCallers(files, 'find_references');

test('a default export is followed through wrappers, lazy imports and other names', () =>
  expectMarkedUses({
    'tsconfig.json': '{ "references": [{ "path": "./tsconfig.app.json" }] }',
    'tsconfig.app.json': '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
    'card.tsx': `function Card() {} // DEF:c Card
export default connect(state)(React.memo(Card)); // SURE:c`,
    'row.tsx': 'export default memo(function Row() {}); // DEF:r Row',
    'page.tsx': 'export default function Page() {} // DEF:p Page',
    'all.ts': `export { default as Tile } from './card'; // MAYBE:c`,
    'setup.js': 'module.exports = function () {}; // DEF:s default',
    'app.tsx': `import { Tile } from './all'; // MAYBE:c
import Line from './row'; // MAYBE:r
import Page from '@/page'; // SURE:p
const Lazy = lazy(() => import('./page')); // MAYBE:p
const Lost = lazy(() => import('~/page')); // MAYBE:p
const setup = require('./setup'); // SURE:s
setup(); // SURE:s
<Tile />; // MAYBE:c
<Line />; // MAYBE:r`,
  }));

test('shorthand keys, fixtures and instance variables are uses', () =>
  expectMarkedUses({
    'a.ts': `type User = { email: string }; // DEF:e User.email
function make(email: string): User {
  log(email);
  return { email }; // MAYBE:e
}`,
    'a.rs': `struct Pen { ink: u8 } // DEF:i Pen.ink
fn make(ink: u8) -> Pen {
  Pen { ink } // MAYBE:i
}`,
    'conftest.py': `@pytest.fixture(scope="module")
def client(): pass # DEF:c client
def plain(): pass # DEF:p plain`,
    'test_a.py': `def test_get(client, plain): # MAYBE:c
    client.get(plain) # MAYBE:c`,
    'a.rb': `class Box
  attr_reader :size # DEF:s Box.size
  def grow
    @size += 1 # MAYBE:s
  end
end`,
  }));

test('generated members lead to what they are made from, and back', async () => {
  const files = {
    'Pet.java': `import lombok.Data;
@Data class Pet { String name; } // DEF:n Pet.name
class Vet { String getName() { return ""; } }`,
    'Shop.java': `class Shop { void sell(Pet pet, Vet vet) {
  pet.getName(); // MAYBE:n
  vet.getName();
} }`,
    'a.cs': `record Point(int Left); // DEF:l Point.Left
partial class Form { [ObservableProperty] string _title; // DEF:t Form._title
  int Show(Point point) => point.Left; // SURE:l
  void Clear() { Title = ""; } // MAYBE:t
}`,
    'a.php': `<?php
/** @property int $age */
class Member { function scopeActive($query) {} // DEF:a Member.scopeActive
  function getFullNameAttribute() {} } // DEF:f Member.getFullNameAttribute
echo Member::active() // MAYBE:a
  ->full_name; // MAYBE:f`,
  };
  await expectMarkedUses(files);
  const { ask } = await start(files);
  for (const [name, place] of Object.entries({
    getName: 'Pet.java:2',
    Title: 'a.cs:2',
    age: 'a.php:2',
    full_name: 'a.php:4',
  }))
    expect(await ask('find_definition', { name })).toContain(`may define the name: ${place}.`);
  expect(await ask('outline', { path: 'Pet.java' })).toContain('that a library generates');
});

test('an outline has no local C++ objects, and parts the symbols of one line', async () => {
  const { ask } = await start({
    'a.cpp':
      'void f() {\n  Buf b(SIZE);\n  std::string s(n * size);\n  Buf make(Size);\n  make(1);\n}',
    'b.cpp': 'Buf make(Size size) {}',
    'a.ts': 'export enum Color { Red, Blue }',
  });
  expect(await ask('outline', { path: 'a.cpp' })).toBe('1-6 void f()');
  expect(await ask('find_callers', { name: 'make' })).toContain(' 5 f: make(1);');
  expect(await ask('outline', { path: 'a.ts' })).toBe('1 export enum Color\n 1 Red\n 1 Blue');
});
