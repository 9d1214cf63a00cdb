import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENTS, connectForTest, snapshotOf, temporaryFolder } from '@toolyard/testing';
import { describe, expect, test } from 'vitest';
import { BIN, launchOf, start } from './start.ts';

const everyWayIn = (path) => [
  ['read_text_file', { path }],
  ['read_file', { path }],
  ['read_media_file', { path }],
  ['get_file_info', { path }],
  ['search_content', { path, pattern: '.' }],
  ['edit_file', { path, edits: [{ oldText: 'x', newText: 'y' }], dryRun: true }],
  ['copy_file', { source: path, destination: 'copy.txt' }],
  ...everyChange(path),
];
const everyChange = (path) => [
  ['write_file', { path, content: 'x' }],
  ['append_file', { path, content: 'x' }],
  ['edit_file', { path, edits: [{ oldText: 'SECRET', newText: 'y' }] }],
  ['create_directory', { path }],
  ['move_file', { source: path, destination: 'moved.txt' }],
  ['move_file', { source: 'open.txt', destination: path }],
  ['copy_file', { source: 'open.txt', destination: path }],
  ['delete_path', { path, recursive: true }],
];

test('nothing outside can be reached: by .., a like name, or a link', async () => {
  const top = temporaryFolder({ 'root/open.txt': '', 'root-other/s.txt': 'SECRET' });
  symlinkSync(join(top, 'root-other'), join(top, 'root/door'));
  symlinkSync(join(top, 'root-other/s.txt'), join(top, 'root/link'));
  symlinkSync(join(top, 'root-other/new.txt'), join(top, 'root/dangling'));
  const before = snapshotOf(top);
  const { call } = await connectForTest(launchOf([join(top, 'root')]));

  for (const path of [
    '../root-other/s.txt',
    join(top, 'root-other/s.txt'),
    'door/s.txt',
    'door/new/deep',
  ]) {
    for (const [tool, args] of everyWayIn(path))
      expect(await call(tool, args)).toFailWith('outside the allowed');
  }
  expect(await call('read_text_file', { path: 'link' })).toFailWith('outside the allowed');
  expect(await call('write_file', { path: 'dangling', content: 'x' })).toFailWith(
    'outside the allowed',
  );
  expect(await call('search_content', { path: '.', pattern: 'SECRET' })).toSucceed(/^No matches/);
  expect(await call('search_files', { path: '.', pattern: 's.txt' })).toSucceed(
    /^No matches found/,
  );
  expect(snapshotOf(top)).toEqual(before);
});

describe.each([
  ['.env', [], '--allow-credentials'],
  ['app/.ENV.local', [], '--allow-credentials'],
  ['app/.ssh/config', [], '--allow-credentials'],
  ['app/tls/server.key', [], '--allow-credentials'],
  ['app/private/plan.txt', ['--deny', 'private'], '--deny private'],
  ['app/private/plan.txt', ['--deny', 'app/private/**'], '--deny app/private/**'],
])('%s with %j', (path, args, flag) => {
  test('is blocked through every tool and resource', async () => {
    const { call, sdk, root, at } = await start(
      { [path]: 'SECRET', 'open.txt': '', 'app/a.txt': '' },
      { args },
    );
    symlinkSync(at(path), at('alias.txt'));
    const before = snapshotOf(root);
    for (const [tool, more] of everyWayIn(path)) expect(await call(tool, more)).toFailWith(flag);
    expect(await call('read_text_file', { path: 'alias.txt' })).toFailWith(flag);
    expect((await call('read_multiple_files', { paths: [path] })).text).toContain(flag);
    await expect(sdk.readResource({ uri: `file://${at(path)}` })).rejects.toThrow(flag);

    const search = { path: '.', pattern: 'SECRET', includeIgnored: true, globs: ['**'] };
    expect(await call('search_content', search)).toSucceed(/^No matches found/);
    expect(await call('search_content', { ...search, countOnly: true })).toSucceed(
      /^No matches found/,
    );
    expect((await call('search_files', { path: '.', pattern: '*' })).text).not.toContain(path);
    expect(snapshotOf(root)).toEqual(before);
  });

  test.runIf(path.startsWith('app/'))(
    'cannot be reached through the folder around it',
    async () => {
      const { call, at } = await start({ [path]: 'SECRET', 'app/a.txt': 'a' }, { args });
      expect(await call('move_file', { source: 'app', destination: 'b' })).toFailWith(flag);
      expect(await call('delete_path', { path: 'app', recursive: true })).toFailWith(flag);
      expect(await call('copy_file', { source: 'app', destination: 'b' })).toSucceed(
        /Left out 1 entry/,
      );
      expect(Object.values(snapshotOf(at('b'))).filter(Boolean)).toEqual(['a']);
    },
  );
});

test('templates are open, and the flags open the rest', async () => {
  const files = { '.env': 'A', '.env.example': 'B', '.git/HEAD': 'C' };
  const strict = await start(files);
  expect(await strict.call('read_text_file', { path: '.env.example' })).toSucceed('B');
  expect(await strict.call('list_directory', { path: '.' })).toSucceed(
    /Left out 1 entry .*--allow-credentials/,
  );
  const open = await start(files, { args: ['--allow-credentials', '--allow-git-writes'] });
  expect(await open.call('read_text_file', { path: '.env' })).toSucceed('A');
  expect(await open.edit('.git/HEAD', 'C', 'D')).toSucceed();
});

test('.git can be read but not written', async () => {
  const { call } = await start({
    'repo/.git/config': 'SECRET',
    'open.txt': '',
    'trap/hooks/x': '',
  });
  expect(await call('read_text_file', { path: 'repo/.git/config' })).toSucceed('SECRET');
  for (const path of ['repo/.git/config', 'repo/.git', 'new/.GIT/hooks']) {
    for (const [tool, args] of everyChange(path))
      expect(await call(tool, args)).toFailWith('--allow-git-writes');
  }
  expect(await call('delete_path', { path: 'repo', recursive: true })).toFailWith(
    '--allow-git-writes',
  );
});

test('a folder can be read-only inside a writable one', async () => {
  const { call } = await start(
    { 'lib/vendor/v.txt': 'SECRET', 'open.txt': '' },
    { args: (root) => ['--read-only-dir', join(root, 'lib/vendor')] },
  );
  for (const [tool, args] of everyChange('lib/vendor/v.txt'))
    expect(await call(tool, args)).toFailWith('read-only');
  expect(await call('move_file', { source: 'lib', destination: 'x' })).toFailWith('Access denied');
  expect(await call('copy_file', { source: 'lib/vendor/v.txt', destination: 'v.txt' })).toSucceed();
  expect(await call('list_allowed_directories')).toSucceed(/Read-only: .*vendor/);
});

test('the undo store is blocked, even inside an allowed folder', async () => {
  const root = temporaryFolder({ 'a.txt': 'SECRET', 'open.txt': '' });
  const { call } = await connectForTest(
    launchOf([root, '--allow-credentials'], join(root, 'state')),
  );
  await call('delete_path', { path: 'a.txt' });
  for (const [tool, args] of everyWayIn('state/filesystem/undo-v1'))
    expect(await call(tool, args)).toFailWith('private state');
  expect(
    await call('search_content', { path: '.', pattern: 'SECRET', includeIgnored: true }),
  ).toSucceed(/^No matches found/);
  expect(await call('move_file', { source: 'state', destination: 'loot' })).toFailWith(
    'private state',
  );
  expect(await call('undo')).toSucceed();
});

test('--read-only offers only read tools, and makes no state folder', async () => {
  const { sdk, call, state } = await start({}, { args: ['--read-only'] });
  const { tools } = await sdk.listTools();
  expect(tools.filter((tool) => tool.annotations.readOnlyHint)).toHaveLength(tools.length);
  await expect(call('write_file', { path: 'a', content: '' })).rejects.toThrow('Unknown tool');
  expect(existsSync(join(state, 'filesystem'))).toBe(false);
});

describe.each(CLIENTS)('roots through %s', (client) => {
  test('never replace or widen the command line', async () => {
    const other = temporaryFolder({ 'b.txt': 'B' });
    const { call } = await start({ 'a.txt': 'A' }, { client, roots: () => [other] });
    expect(await call('read_text_file', { path: 'a.txt' })).toSucceed('A');
    expect(await call('read_text_file', { path: join(other, 'b.txt') })).toFailWith('outside');
  });

  test('are waited for, and close access when withdrawn', async () => {
    const root = temporaryFolder({ 'a b.txt': 'A' });
    let offered = [root];
    const { call, rootsChanged } = await connectForTest(launchOf([]), {
      client,
      roots: () => sleep(200, offered),
    });
    expect(await call('read_text_file', { path: 'a b.txt' })).toSucceed('A');
    offered = [];
    await rootsChanged();
    expect(await call('read_text_file', { path: join(root, 'a b.txt') })).toFailWith(
      'no directory is allowed',
    );
  });

  test('when there are none, the error says what to do', async () => {
    const { call } = await connectForTest(launchOf([]), { client });
    expect(await call('list_directory', { path: '.' })).toFailWith('command line');
  });
});

test.each([
  [['--read-onyl', '.'], 'Unknown option --read-onyl. Did you mean --read-only'],
  [['no-such-folder'], 'no-such-folder'],
  [[''], 'empty value'],
  [[BIN], 'Not a directory'],
  [['.', '--read-only-dir', 'no-such-folder'], 'no-such-folder'],
  [['.', '--deny', 'a'.repeat(1001)], 'too complex'],
])('start-up with %j fails and says why', (args, message) => {
  const { status, stderr, stdout } = spawnSync(process.execPath, [BIN, ...args], {
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
});

test('a missing folder is left out when there is another', async () => {
  const { call, stderr, root } = await start({}, { args: ['no-such-folder'] });
  expect(await call('list_allowed_directories')).toSucceed(`Allowed directories:\n${root}`);
  expect(stderr()).toContain('no-such-folder');
});
