import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join, relative } from 'node:path';
import { writeFiles } from '@toolyard/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allPages, isPosix, start, withoutPrivileges } from './start.ts';

test.each([
  ['*.md', ['a/b/Note.md', 'top.md']],
  ['/*.md', ['top.md']],
  ['./a/**/*.md', ['a/b/Note.md']],
  ['b', ['a/b']],
  ['app/(auth)/[id]/*', ['app/(auth)/[id]/c++.ts']],
  ['c++.*', ['app/(auth)/[id]/c++.ts']],
  ['*.@(ts|js)', ['app/(auth)/[id]/c++.ts']],
])('%s', async (pattern, expected) => {
  const { call, at } = await start({
    'a/b/Note.md': '',
    'top.md': '',
    'app/(auth)/[id]/c++.ts': '',
  });
  expect(await call('search_files', { path: '.', pattern })).toSucceed(expected.map(at).join('\n'));
});

test('refuses a glob that would take for ever', async () => {
  const { call } = await start({ ['a'.repeat(250)]: '' });
  const pattern = `${'{*a,*}'.repeat(8)}b`;
  expect(await call('search_files', { path: '.', pattern })).toFailWith('too complex');
});

test('skips .git and ignored paths, says so, and can be asked not to', async () => {
  const { call, at } = await start({
    '.gitignore': '\ufeffdist/\r\n',
    'dist/a.js': '',
    '.git/b.js': '',
    'c.js': '',
  });
  const search = (more) => call('search_files', { path: '.', pattern: '*.js', ...more });
  expect((await search()).text).toBe(
    `${at('c.js')}\n\n[Skipped .git, dist; includeIgnored=true includes ignored paths.]`,
  );
  expect(await search({ includeIgnored: true })).toSucceed(
    ['.git/b.js', 'c.js', 'dist/a.js'].map(at).join('\n'),
  );
  expect(await search({ path: 'dist' })).toSucceed(at('dist/a.js'));
});

test('both searches skip exactly what git ignores', async () => {
  const { call, root } = await start();
  const patterns = [
    '*.log',
    '!keep.log',
    'build/',
    '!build/',
    '/a.txt',
    'sub/a.txt',
    '**/deep',
    'deep/*',
    '!a.txt',
    'A.TXT',
    '*',
    '!*/',
    'build/**',
  ];
  const rules = fc
    .array(fc.constantFrom(...patterns), { maxLength: 3 })
    .map((lines) => lines.join('\n'));
  const folders = ['', 'sub/', 'sub/build/', 'sub/deep/', 'build/', 'sub/[x]/', 'sub/[x]/sub/'];
  writeFiles(
    root,
    Object.fromEntries(
      folders.flatMap((folder) =>
        ['a.txt', 'x.log', 'keep.log'].map((name) => [folder + name, 'HIT']),
      ),
    ),
  );
  const git = (...args) =>
    execFileSync('git', ['-c', 'core.excludesFile=', '-c', 'core.ignoreCase=false', ...args], {
      cwd: root,
      encoding: 'utf8',
    });
  git('init', '--quiet');
  const found = ({ text }) =>
    text
      .split('\n')
      .filter((line) => line.startsWith(root))
      .map((line) => relative(root, line.replace(/:1$/, '')))
      .sort();

  await fc.assert(
    fc.asyncProperty(rules, rules, rules, rules, async (top, sub, odd, exclude) => {
      writeFiles(root, {
        '.gitignore': top,
        'sub/.gitignore': sub,
        'sub/[x]/.gitignore': odd,
        '.git/info/exclude': exclude,
      });
      const expected = git('ls-files', '--others', '--exclude-standard')
        .split('\n')
        .filter((name) => /\.(txt|log)$/.test(name))
        .map((name) => join(name))
        .sort();
      expect(found(await call('search_files', { path: '.', pattern: '*.{txt,log}' }))).toEqual(
        expected,
      );
      expect(
        found(await call('search_content', { path: root, pattern: 'HIT', countOnly: true })),
      ).toEqual(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the pages of a search and a listing, joined, equal the whole', async () => {
  const names = Array.from({ length: 200 }, (_, n) => `file-${String(n).padStart(3, '0')}`);
  const { call, at } = await start(Object.fromEntries(names.map((name) => [name, ''])), {
    args: ['--max-output', '500'],
  });
  const lines = async (tool, args) =>
    (await allPages(call, tool, args)).flatMap((page) => page.content.split('\n'));
  expect(await lines('search_files', { path: '.', pattern: '*' })).toEqual(names.map(at));
  expect(await lines('list_directory', { path: '.' })).toEqual(
    names.map((name) => `[FILE] ${name}`),
  );
});

test.runIf(isPosix)('an unreadable folder is noted, and the rest is listed', async () => {
  const { call, at } = await start(
    { 'closed/a.md': 'hit', 'open/b.md': 'hit' },
    { wrap: withoutPrivileges },
  );
  chmodSync(at('closed'), 0);
  expect(await call('search_files', { path: '.', pattern: '*.md' })).toSucceed(
    /b\.md\n\n\[Could not read closed/,
  );
  expect(await call('search_content', { path: '.', pattern: 'hit' })).toSucceed(
    /b\.md\n1:hit.*Could not read .*closed/s,
  );
  expect(await call('directory_tree', { path: '.' })).toSucceed(
    /"closed","type":"directory","skipped":"unreadable".*b\.md/,
  );
  chmodSync(at('closed'), 0o755);
});

test('names what differs only in letter case, unless it is blocked', async () => {
  const files = { 'a.jpg': '', 'b.JPG': '', 'secret.JPG': '' };
  const { call, at } = await start(files, { args: ['--deny', 'secret*'] });
  const { text } = await call('search_files', { path: '.', pattern: '*.jpg' });
  expect(text).toContain(
    `${at('a.jpg')}\n\n[Matching is case-sensitive. Left out: ${at('b.JPG')}.`,
  );
  expect(text).not.toContain('secret');
});
