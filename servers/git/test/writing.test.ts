import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { handleOf, start, startDiverged } from './start.ts';

test('commits as git does: hooks, filters, signing, and nothing empty', async () => {
  const { call, git, write, script } = await start({ '.gitattributes': '*.up filter=up' });
  expect(await call('git_commit', { message: 'Empty' })).toFailWith('nothing to commit');
  expect(await call('git_add', { files: [] })).toFailWith('files');
  git('config', 'filter.up.clean', 'tr a-z A-Z');
  write({ 'a.up': 'quiet' });
  await call('git_add', { files: ['a.up'] });

  git('config', 'commit.gpgsign', 'true');
  git('config', 'gpg.program', 'false');
  expect(await call('git_commit', { message: 'Signed' })).toFailWith('sign');
  git('config', 'commit.gpgsign', 'false');
  script('.git/hooks/commit-msg', 'grep -q why "$1" || { echo "Say why"; exit 1; }');
  expect(await call('git_commit', { message: 'Add' })).toFailWith('Say why');
  expect(git('rev-list', '--count', 'HEAD')).toBe('1');

  const message = '--amend $(why)\n\n#12 stays';
  expect(await call('git_commit', { message })).toSucceed(
    `Changes committed successfully with hash ${git('rev-parse', 'HEAD')}`,
  );
  expect(await call('git_commit', { amend: true })).toSucceed(/It replaces/);
  expect([
    git('log', '-1', '--format=%B'),
    git('show', 'HEAD:a.up'),
    git('rev-list', '--count', 'HEAD'),
  ]).toEqual([message, 'QUIET', '2']);
});

test('staging can show all that is staged, new files included', async () => {
  const { call, git, write } = await start({ 'a.txt': 'one\n' });
  write({ 'a.txt': 'two\n', 'new.txt': 'new\n', 'left.txt': 'left\n' });
  git('add', 'a.txt');
  const { text } = await call('git_add', { files: ['new.txt'], diff: true });
  expect(text).toBe(
    `Files staged successfully\n\ngit_diff_staged now gives:\n${git('diff', '--cached')}`,
  );
  expect(text).toMatch(/\+two.*\+new/s);
});

test('a conflict is listed, and once resolved makes a commit with two parents', async () => {
  const { call, git, write } = await startDiverged();
  expect(await call('git_merge', { source_branch: 'topic', fast_forward_only: true })).toFailWith(
    'fast-forward',
  );
  expect(await call('git_merge', { source_branch: 'topic' })).toFailWith('Conflicts in:\na.txt\n');
  expect(await call('git_diff_unstaged')).toSucceed(/<<<<<<</);
  write({ 'a.txt': 'both\n' });
  await call('git_add', { files: ['a.txt'] });
  for (const [tool, args] of [
    ['git_reset', {}],
    ['git_stash', { action: 'push' }],
    ['git_checkout', { branch_name: 'main' }],
  ]) {
    expect(await call(tool, args)).toFailWith('merge is under way');
  }
  expect(await call('git_commit', { message: 'Merge topic' })).toSucceed();
  expect(git('log', '-1', '--format=%p').split(' ')).toHaveLength(2);
  expect(await call('git_delete_branch', { branch_name: 'topic' })).toSucceed(
    /Deleted branch topic/,
  );
});

test.each([
  ['git_merge', { source_branch: 'topic' }],
  ['git_cherry_pick', { revision: 'topic' }],
  ['git_revert', { revision: 'topic' }],
])('aborting %s saves the resolving done so far', async (tool, args) => {
  const { call, git, write, read } = await startDiverged();
  write({ 'm.txt': 'my own change\n' });
  expect(await call(tool, args)).toFailWith('Conflicts');
  write({ 'a.txt': 'half resolved\n' });
  expect(await call('git_abort')).toSucceed(/git_undo brings it back/);
  expect([read('a.txt'), read('m.txt')]).toEqual(['main\n', 'my own change\n']);
  git('gc', '--prune=now');
  expect(await call('git_abort')).toFailWith('No merge');
  expect(await call('git_undo')).toSucceed(/Undid the abort/);
  expect([read('a.txt'), git('status', '--short', 'a.txt')]).toEqual([
    'half resolved\n',
    'UU a.txt',
  ]);
});

test('revert, cherry-pick, stash and tags', async () => {
  const { call, git, write, read, commit } = await start({ a: '1\n' });
  const second = commit('Second', { a: '2\n' });
  expect(await call('git_revert', { revision: 'HEAD' })).toSucceed();
  expect(read('a')).toBe('1\n');
  expect(await call('git_cherry_pick', { revision: second })).toSucceed(
    `Picked ${second} as ${git('rev-parse', 'HEAD')}`,
  );

  write({ a: 'staged\n', new: 'N' });
  git('add', 'a');
  expect(
    await call('git_stash', { action: 'push', message: 'Later', include_untracked: true }),
  ).toSucceed();
  expect(git('status', '--short')).toBe('');
  expect(await call('git_list', { kind: 'stashes' })).toSucceed(/^stash@\{0\} .*Later$/);
  expect(await call('git_stash', { action: 'pop' })).toSucceed(/dropped/);
  expect(git('status', '--short')).toBe('M  a\n?? new');

  expect(await call('git_tag', { name: 'v1', revision: second, message: '# One' })).toSucceed(
    `Tagged ${second} as v1`,
  );
  expect(git('tag', '-n')).toMatch(/v1 +# One/);
  expect(await call('git_tag', { name: 'v1' })).toFailWith('already exists');
  expect(await call('git_tag', { name: 'v1', delete: true })).toSucceed();
});

test('nothing discards uncommitted or unmerged work', async () => {
  const { call, git, write, read, commit } = await startDiverged();
  expect(await call('git_delete_branch', { branch_name: 'topic' })).toFailWith('not merged');
  write({ 'a.txt': 'mine\n' });
  for (const branch_name of ['a.txt', '.', 'topic'])
    expect((await call('git_checkout', { branch_name })).isError).toBe(true);
  expect(await call('git_merge', { source_branch: 'topic' })).toFailWith('local changes');
  expect(read('a.txt')).toBe('mine\n');

  git('add', 'a.txt');
  write({ 'a.txt': 'main\n' });
  expect(await call('git_reset', { paths: ['a.txt'] })).toSucceed(/git_undo brings it back/);
  await call('git_undo');
  expect(git('show', ':a.txt')).toBe('mine');
  git('reset');

  write({ '.git/info/exclude': 't.txt', 't.txt': 'my settings' });
  for (const [tool, args] of [
    ['git_checkout', { branch_name: 'topic' }],
    ['git_merge', { source_branch: 'topic' }],
    ['git_cherry_pick', { revision: 'topic' }],
  ]) {
    expect(await call(tool, args)).toFailWith('t.txt');
  }
  expect(read('t.txt')).toBe('my settings');

  git('checkout', '--detach');
  commit('Adrift', { z: '' });
  expect(await call('git_checkout', { branch_name: 'main' })).toFailWith('on no branch');
  git('tag', 'only');
  expect(await call('git_tag', { name: 'only', delete: true })).toFailWith('on no branch');
});

test('writes sent at once take turns, in order', async () => {
  const { call, git, write } = await start({ a: '' });
  const names = [...'bcdefg'];
  write(Object.fromEntries(names.map((name) => [name, name])));
  const calls = names.flatMap((name) => [
    call('git_add', { files: [name] }),
    call('git_commit', { message: name }),
  ]);
  for (const outcome of await Promise.all(calls)) expect(outcome).toSucceed();
  expect(git('log', '--format=%s', '--name-only', '-6').replace(/\s/g, '')).toBe('ggffeeddccbb');
});

test.runIf(process.platform !== 'win32')(
  'the deadline ends the whole process tree, and leaves no lock',
  async () => {
    const { call, git, write, script, root, read } = await start(
      { '.gitattributes': '*.slow filter=slow' },
      { args: ['--timeout', '2'] },
    );
    git(
      'config',
      'filter.slow.clean',
      script('.git/slow', `trap '' INT TERM; sleep 100 & echo $! > "${root}/.git/pid"; wait`),
    );
    write({ 'a.slow': 'x', b: '' });
    expect(await call('git_add', { files: ['a.slow'] })).toFailWith('Timed out');
    const isRunning = () => existsSync(`/proc/${read('.git/pid').trim()}/cwd`);
    await expect.poll(isRunning).toBe(false);
    expect(readdirSync(join(root, '.git')).filter((name) => name.endsWith('.lock'))).toEqual([]);

    // Neither a prompt nor a daemon that a hook leaves behind holds up the call.
    script('.git/hooks/pre-commit', 'read answer </dev/tty; sleep 5 & exit 0');
    await call('git_add', { files: ['b'] });
    expect(await call('git_commit', { message: 'Next' })).toSucceed();
  },
);

test('remotes are listed without credentials, and reached only when allowed', async () => {
  const { call, git, sdk } = await start({ a: '' });
  git('remote', 'add', 'a', 'https://user:p@ss@git.example/r.git?token=SECRET');
  git('remote', 'add', 'b', 'ssh://git@git.example/r.git');
  expect(await call('git_remote')).toSucceed(
    /^a\thttps:\/\/\*\*\*@git\.example\/r\.git\?\*\*\* \(fetch\).*ssh:\/\/git@/s,
  );
  expect((await sdk.listTools()).tools.map(({ name }) => name)).not.toContain('git_push');
});

test('fetch, pull and push go to configured remotes, and never force', async () => {
  const { call, git, commit, read } = await start({ a: '1' }, { args: ['--allow-remote'] });
  const remote = handleOf(temporaryFolder());
  remote.git('init', '--bare', '--initial-branch=main');
  expect(await call('git_push', { remote: remote.root })).toFailWith('configured remote');
  git('remote', 'add', 'origin', remote.root);
  git('config', 'remote.origin.push', '+refs/heads/*:refs/heads/*');
  git('config', '--add', 'remote.origin.fetch', '+refs/heads/side:refs/heads/side');
  git('branch', 'side');
  expect(await call('git_push')).toSucceed(/new branch/);

  const other = handleOf(temporaryFolder());
  other.git(
    'clone',
    '-c',
    'user.name=Other',
    '-c',
    'user.email=other@example.com',
    remote.root,
    '.',
  );
  other.commit('Theirs', { a: '2' });
  other.git('push', 'origin', 'main', 'main:side');
  expect(await call('git_pull')).toSucceed(/Fast-forward/);
  expect([read('a'), git('log', '-1', '--format=%s', 'side')]).toEqual(['2', 'First']);

  const theirs = other.commit('Theirs again', { a: '3' });
  other.git('push');
  commit('Ours', { b: '' });
  expect(await call('git_push')).toFailWith('rejected');
  for (const branch of ['+main', ':main', 'main:side'])
    expect(await call('git_push', { branch })).toFailWith('no branch or tag');
  expect(await call('git_fetch')).toSucceed(/origin\/main/);
  expect(await call('git_pull')).toFailWith('fast-forward');
  expect(remote.git('rev-parse', 'main')).toBe(theirs);
});

test('a stash of untracked files leaves a credential file where it is', async () => {
  const { call, write, git } = await start({ a: 'one\n', gone: '' });
  git('rm', '--quiet', 'gone');
  write({ a: 'two\n', 'new.txt': '', '.env': 'KEY=1' });
  const before = git('status', '--porcelain');
  expect(await call('git_stash', { action: 'push', include_untracked: true })).toSucceed(
    /Left out as credentials: \.env/,
  );
  expect(git('status', '--porcelain').trim()).toBe('?? .env');
  expect(await call('git_stash', { action: 'pop' })).toSucceed();
  expect(git('status', '--porcelain')).toBe(before);
});
