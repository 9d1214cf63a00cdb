import { expect, test } from 'vitest';
import { diverge, sharedServer } from './start.ts';

const { fresh } = sharedServer();
const subjects = ({ git }) => git('log', '--format=%s').split('\n');

function withThreeCommits() {
  const repository = fresh({ a: 'base\n' });
  repository.git('checkout', '-qb', 'feat');
  repository.commit('One', { one: '1\n' });
  repository.commit('Two', { a: 'feat\n' });
  repository.commit('Three', { three: '3\n' });
  repository.git('checkout', '-q', 'main');
  return repository;
}

test('a range is picked and reverted whole, as one step', async () => {
  const repository = withThreeCommits();
  const { call, git, state } = repository;
  expect(await call('git_cherry_pick', { revision: 'main..feat' })).toSucceed(/3 commits/);
  expect(subjects(repository)).toEqual(['Three', 'Two', 'One', 'First']);
  const picked = state();
  expect(await call('git_revert', { revision: 'HEAD~3..HEAD' })).toSucceed(/3 commits/);
  expect([subjects(repository)[0], git('diff', 'HEAD~6')]).toEqual(['Revert "One"', '']);
  await call('git_undo');
  expect(state()).toEqual(picked);
  for (const revision of ['feat..feat', '^feat', 'main...feat', 'feat^!'])
    expect(await call('git_cherry_pick', { revision })).toFailWith('a range a..b');
  for (const [tool, revision] of [
    ['git_cherry_pick', 'feat'],
    ['git_revert', 'nope'],
  ])
    expect(await call(tool, { revision })).toFailWith(/would change nothing|not a commit/);
  expect(state()).toEqual(picked);
});

test.each(['both\n', 'main\n'])('a range goes on after a conflict resolved to %j', async (a) => {
  const repository = withThreeCommits();
  const { call, commit, write, read, git } = repository;
  commit('Main', { a: 'main\n', one: '1\n' });
  expect(await call('git_cherry_pick', { revision: 'main..feat' })).toFailWith('1 commit left');
  write({ a, three: 'mine', '.git/info/exclude': 'three' });
  await call('git_add', { files: ['a'] });
  expect(await call('git_commit', { message: 'Two' })).toFailWith('three');
  git('clean', '-fx');
  expect(await call('git_commit', { message: 'Two' })).toSucceed(/is finished/);
  expect(subjects(repository)).toEqual([
    'Three',
    ...(a === 'both\n' ? ['Two'] : []),
    'Main',
    'First',
  ]);
  expect([read('a'), await call('git_abort')]).toMatchObject([a, { isError: true }]);
});

test('a range that fails half way changes nothing', async () => {
  const { call, write, state } = withThreeCommits();
  write({ a: 'mine\n' });
  const before = state();
  expect(await call('git_cherry_pick', { revision: 'main..feat' })).toFailWith('local changes');
  expect(state()).toEqual(before);
});

test('a rebase stops at a conflict, goes on, and is undone step by step', async () => {
  const repository = diverge(fresh({ 'a.txt': 'base\n' }));
  const { call, write, state, commit, git } = repository;
  commit('Later', { later: '' });
  const before = state();
  expect(await call('git_rebase', { upstream: 'topic' })).toFailWith('Conflicts in:\na.txt');
  expect(await call('git_rebase', { action: 'abort' })).toSucceed();
  expect(state()).toEqual(before);
  await call('git_undo');
  expect(await call('git_rebase', { action: 'continue' })).toFailWith('Conflicts');
  git('add', 'a.txt');
  expect(await call('git_rebase', { action: 'continue' })).toFailWith('Conflict markers');
  write({ 'a.txt': 'both\n' });
  git('add', 'a.txt');
  const resolved = state();
  expect(await call('git_rebase', { action: 'continue' })).toSucceed(/^Rebased/);
  expect(subjects(repository)).toEqual(['Later', 'On main', 'On topic', 'First']);
  expect(await call('git_rebase', { upstream: 'topic' })).toSucceed(/up to date/);
  git('reflog', 'expire', '--expire=now', '--all');
  git('gc', '--prune=now');
  expect(await call('git_undo')).toSucceed();
  expect(state()).toEqual(resolved);
  expect(await call('git_abort')).toSucceed();
  expect(state()).toEqual(before);
});

test.each([
  ['rebase', ['rebase', 'topic']],
  ['rebase', ['rebase', '--apply', 'topic']],
  ['"git am"', ['am', '-3', '.git/0001-On-topic.patch']],
  ['cherry-pick', ['cherry-pick', 'topic', 'main~1']],
  ['bisect', ['bisect', 'start', 'main', 'main~2']],
])('a %s under way is guarded, and can be aborted: %j', async (name, command) => {
  const { call, git, write, state, commit } = diverge(fresh({ 'a.txt': 'base\n' }));
  commit('Later', { later: '' });
  git('format-patch', '-1', 'topic', '-o', '.git');
  const before = state();
  try {
    git(...command);
  } catch {
    write({ 'a.txt': 'resolved\n' });
    git('add', 'a.txt');
  }
  const stopped = state();
  for (const [tool, args] of [
    ['git_commit', { amend: true }],
    ['git_reset', { revision: 'HEAD~1' }],
    ['git_checkout', { branch_name: 'topic' }],
    ['git_merge', { source_branch: 'topic' }],
    ['git_rebase', { upstream: 'topic' }],
    ...(name === 'bisect'
      ? []
      : [
          ['git_reset', {}],
          ['git_reset', { paths: ['.'] }],
          ['git_stash', { action: 'push' }],
        ]),
  ])
    expect(await call(tool, args)).toFailWith(`A ${name} is under way`);
  expect(await call('git_abort')).toSucceed();
  expect(state()).toEqual(before);
  expect(await call('git_undo')).toSucceed();
  expect(state()).toEqual(stopped);
  expect(await call('git_abort')).toSucceed();
  expect(state()).toEqual(before);
});

test("a commit may be amended where the user's rebase stopped to edit it", async () => {
  const repository = withThreeCommits();
  const { call, git } = repository;
  git('-c', 'sequence.editor=sed -i.old 1s/pick/edit/', 'rebase', '-i', 'main', 'feat');
  expect(await call('git_commit', { amend: true, message: 'Uno' })).toSucceed(
    /rebase is under way/,
  );
  expect(await call('git_rebase', { action: 'continue' })).toSucceed();
  expect(subjects(repository)).toEqual(['Three', 'Two', 'Uno', 'First']);
});

test('commits are taken back with their changes, and files are restored', async () => {
  const repository = withThreeCommits();
  const { call, git, write, read } = repository;
  expect(await call('git_reset', { revision: 'feat' })).toFailWith('not an earlier commit');
  git('checkout', '-q', 'feat');
  expect(await call('git_reset', { revision: 'HEAD~2' })).toSucceed(/Took back 2 commits/);
  expect(git('status', '--short')).toBe('M  a\nA  three');

  write({ a: 'edited\n', one: 'edited\n', new: 'meant to be added\n' });
  git('add', '-N', 'new');
  expect(await call('git_restore', { paths: ['nope'] })).toFailWith('No tracked file');
  expect(await call('git_restore', { paths: ['[an]*'] })).toSucceed(
    /^Restored a\n.*Staged changes stay/s,
  );
  expect(['a', 'one', 'new'].map(read)).toEqual(['feat\n', 'edited\n', 'meant to be added\n']);
});
