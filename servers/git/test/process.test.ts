import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isForeignShare } from '@toolyard/host';
import { connectForTest, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { RAW_NAMES, rawOf, textOf } from '../src/git/bytes.ts';
import { runGit } from '../src/git/process.ts';
import { launchOf, makeRepository } from './start.ts';

test('a git in the working directory is never run', async () => {
  const { root } = makeRepository({ 'a.txt': 'a\n' });
  writeFileSync(join(root, 'git'), `#!/bin/sh\n: > '${root}/ran'\n`);
  chmodSync(join(root, 'git'), 0o755);
  const { call } = await connectForTest(
    launchOf([], root, { PATH: `.${delimiter}${process.env.PATH}` }),
  );
  expect((await call('git_status')).text).toContain('On branch main');
  expect(existsSync(join(root, 'ran'))).toBe(false);
});

test('a missing git is named', async () => {
  const { root } = makeRepository({ 'a.txt': 'a\n' });
  const { call } = await connectForTest(launchOf([], root, { PATH: temporaryFolder() }));
  expect(await call('git_status')).toFailWith('git is not installed');
});

test('names and content that are not UTF-8 pass in and out unchanged', async () => {
  const { root } = makeRepository({ 'a.txt': 'a\n' });
  const git = async (args, extras = {}) => {
    const records = [];
    const take = (record) => records.push(record) > 0;
    await runGit({ args, cwd: root, env: process.env, take, ...extras });
    return records;
  };
  const content = Buffer.from([0, 0xff, 10, 13, 0xe9]);
  const [id] = await git(['hash-object', '-w', '--stdin'], { input: content });
  const names = ['a.txt', 'caf\xe9', rawOf('日本')];
  const input = names.map((name) => `100644 ${id}\t${name}\0`).join('');
  await git(['update-index', '-z', '--index-info'], { ...RAW_NAMES, input });
  expect(await git(['ls-files', '-z'], RAW_NAMES)).toEqual(names);
  expect(textOf(names[2])).toBe('日本');
  const chunks = [];
  await git(['cat-file', 'blob', id], { takeBytes: (chunk) => chunks.push(chunk) });
  expect(Buffer.concat(chunks)).toEqual(content);
});

test.each([
  ['\\\\other\\share\\repo', true],
  ['//other/share/repo', true],
  ['/\\other\\share', true],
  ['\\\\?\\UNC\\other\\share', true],
  ['\\\\.\\pipe\\name', true],
  ['\\\\files\\private\\repo', true],
  ['\\\\FILES\\team\\repo\\src', false],
  ['//files/team/repo', false],
  ['C:\\code\\repo', false],
  ['src/a.txt', false],
])('on Windows, %s is a foreign share: %s', (path, expected) => {
  const folders = ['C:\\code', '\\\\files\\team\\repo'];
  expect(isForeignShare(path, folders, 'win32')).toBe(expected);
  expect(isForeignShare(path, folders, 'linux')).toBe(false);
});
