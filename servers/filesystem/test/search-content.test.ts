import { join } from 'node:path';
import { expect, test } from 'vitest';
import { allPages, start } from './start.ts';

const FILES = {
  'a.ts': 'one\r\nTwo(x)\r\nthree\r\n',
  'b/c.md': '--two\n',
  'd.bin': '\0\x01five',
  '.hidden': 'four\n',
};

test.each([
  [{ pattern: 'T\\w+\\(x\\)$' }, 'a.ts\n2:Two(x)'],
  [{ pattern: 'o(x', literal: true, context: 1 }, 'a.ts\n1-one\n2:Two(x)\n3-three'],
  [{ pattern: 'two', ignoreCase: true }, 'a.ts\n2:Two(x)\nb/c.md\n1:--two'],
  [{ pattern: 'two', ignoreCase: true, globs: ['!*.ts'] }, 'b/c.md\n1:--two'],
  [{ pattern: 'o', globs: ['b/*.md'] }, 'b/c.md\n1:--two'],
  [{ pattern: 'o', globs: ['./b/*.md'] }, 'b/c.md\n1:--two'],
  [
    { pattern: 'o', globs: ['*.none'] },
    'No matches found\n\n[No file matches the globs. For all in a folder, write FOLDER/**.]',
  ],
  [{ pattern: 'none' }, 'No matches found'],
  [
    { pattern: 'five' },
    'No lines to show\n\n[Binary files match too: d.bin. Give one as path to see its lines.]',
  ],
  [{ pattern: 'five', path: 'd.bin' }, 'd.bin\n1:␀\x01five'],
  [{ pattern: '--two' }, 'b/c.md\n1:--two'],
  [{ pattern: 'e', countOnly: true }, 'a.ts:2\nd.bin:1'],
  [{ pattern: 'four' }, '.hidden\n1:four'],
  [{ pattern: 'one', path: 'a.ts' }, 'a.ts\n1:one'],
])('%j', async (query, expected) => {
  const { call, root } = await start(FILES);
  const { text } = await call('search_content', { path: '.', includeIgnored: true, ...query });
  expect(text.replaceAll(`${root}/`, '')).toBe(expected);
});

test('answers a relative path with relative paths, which the tools take', async () => {
  const { call, at } = await start({ '~/a.txt': 'owl', 'b/c.txt': 'owl' });
  const pathsFor = async (path) =>
    (await call('search_content', { path, pattern: 'owl', includeIgnored: true })).text
      .split('\n')
      .filter((line) => line !== '1:owl');
  expect(await pathsFor(at('b'))).toEqual([at('b/c.txt')]);
  expect(await pathsFor('b')).toEqual([join('b', 'c.txt')]);
  const paths = await pathsFor(undefined);
  expect(paths).toHaveLength(2);
  for (const path of paths) expect(await call('read_text_file', { path })).toSucceed('owl');
});

test('names the fault in a query', async () => {
  const { call } = await start(FILES);
  expect(await call('search_content', { path: '.', pattern: 'a(' })).toFailWith(
    /unclosed group.*literal=true/s,
  );
  expect(await call('search_content', { path: '.', pattern: 'a\nb' })).toFailWith(
    'within one line',
  );
  expect(await call('search_content', { path: '.', pattern: 'a', encoding: 'x' })).toFailWith(
    'encoding',
  );
});

test('honours the .gitignore above a subfolder, whatever the globs', async () => {
  const { call } = await start({ '.gitignore': '*.log\n', 'sub/a.log': 'hit', 'sub/b.txt': 'hit' });
  const { text } = await call('search_content', { path: 'sub', pattern: 'hit', globs: ['*'] });
  expect(text).toMatch(/^\S+b\.txt\n1:hit\n\n\[Skipped a\.log/);
});

test('shows the part of a long line that matches, and reads UTF-16', async () => {
  const { call } = await start({
    'min.js': `${'é'.repeat(500_000)}NEEDLE${'x'.repeat(500_000)}`,
    wide: Buffer.from('\ufeffNEEDLE é', 'utf16le'),
  });
  const outcome = await call('search_content', { path: '.', pattern: 'NEEDLE' });
  expect(outcome).toSucceed(/1:…é+NEEDLEx+…\n.*wide\n1:NEEDLE é/);
  expect(outcome.text.length).toBeLessThan(1000);
});

test.each([4, 60])('the pages, joined, equal the whole, with %i matches a file', async (count) => {
  const names = ['a-b', 'a.b', 'a/b', 'a/c/d', 'B', 'c', 'é', 'z'];
  const files = Object.fromEntries(
    names.map((name) => [name, `a match in ${name}\n`.repeat(count)]),
  );
  const rowsOf = async (args) => {
    const { call, root } = await start(files, { args });
    const pages = await allPages(call, 'search_content', { path: root, pattern: 'match' });
    expect(pages.every((page) => page.content.startsWith(root))).toBe(true);
    return pages
      .flatMap((page) => page.content.split('\n'))
      .filter((line) => !line.startsWith(root));
  };
  const whole = await rowsOf([]);
  expect(whole).toHaveLength(names.length * count);
  expect(await rowsOf(['--max-output', '500'])).toEqual(whole);
});

test('an accented word is found in either Unicode form, and other encodings are named', async () => {
  const { call, root } = await start({
    composed: 'café (1)\n',
    decomposed: 'cafe\u0301 (1)\n',
    latin: Buffer.from('(1) caf\xe9\n', 'latin1'),
    japanese: Buffer.from([0x83, 0x4a, 0x83, 0x74]),
    '.env': Buffer.from('caf\xe9 (1)', 'latin1'),
    wide: Buffer.from('\ufeffcafé (1) 表', 'utf16le'),
  });
  for (const query of [{ pattern: 'café (1)', literal: true }, { pattern: 'cafe\u0301 \\(' }]) {
    const { text } = await call('search_content', { ...query, countOnly: true });
    expect(text.replaceAll(`${root}/`, '')).toMatch(
      /^composed:1\ndecomposed:1\nwide:1\n.*not UTF-8: japanese, latin\. /s,
    );
  }
});
