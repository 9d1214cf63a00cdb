import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diverge, sharedServer, start, stateOf } from './start.ts';

const { fresh } = sharedServer();
const onPosix = test.runIf(process.platform !== 'win32');

async function expectRefusal({ call, state }, tool, args, reason) {
  const before = state();
  expect(await call(tool, args)).toFailWith(reason);
  expect(state()).toEqual(before);
}

function expectNoObject({ git }, content) {
  const id = createHash('sha1').update(`blob ${content.length}\0${content}`).digest('hex');
  expect(() => git('cat-file', '-e', id)).toThrow();
}

test.each(['.env', 'local.cfg'])('an ignored, edited %s is never overwritten', async (name) => {
  const repository = fresh({ [name]: 'A=1\n', a: '' });
  const { git, commit, write } = repository;
  const edit = commit('Edit', { [name]: 'A=2\n' });
  git('checkout', '-qb', 'feat');
  commit('Edit again', { [name]: 'A=3\n' });
  git('checkout', '-q', 'main');
  git('rm', '-q', name);
  commit('Untrack', { '.gitignore': name });
  write({ [name]: 'A=mine\n' });
  for (const [tool, args] of [
    ['git_merge', { source_branch: 'feat' }],
    ['git_cherry_pick', { revision: 'feat' }],
    ['git_revert', { revision: edit }],
    ['git_rebase', { upstream: 'feat' }],
    ['git_checkout', { branch_name: 'feat' }],
  ])
    await expectRefusal(repository, tool, args, name);

  // The user's own git overwrites it, and the user edits it again.
  expect(() => git('merge', 'feat')).toThrow();
  write({ [name]: 'A=mine\n' });
  if (name === '.env') await expectRefusal(repository, 'git_abort', {}, 'credentials');
  else {
    const before = repository.state();
    expect(await repository.call('git_abort')).toSucceed();
    await repository.call('git_undo');
    expect(repository.state()).toEqual(before);
  }
  expectNoObject(repository, 'A=mine\n');
});

test('a conflict in a credential file can be aborted until it is edited', async () => {
  const { call, git, commit, read } = fresh({ '.env': 'A=1\n' });
  git('checkout', '-qb', 'feat');
  commit('Two', { '.env': 'A=2\n' });
  git('checkout', '-q', 'main');
  commit('Three', { '.env': 'A=3\n' });
  expect(await call('git_merge', { source_branch: 'feat' })).toFailWith('Conflicts');
  expect(await call('git_abort')).toSucceed();
  expect(read('.env')).toBe('A=3\n');
});

test('an edited, tracked credential file enters no object, and is not restored', async () => {
  const repository = fresh({ '.env': 'A=1\n', 'a.txt': 'base\n' });
  const { call, write, read, git } = diverge(repository);
  write({ '.env': 'A=secret\n' });
  expect(await call('git_merge', { source_branch: 'topic' })).toFailWith('Conflicts');
  expect(await call('git_abort')).toSucceed();
  write({ 'm.txt': 'edited\n' });
  expect(await call('git_stash', { action: 'push' })).toSucceed(/Left out as credentials/);
  await expectRefusal(repository, 'git_restore', { paths: ['.'] }, 'credentials');
  expect([read('.env'), git('status', '--short')]).toEqual(['A=secret\n', ' M .env']);
  expectNoObject(repository, 'A=secret\n');
});

test.each(['--assume-unchanged', '--skip-worktree'])('an edit under %s stays', async (flag) => {
  const repository = diverge(fresh({ 'a.txt': 'base\n', cfg: 'base\n' }));
  const { call, git, write, read } = repository;
  git('update-index', flag, 'cfg');
  write({ cfg: 'mine\n', 'a.txt': 'edited\n' });
  // A merge that fails makes git reset every file.
  await expectRefusal(repository, 'git_merge', { source_branch: 'topic' }, 'local changes');
  expect(await call('git_stash', { action: 'push' })).toSucceed(/Left in place.*cfg/);
  expect(await call('git_rebase', { upstream: 'topic' })).toFailWith('Conflicts');
  expect(await call('git_abort')).toSucceed();
  expect(await call('git_restore', { paths: ['.'] })).toSucceed(/No unstaged/);
  expect(read('cfg')).toBe('mine\n');

  git('update-index', flag, 'a.txt');
  write({ 'a.txt': 'mine\n' });
  await expectRefusal(repository, 'git_checkout', { branch_name: 'topic' }, 'a.txt');
});

test('a stash is not applied over a file that is now ignored', async () => {
  const repository = fresh({ cfg: '1\n', a: '' });
  const { git, write, commit } = repository;
  write({ cfg: '2\n' });
  git('stash');
  git('rm', '-q', 'cfg');
  commit('Untrack', { '.gitignore': 'cfg' });
  write({ cfg: 'mine\n' });
  for (const action of ['pop', 'apply'])
    await expectRefusal(repository, 'git_stash', { action }, 'cfg');
});

onPosix('ignored files are safe where a folder becomes a file or a link, and back', async () => {
  const repository = fresh({ 'd/a': '', '.gitignore': '*.log\nlogs' });
  const { git, commit, write, root } = repository;
  git('checkout', '-qb', 'other');
  git('rm', '-qr', 'd');
  symlinkSync('elsewhere', join(root, 'd'));
  commit('A link', { 'logs/keep': '' });
  git('checkout', '-q', 'main');
  write({ 'd/deep/mine.log': 'mine' });
  await expectRefusal(repository, 'git_merge', { source_branch: 'other' }, 'd/deep/mine.log');
  rmSync(join(root, 'd/deep'), { recursive: true });
  write({ logs: 'mine' });
  await expectRefusal(repository, 'git_cherry_pick', { revision: 'other' }, 'logs');
});

test('an ignored file is safe where git follows a renamed folder', async () => {
  const repository = fresh({ 'old/a': 'a\n', 'old/b': 'b\n', '.gitignore': 'c' });
  const { git, commit, write } = repository;
  git('checkout', '-qb', 'feat');
  commit('Add', { 'old/c': 'theirs\n' });
  git('checkout', '-q', 'main');
  git('mv', 'old', 'new');
  commit('Rename', {});
  write({ 'new/c': 'mine\n' });
  await expectRefusal(repository, 'git_merge', { source_branch: 'feat' }, 'new/c');
  await expectRefusal(repository, 'git_cherry_pick', { revision: 'feat' }, 'new/c');
});

test('a rebase does not replay a commit over the file that a later one untracked', async () => {
  const repository = diverge(fresh({ 'a.txt': 'base\n' }));
  const { git, commit, write } = repository;
  commit('Oops', { cfg: 'committed\n' });
  git('rm', '-q', 'cfg');
  commit('Untrack', { '.gitignore': 'cfg' });
  write({ cfg: 'mine\n' });
  await expectRefusal(repository, 'git_rebase', { upstream: 'topic' }, 'cfg');
});

test('a submodule is left alone, and is not replaced by a file', async () => {
  const inner = fresh({ x: '1' });
  const repository = fresh({ a: '' });
  const { git, commit, write, call, read } = repository;
  git('checkout', '-qb', 'file');
  commit('A file', { module: 'file' });
  git('checkout', '-qb', 'none', 'main');
  git('checkout', '-q', 'main');
  git('-c', 'protocol.file.allow=always', 'submodule', 'add', inner.root, 'module');
  commit('A submodule', {});
  git('config', 'submodule.recurse', 'true');
  write({ 'module/x': 'mine' });
  await expectRefusal(repository, 'git_checkout', { branch_name: 'file' }, 'module/');
  const before = repository.state();
  expect(await call('git_checkout', { branch_name: 'none' })).toSucceed();
  expect(read('module/x')).toBe('mine');
  expect(await call('git_undo')).toSucceed();
  expect(repository.state()).toEqual(before);
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is guarded', async () => {
  const repository = fresh({ '.gitignore': 'caf*' });
  const { git, commit, root, call, state } = repository;
  const path = Buffer.from(`${root}/caf\xe9`, 'latin1');
  git('checkout', '-qb', 'feat');
  writeFileSync(path, 'theirs');
  commit('Add', {});
  const before = state();
  await call('git_checkout', { branch_name: 'main' });
  await call('git_undo');
  expect(state()).toEqual(before);
  git('checkout', '-q', 'main');
  writeFileSync(path, 'mine');
  await expectRefusal(repository, 'git_merge', { source_branch: 'feat' }, 'caf');
});

onPosix(
  'a checkout that times out in a slow filter is wholly old, and can be tried again',
  async () => {
    const server = await start(
      { '.gitattributes': '*.slow filter=slow', a: '1', 'm.slow': '1', z: '1' },
      { args: ['--timeout', '1'] },
    );
    const { git, commit, call, read, root } = server;
    git('checkout', '-qb', 'other');
    commit('Other', { a: '2', 'b/new': '2', 'm.slow': '2', z: '2' });
    git('checkout', '-q', 'main');
    git('config', 'filter.slow.smudge', 'sleep 30; cat');
    const before = stateOf(server);
    expect(await call('git_checkout', { branch_name: 'other' })).toFailWith('Timed out');
    expect(stateOf(server)).toEqual(before);
    expect(existsSync(join(root, 'b'))).toBe(false);
    expect(await call('git_undo', { redo: true })).toFailWith('Nothing to redo');
    git('config', '--unset', 'filter.slow.smudge');
    expect(await call('git_checkout', { branch_name: 'other' })).toSucceed();
    expect(read('z')).toBe('2');
  },
);

onPosix('a pipe in the way is refused, and a failing hook does not undo a checkout', async () => {
  const { call, root, script, git } = diverge(fresh({ 'a.txt': 'base\n' }));
  execFileSync('mkfifo', [join(root, 't.txt')]);
  expect(await call('git_checkout', { branch_name: 'topic' })).toFailWith('t.txt');
  rmSync(join(root, 't.txt'));
  script('.git/hooks/post-checkout', 'echo No LFS here; exit 2');
  expect(await call('git_checkout', { branch_name: 'topic' })).toSucceed(/Switched.*No LFS here/s);
  expect(git('branch', '--show-current')).toBe('topic');
});

test.each(['d/old', 'd/new', 'e'])(
  'staged work in %s stays where a file and a folder swap',
  async (path) => {
    const { call, git, commit, write, state } = fresh({ 'd/old': 'old\n' });
    git('checkout', '-qb', 'swapped');
    git('rm', '-rq', 'd');
    commit('Swap', { d: 'file\n', 'e/x': 'x\n' });
    git('checkout', '-q', 'main');
    write({ [path]: 'mine\n' });
    git('add', '.');
    const before = state();
    expect(await call('git_checkout', { branch_name: 'swapped' })).toFailWith(
      `staged changes, in: ${path}`,
    );
    expect(await call('git_merge', { source_branch: 'swapped' })).toFailWith('staged changes');
    expect(state()).toEqual(before);
  },
);

test('an ignored file is safe where a rebase edits a folder and then renames it', async () => {
  const { call, git, commit, write, read } = fresh({ 'e/x': 'x\n' });
  git('checkout', '-qb', 'upstream');
  commit('Add', { 'e/y.log': 'theirs\n' });
  git('checkout', '-q', 'main');
  commit('Edit', { 'e/x': 'edited\n' });
  git('mv', 'e', 'd');
  commit('Rename', {});
  write({ 'd/y.log': 'mine\n', '.git/info/exclude': '*.log' });
  expect(await call('git_rebase', { upstream: 'upstream' })).toFailWith('would overwrite');
  expect(read('d/y.log')).toBe('mine\n');
});

test('going on with a range foresees the renames that the resolution makes', async () => {
  const text = 'one\ntwo\nthree\nfour\nfive\n';
  const { call, git, commit, write, state } = fresh({ a: 'base\n', old: text });
  git('checkout', '-qb', 'topic');
  commit('Conflicts', { a: 'topic\n' });
  commit('Edits', { old: `${text}six\n` });
  git('checkout', '-q', 'main');
  commit('Main', { a: 'main\n' });
  await call('git_cherry_pick', { revision: 'main..topic' });
  write({ a: 'both\n' });
  git('add', 'a');
  git('mv', 'old', 'new');
  const before = state();
  expect(await call('git_commit')).toSucceed(/finished/);
  expect(git('show', 'HEAD:new')).toContain('six');
  await call('git_undo');
  expect(state()).toEqual(before);
});

test("a stop at a folder's unclear rename is told as a conflict", async () => {
  const { call, git, commit } = fresh({ 'd/a': 'a\n', 'e/new': 'ours\n' });
  git('checkout', '-qb', 'topic');
  commit('Adds', { 'd/new': 'theirs\n' });
  git('checkout', '-q', 'main');
  git('mv', 'd/a', 'e/a');
  commit('Renames', {});
  expect(await call('git_merge', { source_branch: 'topic' })).toFailWith('no single file');
  expect(await call('git_commit')).toSucceed();
  expect(git('log', '-1', '--format=%B')).toBe("Merge branch 'topic'");
});

test("a file that took the place of an assume-unchanged file's folder stays", async () => {
  const { call, git, write, root, state } = diverge(fresh({ 'a.txt': 'base\n', 'd/x': 'x\n' }));
  git('update-index', '--assume-unchanged', 'd/x');
  rmSync(join(root, 'd'), { recursive: true });
  write({ d: 'mine\n', 'a.txt': 'edited\n' });
  const before = state();
  await call('git_merge', { source_branch: 'topic' });
  expect(state()).toEqual(before);
  await call('git_stash', { action: 'push' });
  expect(state().files).toContainEqual(expect.stringMatching(/\/d \d+ mine/));
});
