import { expect, test } from 'vitest';
import { start } from './start.ts';

const FILES = {
  'src/reader.ts': `import { join } from 'node:path';

/** Reads things. */
export class Reader {
  // The next one.
  read(
    path: string,
  ): string {
    const text = decode(join(path));
    return unknown.trim(text);
  }
}
export function decode(text: string) { return clean(text); }
function clean(text) {}
`,
  'src/main.ts': `import { Reader, decode } from './reader';
export function main() { new Reader().read('decode'); } // decode
main();
['a'].map(decode);
`,
  'tool.py': 'def run(a):\n    """Runs it."""\n    return a\n',
};

test('outlines a file, and ranks a folder', async () => {
  const { ask } = await start(FILES);
  expect(await ask('outline', { path: 'src/reader.ts' })).toBe(
    `4-12 export class Reader
 6-11 read(path: string): string
13 export function decode(text: string)
14 function clean(text)`,
  );
  expect((await ask('outline', { path: 'src' })).split('\n').slice(0, 4)).toEqual([
    '5 of 5 symbols in 2 files, by how many other files use them.',
    '1 src/reader.ts:4 export class Reader',
    '1 src/reader.ts:6 Reader.read: read(path: string): string',
    '1 src/reader.ts:13 export function decode(text: string)',
  ]);
});

test('gives a definition with its comment, its body on request, and near names', async () => {
  const { ask } = await start(FILES);
  const find = (name, more = {}) => ask('find_definition', { name, ...more });
  expect(await find('Reader.read')).toBe(
    'Reader.read src/reader.ts:6-11\n// The next one.\nread(path: string): string',
  );
  expect(await find('read()', { body: true })).toContain('\n  const text = decode(join(path));\n');
  expect(await find('tool.run')).toBe('run tool.py:1-3\ndef run(a)\n"""Runs it."""');
  expect(await find('decdoe')).toContain('No definition of decdoe found. Did you mean decode?');
  expect(await find('Writer.read')).toMatch(
    /^No definition .* that name:\nReader.read src\/reader.ts:6\n\n\[What a library/,
  );
});

test('gives uses under their functions, and calls up and down', async () => {
  const { ask } = await start(FILES);
  expect(await ask('find_references', { name: 'decode' })).toBe(
    `decode src/reader.ts:13: 3 uses
src/main.ts
 1: import { Reader, decode } from './reader';
 4: ['a'].map(decode);
src/reader.ts
 9 Reader.read: const text = decode(join(path));

[A string has the name, and may be a use: src/main.ts:2.]`,
  );
  const callers = await ask('find_callers', { name: 'clean', depth: 3 });
  expect(callers.match(/^\S+ .*calls?$/gm)).toEqual([
    'clean src/reader.ts:14: 1 call',
    'decode src/reader.ts:13: 1 call',
    'Reader.read src/reader.ts:6: 1 call',
  ]);
  expect(callers).toContain("Used but not called here:\nsrc/main.ts\n 4: ['a'].map(decode);");
  expect(await ask('find_callers', { name: 'join' })).toMatch(
    /by name alone:\nsrc\/reader.ts\n 9 /,
  );
  expect(await ask('find_callees', { name: 'read', depth: 2 })).toBe(
    `Reader.read src/reader.ts:6 calls:
 9: decode src/reader.ts:13
Unsure where these lead:
 10: trim
From libraries or the language: join

decode src/reader.ts:13 calls:
 13: clean src/reader.ts:14`,
  );
});

test('gives each namesake its section, and lists an unsure call once', async () => {
  const { ask } = await start({
    'a.py': 'def run(): pass\nrun()',
    'a.pyi': 'def run(): ...',
    'b.py': 'def run(): pass\nthing.run()',
  });
  const text = await ask('find_callers', { name: 'run' });
  expect(text.match(/^run .*/gm)).toEqual([
    'run a.py:1: 1 call, 1 unsure',
    'run b.py:1: 0 calls, 1 unsure',
  ]);
  expect(text).toMatch(/thing\.run.*Unsure, and already listed above: 1\.$/s);
});

test('ends at rings of imports and of classes', async () => {
  const { ask } = await start({
    'a.py': 'from b import *\nfrom b import go\nclass A(B):\n  def f(self): self.go(); go()',
    'b.py': 'from a import *\nfrom a import go\nclass B(A): pass\nx = y\ny = x\nx.go()',
    'c.py': 'def go(): pass',
  });
  expect(await ask('find_callers', { name: 'go' })).toMatch(/^go c.py:1: 0 calls, 3 unsure/);
});

test('pages a long answer, and asks to choose among many definitions', async () => {
  const files = Array.from({ length: 9 }, (_, at) => [`m${at}.py`, 'def run(): pass']);
  const { ask } = await start(
    { ...Object.fromEntries(files), 'a.py': `def one(): pass\n${'one()\n'.repeat(200)}` },
    ['--max-output', '600'],
  );
  expect(await ask('find_callers', { name: 'run' })).toMatch(/^9 definitions .*\nrun m0.py:1\n/);
  const [, offset] = /offset=(\d+)/.exec(await ask('find_callers', { name: 'one' }));
  expect(await ask('find_callers', { name: 'one', offset: Number(offset) })).toMatch(
    new RegExp(`^ ${offset - 1}: one`),
  );
});
