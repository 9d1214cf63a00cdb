import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { connectForTest, temporaryFolder, writeFiles } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { launchOf } from './start.ts';

test('a server on a plain folder says so, and makes it a repository', async () => {
  const folder = temporaryFolder();
  writeFiles(folder, { 'a.txt': 'a\n' });
  const { call } = await connectForTest(launchOf(['-r', folder]));
  expect(await call('git_status')).toFailWith('git_init makes one');
  expect(await call('git_init', { branch: 'a..b' })).toFailWith('not a valid name');
  expect(readdirSync(folder)).toEqual(['a.txt']);
  expect(await call('git_init', { branch: 'trunk' })).toSucceed(/on branch 'trunk'$/);
  expect(await call('git_add', { files: ['.'] })).toSucceed('Files staged successfully');
  expect(await call('git_init')).toFailWith('a repository already');
  expect(await call('git_init', { repo_path: 'sub' })).toFailWith('inside the repository');
});

test("a client's root takes new repositories, and nothing outside it does", async () => {
  const [folder, outside] = [temporaryFolder(), temporaryFolder()];
  const { call } = await connectForTest(launchOf([]), { roots: () => [folder] });
  expect(await call('git_init', { repo_path: 'app' })).toSucceed(/Initialized/);
  expect(existsSync(join(folder, 'app/.git/HEAD'))).toBe(true);
  expect(await call('git_status')).toSucceed(/No commits yet/);
  expect(await call('git_init')).toFailWith('holds the repository');
  expect(await call('git_init', { repo_path: '.ssh' })).toFailWith('credentials');
  expect(await call('git_init', { repo_path: outside })).toFailWith('Access denied');
  expect(readdirSync(outside)).toEqual([]);
});
