import { expect, test } from 'vitest';
import { expectMarkedCallers } from './marked.ts';
import { start } from './start.ts';

const expectMarkedUses = (files) => expectMarkedCallers(files, 'find_references');

test('in Java, a field and a method do not hide each other', () =>
  expectMarkedUses({
    'p/Node.java': `package p;
public class Node {
  public int kids() { return 0; } // DEF:kids kids
  public static int limit() { return 0; } // DEF:limits limit
  public static int limit; // DEF:limit limit
}`,
    'p/Tree.java': `package p;
class Tree extends Node {
  int kids; // DEF:field kids
  int size; // DEF:size size
  int count(Tree other) {
    other.kids(); // SURE:kids
    kids(); // SURE:kids
    return other.kids; // SURE:field
  }
  class Keys {
    int size() {
      return size; // SURE:size
    }
  }
  record Box(int size) { // DEF:component size
    int twice() {
      return size * 2; // SURE:component
    }
  }
}`,
    'q/Main.java': `package q;
import static p.Node.limit; // MAYBE:limit MAYBE:limits
class Main {
  int run() {
    limit(); // SURE:limits
    return limit; // SURE:limit
  }
}`,
  }));

test('nor do they in PHP and Rust', () =>
  expectMarkedUses({
    'a.php': `<?php
class Base {
  function items() {} // DEF:php items
}
class Cart extends Base {
  public $items;
  function show() {
    $this->items(); // SURE:php
    return $this->items;
  }
}`,
    'src/lib.rs': `trait Sized {
  fn width(&self) -> u8 { 1 } // DEF:rust width
}
struct Cell { width: u8 }
impl Sized for Cell {}
fn show(cell: Cell) {
  cell.width(); // SURE:rust
  cell.width;
}`,
  }));

test('a case label may be the constant of any enum', () =>
  expectMarkedUses({
    'Token.java': `enum Token {
  TEXT // DEF:constant TEXT
}`,
    'Reader.java': `class Reader {
  static final Object TEXT = null; // DEF:field TEXT
  static final int END = 1; // DEF:end END
  void read(Token token, int state) {
    switch (token) { case TEXT: break; } // MAYBE:constant MAYBE:field
    switch (state) { case END: break; } // SURE:end
  }
}`,
  }));

test('where only a type can stand, a value of its name is not meant', () =>
  expectMarkedUses({
    'A.java': `class URL {} // DEF:url URL
class Adapters {
  static Object URL; // DEF:adapter URL
  void read(URL from) { // SURE:url
    new URL(); // SURE:url
    use(URL); // SURE:adapter
  }
}`,
    'A.cs': `enum Kind { One } // DEF:kind Kind
class Item {
  Kind // SURE:kind
    Kind { get; set; } // DEF:property Kind
  void Set(Kind other) { // SURE:kind
    Kind = other; // SURE:property MAYBE:kind
    other = Kind.One; // MAYBE:property MAYBE:kind
  }
}`,
    'a.c': `struct timer { int n; }; // DEF:tag timer
int timer(void) { return 1; } // DEF:function timer
struct config { int n; }; // DEF:type config
struct config // SURE:type
  config; // DEF:global config
int run(void) {
  struct timer t; // SURE:tag
  config.n = 1; // SURE:global
  later(timer); // MAYBE:function MAYBE:tag
  return timer(); // SURE:function
}`,
  }));

test('a constructor outside its class counts with the class, not the namespace', async () => {
  const { ask } = await start({
    'a.h': 'namespace db {\nclass Table {\n  Table();\n};\n}',
    'a.cc': 'namespace db {\nTable::Table() {}\nvoid open() { new Table(); }\n}',
    'b.cc': 'namespace db {}\nvoid run() { db::open(); }',
  });
  for (const path of [undefined, 'a.cc']) {
    const text = await ask('find_references', { name: 'Table', path });
    expect(text).toMatch(/^Table a.h:2: /);
    expect(text).toContain(' 3 open: ');
    expect(text).not.toContain('b.cc');
  }
});

test('a callee with no body is given at each prototype', async () => {
  const { ask } = await start({
    'example.h': 'void lock();',
    'real.h': 'void lock();',
    'a.c': 'void run() { lock(); }',
  });
  expect(await ask('find_callees', { name: 'run' })).toContain('lock example.h:1 or real.h:1');
});

test('a constant inside a function is pointed to', async () => {
  const { ask } = await start({ 'a.rs': 'fn run() {\n  const LIMIT: u8 = 1;\n}' });
  expect(await ask('find_definition', { name: 'LIMIT' })).toContain('has that name: a.rs:2.');
});

test('a struct has its typedef’s name once, and a comment needs no stars', async () => {
  const { ask } = await start({
    'a.h': `int before; /* Not
  of the struct. */
typedef struct Table {
  /**
   The size,

   in slots.
   */
  int size;
} Table;`,
  });
  expect(await ask('find_definition', { name: 'size' })).toBe(
    'Table.size a.h:9\n/**\nThe size,\n\nin slots.\n*/\nint size',
  );
  expect(await ask('find_definition', { name: 'Table' })).not.toContain('of the struct');
});
