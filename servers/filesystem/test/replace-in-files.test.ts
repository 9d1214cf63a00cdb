import { execFileSync } from 'node:child_process';
import { linkSync, writeFileSync } from 'node:fs';
import { snapshotOf } from '@toolyard/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toLf } from '../src/edit/line-ends.ts';
import { compilePattern } from '../src/replace/pattern.ts';
import { replaceText } from '../src/replace/replace-text.ts';
import { compileTemplate } from '../src/replace/template.ts';
import { isPosix, start } from './start.ts';

const PROJECT = {
  '.gitignore': 'dist\n',
  '.env': 'getUser=1',
  'dist/out.js': 'getUser()',
  'src/a.ts': 'getUser(1);\r\ngetUserById(2);\r\n',
  'src/b.ts': 'const élan = getUser, égetUser = 0;\n',
  'logo.png': Buffer.from('\0getUser'),
};
const rename = { pattern: 'getUser', replacement: 'load$&' };

function replaced(text, pattern, replacement, more = {}) {
  const compiled = compilePattern({ pattern, regex: true, ...more });
  const template = compileTemplate(replacement, compiled.regex);
  return replaceText({ text, isRaw: false }, compiled, template).text;
}

test('a rename takes one call and one undo, and says what it left out', async () => {
  const { call, read, root } = await start(PROJECT);
  const before = snapshotOf(root);
  const { text } = await call('replace_in_files', { ...rename, wholeWord: true });
  expect(text).toMatch(/^Replaced 2 matches in 2 of 3 text files/);
  expect(text).toMatch(/a\.ts \(1\) 1: load\$&\(1\);/);
  expect(text).toMatch(/Skipped dist.*blocks.*Not plain text, so left alone: .*logo\.png/);
  expect(snapshotOf(root)).not.toEqual(before);
  expect(read('src/a.ts')).toBe('load$&(1);\r\ngetUserById(2);\r\n');
  expect(read('src/b.ts')).toBe('const élan = load$&, égetUser = 0;\n');
  expect(read('.env') + read('dist/out.js')).toBe('getUser=1getUser()');
  await call('undo');
  expect(snapshotOf(root)).toEqual(before);
});

test('a dry run changes nothing, and names the longer words that would be hit', async () => {
  const { call, root } = await start(PROJECT);
  const before = snapshotOf(root);
  const { text } = await call('replace_in_files', { ...rename, dryRun: true, globs: ['*.ts'] });
  expect(text).toMatch(/^Would replace 4 matches.*longer name: getUserById, égetUser\./s);
  const escaped = { pattern: 'getUser', replacement: '$&\\n', regex: true, dryRun: true };
  expect((await call('replace_in_files', escaped)).text).toContain('\\n is written as those two');
  expect(snapshotOf(root)).toEqual(before);
});

test('each file keeps its encoding, and one that cannot take the text stops all', async () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const { call, read } = await start({
    a: utf16('old é'),
    b: Buffer.from('caf\xe9 old\n', 'latin1'),
  });
  const refused = await call('replace_in_files', { pattern: 'old', replacement: 'né' });
  expect(refused.text).toMatch(/Nothing was changed, because of .*b: The file is not UTF-8/);
  await call('replace_in_files', { pattern: 'old', replacement: 'new' });
  expect([read('a', null), read('b', 'latin1')]).toEqual([utf16('new é'), 'caf\xe9 new\n']);
  const missed = await call('replace_in_files', { pattern: 'Привет', replacement: '' });
  expect(missed.text).toMatch(/Nothing to replace.*files that are not UTF-8/s);
});

test('a match in a read-only folder stops all', async () => {
  const files = { a: 'old', 'kept/b': 'old' };
  const args = (root) => ['--read-only-dir', `${root}/kept`];
  const { call, read } = await start(files, { args });
  expect((await call('replace_in_files', { pattern: 'old', replacement: '' })).isError).toBe(true);
  expect(read('a')).toBe('old');
});

test('a file with two names is changed once', async () => {
  const { call, read, at } = await start({ a: 'x' });
  linkSync(at('a'), at('b'));
  await call('replace_in_files', { pattern: 'x', replacement: 'xx' });
  expect([read('a'), read('b')]).toEqual(['xx', 'xx']);
});

test('undo refuses, and names the file, if one has changed since', async () => {
  const { call, read, at } = await start({ a: 'old', b: 'old' });
  await call('replace_in_files', { pattern: 'old', replacement: 'new' });
  writeFileSync(at('a'), 'mine');
  expect((await call('undo')).text).toContain(`${at('a')} has changed since`);
  expect([read('a'), read('b')]).toEqual(['mine', 'new']);
});

test.each([
  ['a \r\n\r\nb\t\r\n', '\\s+$', '', 'a\r\n\r\nb\r\n'],
  ['a\nb\n', '^', '# ', '# a\n# b\n'],
  ['a\nb\n', '^[^\\n]*', '<$0>', '<a>\n<b>\n'],
  ['a\r\nb\r\n', 'a\\nb', 'b\na', 'b\r\na\r\n'],
  ['café caf', '\\bcaf\\b', 'x', 'café x'],
  ['né "x-y"', '(?<w>\\w+) \\"(x)\\-', "$2$<w>_$$$'", `xné_$$'y"`],
  ['né_a-b', '[\\W_]', ' ', 'né a b'],
  ['né_a-b', '[^\\W_]', 'x', 'xx_x-x'],
  ['a٣1', '\\d', '', 'a'],
  ['cafe\u0301 café cafe cafe\u0301\u0323', 'café', 'x', 'x x cafe cafe\u0301\u0323'],
  ['ab', '(a)(c)?', '$10$2', 'a0b'],
])('in %j, %s becomes %s', (text, pattern, replacement, expected) => {
  expect(replaced(text, pattern, replacement)).toBe(expected);
});

test.each([
  ['(a)', '$2', 'no such group'],
  ['(a)', '$<name>', 'no such group'],
  ['(a)', '\\1', 'write $1'],
  ['()'.repeat(10), '$10', 'two groups'],
  ['\\<a\\>', '', 'ambiguous'],
  ['[a-z&&b]', '', 'ambiguous'],
  ['(?i)a', '', 'not a valid JavaScript regex'],
  ['[[:alpha:]]', '', 'not a valid JavaScript regex'],
])('%s with %s is refused', (pattern, replacement, reason) => {
  expect(() => replaced('a', pattern, replacement)).toThrow(reason);
});

test.runIf(isPosix)(
  'whole words are replaced as Perl replaces them, whatever the line ends',
  async () => {
    const pieces = fc.constantFrom('ab', 'ab', 'é', '_', '1', ' ', '.', '-', '表', '\n', '\r\n');
    const texts = await fc.sample(fc.array(pieces, { maxLength: 30 }), { seed: 1, numRuns: 500 });
    const input = texts.map((text) => text.join('')).join('\n');
    const perl = execFileSync('perl', ['-CS', '-pe', 's/\\bab\\b/X/g'], {
      input,
      encoding: 'utf8',
    });
    expect(perl).not.toBe(toLf(perl));
    expect(replaced(input, 'ab', 'X', { regex: false, wholeWord: true })).toBe(perl);
    expect(replaced(input, '\\bab\\b', 'X')).toBe(perl);
  },
);

test('a glob that can match nothing is named, also beside one that works', async () => {
  const { call } = await start({ 'src/a.ts': 'x', 'src/lib/old/b.ts': 'x' });
  for (const [tool, more] of [
    ['replace_in_files', { replacement: 'y', dryRun: true }],
    ['search_content', {}],
  ]) {
    const run = async (...globs) =>
      (await call(tool, { path: 'src', pattern: 'x', globs, ...more })).text;
    expect(await run('!src/lib/**')).toContain('Nothing matches !src/lib/**: a glob with a slash');
    expect(await run('a.ts', 'old/*.ts')).toContain('Nothing matches old/*.ts');
    expect(await run('a.ts', 'lib/old')).toContain('No file matches lib/old.');
    expect(await run('*.js')).toContain('No file matches the globs.');
    expect(await run('./a.ts', '**/old/*', 'lib/{old,new}/b.ts', '!lib/old')).not.toContain('[');
  }
});
