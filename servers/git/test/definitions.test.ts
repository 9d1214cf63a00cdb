import { expect, test } from 'vitest';
import { definitionsOf } from '../src/history/definitions.ts';
import { start } from './start.ts';

const OVERLOADS =
  '@overload\ndef f(a: int) -> int: ...\n@typing.overload\ndef f(\n  a: str,\n) -> str: ...\ndef f(a):\n  return a\n';
const PROPERTY =
  'class A:\n  @property\n  def f(self):\n    return 1\n\n  @f.setter\n  def f(self, v):\n    pass\n';
const CLASSES =
  'class A:\n  def g(self): pass\nclass B(A):\n  def f(self): pass\nclass C:\n  def f(self): pass\n';

test.each([
  [
    'a.c',
    'f',
    'int f()\n{\n#if A\n  if (a) {\n#else\n#  define B\n  if (b) {\n#endif\n  }\nout:\n  return 1;\n}\nint g;\n',
    '1-12',
  ],
  [
    'a.c',
    'f',
    'int f()\n{\n  if (a) {\n#if A\n  }\n#else\n  }\n#  define B\n#endif\n  go();\n}\n#define C \\\n  1\n',
    '1-11',
  ],
  ['a.py', 'f', OVERLOADS, '7-8'],
  ['a.py', 'f', PROPERTY, '2-4 6-8'],
  ['a.py', 'f', CLASSES, '4-4 6-6'],
  ['a.py', 'C.f', CLASSES, '6-6'],
  ['a.py', 'A.f', CLASSES, ''],
  [
    'a.py',
    'f',
    '"""\ndef f(): no\n"""\n@a(\n  1,\n)\n@b\ndef f():\n  x = """\ntext\n"""\n# note\n  return x\ny = f()\n',
    '4-13',
  ],
  [
    'a.ts',
    'f',
    'export function f(a: string): { a: 1 };\nexport function f(a: number): void\nexport function f(a) {\n  return /[{`]/;\n}\nf(1);\n',
    '3-5',
  ],
  [
    'a.ts',
    'f',
    'interface I {\n  f(a: 1): void;\n}\nclass A {\n  @Input() x;\n  f(a: 1): void;\n  @log()\n  async f<T>(a) {\n    f(a, () => {\n    });\n  }\n}\n',
    '7-11',
  ],
  [
    'a.js',
    'f',
    '// function f() {\nconst a = { f: (1 + 2) };\nconst f = async (\n  a,\n) => {\n  go();\n};\n',
    '3-7',
  ],
  [
    'a.c',
    'f',
    'static int f(int a,\n  int b);\nint g() {\n  if (f(1, 2)) {\n  }\n}\nstatic int\nf(int a, int b)\n{\n#if X\nout:\n#endif\n  return 1;\n}\n',
    '7-14',
  ],
  [
    'a.cpp',
    'A::f',
    'class A {\npublic:\n  int f() const;\n};\nint B::f() {\n}\nint A::f() const {\n}\n',
    '7-8',
  ],
  [
    'a.java',
    'f',
    'class A {\n  @Override\n  public int f() {\n  }\n  int f(int a)\n      throws E {\n  }\n}\n',
    '2-4 5-7',
  ],
  [
    'a.ts',
    'f',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: source code as data
    'const t = `${a(`\\``)}`;\nfunction f<\n  T,\n>(a: T) {\n}\nconst u = ``;\n',
    '2-5',
  ],
  [
    'a.ts',
    'f',
    'interface I {\n  f: (\n  ) => void;\n}\nconst i = {\n  f: (a = 1) => a,\n};\n',
    '6-6',
  ],
  ['a.go', 'B.f', 'func (a *A) f() {\n}\nfunc (b B) f() (int, error) {\n}\n', '3-4'],
  [
    'a.rs',
    'f',
    "trait T {\n  fn f(&self);\n}\nimpl T for A {\n  #[inline]\n  fn f<'a>(&'a self) {\n  }\n}\n",
    '5-7',
  ],
  ['a.rb', 'A#f', 'class A\n  def self.f(a)\n    1\n  rescue\n    2\n  end\nend\n', '2-6'],
])('%s, %s, case %#', (path, name, source, expected) => {
  for (const text of [source, source.replaceAll('\n', '\r\n')]) {
    const found = definitionsOf(name, path, text).map(({ first, last }) => `${first}-${last}`);
    expect(found.join(' ')).toBe(expected);
  }
});

test("git_line_history gives the function's history, or the choices", async () => {
  const { call, commit } = await start({ 'a.py': OVERLOADS, 'b.py': PROPERTY });
  commit('Change the body', { 'a.py': OVERLOADS.replace('return a', 'return a + a') });
  expect(await call('git_line_history', { path: 'a.py', function: 'f' })).toSucceed(
    /Change the body/,
  );
  expect(await call('git_line_history', { path: 'b.py', function: 'f' })).toFailWith(
    'lines 2-4 in A: @property def f(self):\nlines 6-8 in A: @f.setter def f(self, v):',
  );
});
