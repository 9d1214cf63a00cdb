import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { History } from '@toolyard/history';
import { connectForTest, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { openRestorer } from '../src/history.ts';
import {
  diverge,
  handleOf,
  launchOf,
  makeRepository,
  sharedServer,
  start,
  stateOf,
} from './start.ts';

const shared = sharedServer(['--allow-remote']);
const { fresh } = shared;
const idsIn = ({ text }) => text.match(/^g\w{7}\b/gm);

function collectGarbage({ git }) {
  git('-c', 'gc.reflogExpire=now', '-c', 'gc.reflogExpireUnreachable=now', 'gc', '--prune=now');
}

/** Each call is undone and redone, with all that git no longer needs deleted in between. */
async function expectSteps(repository, calls) {
  const { call, state } = repository;
  for (const [tool, args, prepare] of calls) {
    prepare?.();
    const before = state();
    expect(await call(tool, args)).toSucceed();
    const after = state();
    expect(after).not.toEqual(before);
    for (const [redo, wanted] of [
      [false, before],
      [true, after],
    ]) {
      collectGarbage(repository);
      expect(await call('git_undo', { redo })).toSucceed();
      expect(state(), `${tool}, redo ${redo}`).toEqual(wanted);
    }
  }
}

test('every change is undone and redone, also after git gc', async () => {
  const repository = diverge(fresh({ 'a.txt': 'base\n' }));
  const { write, git } = repository;
  await expectSteps(repository, [
    ['git_add', { files: ['.'] }, () => write({ 'm.txt': 'one\n', 'd/new': '' })],
    ['git_add', { files: ['.'] }, () => write({ 'm.txt': 'two\n' })],
    ['git_reset', {}, () => write({ 'm.txt': 'three\n' })],
    ['git_stash', { action: 'push', include_untracked: true }],
    ['git_stash', { action: 'pop' }],
    ['git_commit', { message: 'Next' }, () => git('add', '.')],
    ['git_commit', { message: 'Better', amend: true }],
    ['git_reset', { revision: 'HEAD~1' }],
    ['git_restore', { paths: ['m.txt'] }, () => write({ 'm.txt': 'four\n' })],
    ['git_tag', { name: 'v1', message: 'One' }],
    ['git_tag', { name: 'v1', delete: true }],
    ['git_create_branch', { branch_name: 'side' }, () => git('reset', '--hard')],
    ['git_delete_branch', { branch_name: 'side' }],
    ['git_checkout', { branch_name: 'main~1' }],
    ['git_merge', { source_branch: 'topic' }],
  ]);
}, 60_000);

test.each([
  ['SHA-256', ['--object-format=sha256'], []],
  ['index version 4', [], ['update-index', '--index-version', '4']],
  ['a split index', [], ['update-index', '--split-index']],
  ['a sparse index', [], ['sparse-checkout', 'set', '--sparse-index', 'in']],
])('undo works with %s', async (_, initFlags, command) => {
  const long = `in/${'long'.repeat(40)}`;
  const repository = fresh({ [long]: '', 'in/a': '1', 'out/b': '1' }, ...initFlags);
  const { git, commit, write } = repository;
  git('branch', 'old');
  commit('Second', { 'in/a': '2', 'out/b': '2' });
  if (command.length > 0) git(...command);
  await expectSteps(repository, [
    ['git_checkout', { branch_name: 'old' }],
    ['git_add', { files: ['in'] }, () => write({ 'in/z': 'new' }) ?? git('add', '-N', 'in/z')],
  ]);
});

test('raw bytes and modes come back, whatever filters and line endings make of them', async () => {
  const repository = fresh({ '.gitattributes': '*.txt text eol=crlf', 'a.txt': 'one\ntwo\n' });
  const { write, root } = repository;
  const edit = () => {
    write({ 'a.txt': 'mixed\r\nends\n' });
    chmodSync(join(root, 'a.txt'), 0o600);
  };
  await expectSteps(repository, [
    ['git_restore', { paths: ['a.txt'] }, edit],
    ['git_stash', { action: 'push' }, edit],
  ]);
});

test('a dropped stash goes back to its place', async () => {
  const repository = fresh({ a: '' });
  for (const a of 'xyz') {
    repository.write({ a });
    repository.git('stash', 'push', '-m', a);
  }
  await expectSteps(
    repository,
    [1, 1, 0].map((index) => ['git_stash', { action: 'drop', index }]),
  );
});

test("undo refuses where another's work is in the way, and keeps what is not", async () => {
  const { call, write, git, read, commit, root } = diverge(fresh({ 'a.txt': 'base\n', b: '' }));
  await call('git_checkout', { branch_name: 'topic' });
  write({ 't.txt': 'mine\n', b: 'unrelated' });
  git('add', 'b');
  expect(await call('git_undo')).toFailWith('t.txt changed since');
  write({ 't.txt': 't\n', 'm.txt/inside': '' });
  expect(await call('git_undo')).toFailWith('m.txt/inside came since');
  rmSync(join(root, 'm.txt'), { recursive: true });
  git('worktree', 'add', `${root}-tree`, 'main');
  expect(await call('git_undo')).toFailWith('main is checked out in');
  git('worktree', 'remove', `${root}-tree`);
  expect(await call('git_undo')).toSucceed();
  expect([read('a.txt'), git('status', '-sb')]).toEqual(['main\n', '## main\nM  b']);

  write({ c: '' });
  await call('git_add', { files: ['c'] });
  await call('git_commit', { message: 'Ours' });
  commit('Theirs', { d: '' });
  expect(await call('git_undo')).toFailWith('main changed since');
  const [, added] = idsIn(await call('git_list_changes'));
  expect(await call('git_undo', { id: added })).toFailWith('HEAD has moved since, and changed c');
});

test('undo says so when the commits of a deleted branch are gone', async () => {
  const repository = diverge(fresh({ 'a.txt': 'base\n' }));
  repository.git('branch', 'copy', 'topic');
  await repository.call('git_delete_branch', { branch_name: 'topic' });
  repository.git('branch', '-D', 'copy');
  collectGarbage(repository);
  expect(await repository.call('git_undo')).toFailWith('gone from the repository');
});

test('a linked worktree has steps of its own', async () => {
  const { git, root } = diverge(fresh({ 'a.txt': 'base\n' }));
  git('worktree', 'add', `${root}-tree`, 'topic');
  const tree = shared.adopt(handleOf(`${root}-tree`));
  const before = tree.state();
  expect(await tree.call('git_merge', { source_branch: 'main' })).toFailWith('Conflicts');
  expect(await tree.call('git_undo')).toSucceed();
  expect(tree.state()).toEqual(before);
});

test("a pull and a branch's upstream are undone, and a push says that it cannot be", async () => {
  const remote = diverge(fresh({ 'a.txt': 'base\n' }));
  remote.git('clone', '-q', '.', `${remote.root}-clone`);
  const clone = shared.adopt(handleOf(`${remote.root}-clone`));
  const { call, state, read } = clone;
  remote.commit('More', { more: '' });
  const before = [state(), read('.git/config')];
  expect(await call('git_pull')).toSucceed();
  expect(await call('git_checkout', { branch_name: 'topic' })).toSucceed();
  expect(await call('git_undo', { count: 3 })).toSucceed(/checkout.*pull.*fetch/s);
  expect([state(), read('.git/config')]).toEqual(before);

  await call('git_tag', { name: 'v1' });
  expect(await call('git_push', { branch: 'v1' })).toSucceed();
  expect(await call('git_list_changes')).toSucceed(/push of v1 to origin .*cannot be taken back/);
  expect(await call('git_undo')).toFailWith('cannot be taken back');
  expect(await call('git_undo')).toSucceed(/creation of tag v1/);
});

test('an init is undone once the repository is empty, and calls count in their order', async () => {
  const { call, root, write, git } = shared.adopt(handleOf(join(shared.top, 'new')));
  await call('git_init');
  write({ a: 'kept' });
  git('add', 'a');
  expect(await call('git_undo')).toFailWith('staged files');
  git('rm', '--cached', 'a');
  const [, undone] = await Promise.all([
    call('git_add', { files: ['a'] }),
    call('git_undo', { count: 2 }),
  ]);
  expect(undone).toSucceed(/staging of a.*the init/s);
  expect([existsSync(join(root, '.git')), existsSync(join(root, 'a'))]).toEqual([false, true]);
  expect(await call('git_undo', { redo: true, count: 2 })).toSucceed();
  expect(git('status', '--short')).toBe('A  a');
});

test('files too large to keep are left to git, and only edits that large are refused', async () => {
  const big = (letter) => `${letter.repeat(300_000)}\n`;
  const server = await start(
    { '.gitattributes': 'b text eol=crlf', a: big('a'), b: big('b').replace('\n', '\r\n') },
    { args: ['--undo-max-size', '1'] },
  );
  server.git('checkout', '-qb', 'other');
  server.commit('Other', { a: big('c'), b: big('d').replace('\n', '\r\n') });
  await expectSteps({ ...server, state: () => stateOf(server) }, [
    ['git_checkout', { branch_name: 'main' }],
  ]);
  server.write({ a: big('e') });
  expect(await server.call('git_restore', { paths: ['a'] })).toFailWith('--undo-max-size');
});

test("another run's steps are reached only by id, and only in its repositories", async () => {
  const { root, git } = makeRepository({ a: '' });
  const env = { TOOLYARD_STATE_DIR: join(root, 'state') };
  const connect = (folder) => connectForTest(launchOf([folder], undefined, env));
  const [first, second, stranger] = await Promise.all(
    [root, root, makeRepository({}, temporaryFolder({ x: '' })).root].map(connect),
  );
  await first.call('git_tag', { name: 'v1' });
  const refusal = await second.call('git_undo');
  expect(refusal).toFailWith('Nothing to undo');
  const [id] = idsIn(refusal);
  expect(await stranger.call('git_undo', { id })).toFailWith('within reach');
  expect(await second.call('git_undo', { id })).toSucceed();
  // The history lies in this working tree, and git does not see it.
  expect([git('tag'), git('status', '--short')]).toEqual(['', '']);
});

test("a person's diff shows each change, but no credential file", async () => {
  const { call, git, commit, write, root } = fresh({ '.env': 'KEY=old\n', a: 'one\n' });
  git('branch', 'old');
  commit('Second', { '.env': 'KEY=new\n', a: 'two\n' });
  await call('git_checkout', { branch_name: 'old' });
  write({ a: 'three\n' });
  await call('git_add', { files: ['a'] });
  git('add', 'a');
  await call('git_commit', { message: 'Third' });
  const history = new History('git', { stateDir: shared.state });
  const steps = [...history.steps()].filter(({ record }) => record.path === root);
  const { signal } = new AbortController();
  const diffs = await Promise.all(steps.map((step) => openRestorer(history).diff(step, signal)));
  expect(diffs[0]).toMatch(/^refs\/heads\/old: \w+ -> \w+\n.*-one\n\+three/s);
  expect(diffs[1]).toMatch(/^index changed: a\n.*-one\n\+three/s);
  expect(diffs[2]).toMatch(/file changed: \.env\n\[Content not shown.*-two\n\+one/s);
  expect(diffs.join()).not.toContain('KEY');
});

test('--tools takes groups', async () => {
  const { sdk } = await start({ a: '' }, { args: ['--tools', 'undo,merge'] });
  expect((await sdk.listTools()).tools.map(({ name }) => name).join(' ')).toBe(
    'git_merge git_rebase git_cherry_pick git_revert git_abort git_undo git_list_changes',
  );
});

test.runIf(process.platform === 'linux')(
  'an undo that a crash cut short is finished by the next',
  async () => {
    const repository = diverge(makeRepository({ 'a.txt': 'base\n' }));
    const before = stateOf(repository);
    const launch = launchOf(['-r', repository.root]);
    const first = await connectForTest(launch);
    await first.call('git_checkout', { branch_name: 'topic' });
    const [id] = (await first.call('git_list_changes')).text.split(' ');
    // This hook runs once files and index are back, and before HEAD is. Its git's parent is the server.
    const kill = `rm "$0"; kill -9 $(cut -d' ' -f4 /proc/$PPID/stat)`;
    repository.script('.git/hooks/post-index-change', kill);
    await first.call('git_undo').catch(() => {});
    expect(repository.git('branch', '--show-current')).toBe('topic');
    repository.write({ 'm.txt': 'after the crash' });

    const { call } = await connectForTest(launch);
    expect(await call('git_undo', { id })).toSucceed(/^Undid the checkout/);
    expect(stateOf(repository)).toEqual(before);
    await call('git_undo', { id, redo: true });
    const [apart] = /^\w+(?= .*the interrupted undo of)/m.exec(
      (await call('git_list_changes')).text,
    );
    expect(await call('git_undo', { id: apart })).toSucceed();
    expect(repository.read('m.txt')).toBe('after the crash');
  },
);
