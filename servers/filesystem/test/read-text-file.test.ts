import { execFileSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { allPages, isPosix, start } from './start.ts';

test('selects lines', async () => {
  const { call } = await start({ a: 'a\nb\nc\n', crlf: 'a\r\nb\r\n' });
  const read = (args) => call('read_text_file', { path: 'a', ...args });
  expect(await read({ tail: 1 })).toSucceed('c');
  expect(await read({ tail: 9 })).toSucceed('a\nb\nc');
  expect(await read({ head: 2, tail: null })).toSucceed('a\nb');
  expect(await read({ offset: 2, limit: 1 })).toSucceed('b\n');
  expect(await read({ offset: 2, lineNumbers: true })).toSucceed('2\tb\n3\tc\n');
  expect(await read({ tail: 1, lineNumbers: true })).toSucceed('3\tc');
  expect(await read({ offset: 4 })).toSucceed('[Past the end: the file has 3 lines, 6 bytes.]');
  expect(await read({ tail: 1, offset: 1 })).toFailWith('different lines');
  expect(await read({ path: 'crlf', tail: 1 })).toSucceed('b');
});

test('gives one page of a 6 MB file, finds any line, and sees a change', async () => {
  const { call, at } = await start({
    big: Array.from({ length: 500_000 }, (_, n) => `line ${n + 1}\n`).join(''),
  });
  const first = await call('read_text_file', { path: 'big' });
  expect(first).toSucceed(/^line 1\n[^[]*\[Output cut: lines 1-\d+ .* offset=\d+\.\]$/);
  expect(first.text.length).toBeLessThanOrEqual(40_000);
  for (const offset of [499_999, 7, 250_000, 6666]) {
    expect(await call('read_text_file', { path: 'big', offset, limit: 1 })).toSucceed(
      `line ${offset}\n`,
    );
  }
  expect(await call('read_text_file', { path: 'big', tail: 100_000 })).toSucceed(/^line 400001\n/);
  appendFileSync(at('big'), 'more\n');
  expect(await call('read_text_file', { path: 'big', offset: 500_001 })).toSucceed('more\n');
});

test('the pages, joined, equal the whole', async () => {
  const { call, at } = await start({}, { args: ['--max-output', '600'] });
  const piece = fc.tuple(
    fc.constantFrom('a', '\n', '\r\n', 'é', '語', '😀', 'ਊĀ', 'word \n'),
    fc.integer({ min: 1, max: 400 }),
  );
  const text = fc
    .array(piece, { maxLength: 8 })
    .map((pieces) => pieces.map(([unit, count]) => unit.repeat(count)).join(''));
  await fc.assert(
    fc.asyncProperty(
      text,
      fc.constantFrom('utf8', 'utf16le', 'utf16be', 'utf32le'),
      fc.boolean(),
      async (content, encoding, addBOM) => {
        writeFileSync(at('f'), iconv.encode(content, encoding, { addBOM }));
        const pages = await allPages(call, 'read_text_file', {
          path: 'f',
          encoding: addBOM ? undefined : encoding,
        });
        expect(pages.map((page) => page.content).join('')).toBe(content);
        expect(Math.max(...pages.map((page) => page.length))).toBeLessThanOrEqual(600);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test('reads other encodings, and says when it needs to be told', async () => {
  const { call } = await start({
    wide: Buffer.from('\ufeffhé\r\n', 'utf16le'),
    latin: Buffer.from('café €', 'latin1').subarray(0, 4),
    jis: iconv.encode('日本', 'shift_jis'),
  });
  expect(await call('read_text_file', { path: 'wide' })).toSucceed('hé\r\n');
  expect(await call('read_text_file', { path: 'latin' })).toSucceed(
    /Not valid UTF-8. Pass its encoding/,
  );
  expect(await call('read_text_file', { path: 'latin', encoding: 'windows-1252' })).toSucceed(
    'café',
  );
  expect(await call('read_text_file', { path: 'jis', encoding: 'Shift_JIS' })).toSucceed('日本');
  expect(await call('read_text_file', { path: 'jis', encoding: 'klingon' })).toFailWith(
    'Unknown text encoding',
  );
});

test('says what a thing is when it is not text', async () => {
  const { call } = await start({ 'a.png': Buffer.of(0x89, 0x50, 0, 0), 'd/': '' });
  expect(await call('read_text_file', { path: 'a.png' })).toFailWith(
    'binary file (image/png, 4 B)',
  );
  expect(await call('read_text_file', { path: 'd' })).toFailWith('is a directory');
  expect(await call('read_text_file', { path: 'none' })).toFailWith('No such file');
});

test.runIf(isPosix)('refuses a named pipe at once, through every tool', async () => {
  const { call, edit, at } = await start({ a: 'A' });
  execFileSync('mkfifo', [at('pipe')]);
  for (const tool of ['read_text_file', 'read_media_file'])
    expect(await call(tool, { path: 'pipe' })).toFailWith('named pipe');
  for (const tool of ['write_file', 'append_file'])
    expect(await call(tool, { path: 'pipe', content: 'x' })).toFailWith('named pipe');
  expect(await edit('pipe', 'a', 'b')).toFailWith('named pipe');
  expect(await call('search_content', { path: 'pipe', pattern: 'a' })).toFailWith('named pipe');
  expect(await call('copy_file', { source: 'pipe', destination: 'b' })).toFailWith('named pipe');
  expect(await call('read_text_file', { path: 'a' })).toSucceed('A');
});

test('finds a name in either Unicode spelling', async () => {
  const { call, read } = await start({ ['été/café.txt'.normalize('NFD')]: 'A', 'naïve.txt': 'B' });
  expect(await call('read_text_file', { path: 'été/café.txt' })).toSucceed('A');
  expect(await call('read_text_file', { path: 'naïve.txt'.normalize('NFD') })).toSucceed('B');
  expect(await call('search_files', { path: '.', pattern: 'café*' })).toSucceed(/\.txt$/);
  await call('write_file', { path: 'été/café.txt', content: 'C' });
  expect(read('été/café.txt'.normalize('NFD'))).toBe('C');
});

test('a quoted number is taken, and a wrong name gets the near ones that are not blocked', async () => {
  const { call } = await start({ 'notes.txt': 'a\nb\n', 'notes.key': '' });
  expect(
    await call('read_text_file', { path: 'notes.txt', offset: '2', lineNumbers: 'false' }),
  ).toSucceed('b\n');
  expect(await call('read_text_file', { path: 'notes.kxt' })).toFailWith(
    /ENOENT.*\nDid you mean notes\.txt\?$/,
  );
  expect(await call('read_multiple_files', { paths: 'notes.txt' })).toSucceed(/a\nb/);
});
