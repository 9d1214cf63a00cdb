import { symlinkSync, utimesSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { isPosix, start } from './start.ts';

const FILES = { 'a.log': 'x'.repeat(10), 'deep/er/b.log': 'x'.repeat(3000), 'deep/c.txt': 'xx' };

async function startWithTimes() {
  const server = await start(FILES);
  for (const [index, name] of Object.keys(FILES).entries()) {
    const time = new Date(2024, 0, 10 + index, 12);
    utimesSync(server.at(name), time, time);
  }
  const search = async (query) =>
    (await server.call('search_files', { path: '.', pattern: '*', ...query })).text;
  const names = async (query) =>
    (await search(query))
      .split('\n')
      .filter((line) => /^\d/.test(line))
      .map((line) => basename(line));
  return { ...server, search, names };
}

test('finds the newest and the largest files at any depth', async () => {
  const { search, names, at } = await startWithTimes();
  expect(await names({ sortBy: 'modified' })).toEqual(['c.txt', 'b.log', 'a.log']);
  expect(await search({ sortBy: 'size', limit: 1 })).toBe(
    `2024-01-11 12:00:00  2.93 KB  ${at('deep/er/b.log')}\n\n[More match. Go on with offset=2.]\n\n[In all 3 files and 2.94 KB.]`,
  );
  expect(await names({ sortBy: 'size', limit: 1, offset: 2 })).toEqual(['a.log']);
});

test('filters by time and size, and tells none passing from none being there', async () => {
  const { search, names } = await startWithTimes();
  expect(await names({ modifiedAfter: '2024-01-11', modifiedBefore: '2024-01-12' })).toEqual([
    'b.log',
  ]);
  expect(await names({ minSize: 10 })).toEqual(['a.log', 'b.log']);
  expect(await search({ modifiedAfter: '3d' })).toContain('0 files and 0 B, of 3 with such a name');
  expect(await search({ modifiedAfter: 'last spring' })).toContain('is not a time such as');
});

test("a folder's size takes in its subfolders, and says when some of it is blocked", async () => {
  const { call } = await start({ ...FILES, '.gitignore': 'er', 'other/.env': 'x' });
  const { text } = await call('list_directory_with_sizes', { path: '.', sortBy: 'size' });
  expect(text).toMatch(/^\[DIR\] deep +2\.93 KB\n/);
  expect(text).toMatch(/\[DIR\] other +at least 0 B/);
  expect(text).toContain('Combined size: at least 2.94 KB');
  expect((await call('get_file_info', { path: 'deep' })).text).toContain(
    'contents: 3002 bytes (2.93 KB) in 2 files',
  );
});

test.runIf(isPosix)('a link is named as one, and adds nothing to a total', async () => {
  const { call, at } = await start(FILES);
  symlinkSync('deep/er/b.log', at('latest'));
  const textOf = async (tool, path = '.') => (await call(tool, { path })).text;
  expect(await textOf('list_directory_with_sizes')).toContain('Combined size: 2.94 KB');
  expect(await textOf('list_directory')).toContain('Symbolic links, which take no space: latest.');
  expect(await textOf('directory_tree')).toContain('Links are not followed: latest.');
  expect(await textOf('get_file_info', 'latest')).toContain(`LinkTo: ${at('deep/er/b.log')}`);
  expect(await textOf('get_file_info', 'a.log')).not.toContain('Link');
});
