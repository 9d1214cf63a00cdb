// Where git's own behaviour or words would mislead.
import { expect, test } from 'vitest';
import { diverge, sharedServer } from './start.ts';

const server = sharedServer(['--allow-remote']);
const MESSAGE = '#12 Fix\n\n# A heading\nText';

function withConflictingTopic() {
  const repository = diverge(server.fresh({ 'a.txt': 'base\n', b: 'b\n' }));
  repository.git('checkout', '-q', 'topic');
  repository.git('commit', '--amend', '-qm', MESSAGE, '--author=Ann <ann@example.com>');
  repository.resolve = () => {
    repository.write({ 'a.txt': 'resolved\n' });
    repository.git('add', 'a.txt');
  };
  return repository;
}

test('a rebase goes on with the whole message, and names an edit that is in its way', async () => {
  const { call, git, write, resolve } = withConflictingTopic();
  await call('git_rebase', { upstream: 'main' });
  resolve();
  write({ b: 'edited\n' });
  expect(await call('git_rebase', { action: 'continue' })).toFailWith('unstaged changes, in b.');
  git('checkout', 'b');
  expect(await call('git_rebase', { action: 'continue' })).toSucceed(/^Rebased/);
  expect(git('log', '--format=%an %B', 'main..topic')).toBe(`Ann ${MESSAGE}`);
});

test.each([
  ['whitespace', 'git_cherry_pick', { revision: 'topic' }, MESSAGE],
  ['scissors', 'git_cherry_pick', { revision: 'topic' }, MESSAGE],
  ['default', 'git_merge', { source_branch: 'topic' }, "Merge branch 'topic'"],
])(
  'with cleanup %s, %s keeps its message without comments',
  async (cleanup, tool, input, message) => {
    const { call, git, resolve } = withConflictingTopic();
    git('checkout', '-q', 'main');
    git('config', 'commit.cleanup', cleanup);
    await call(tool, input);
    resolve();
    expect(await call('git_commit')).toSucceed();
    expect(git('log', '-1', '--format=%B')).toBe(message);
  },
);

test.each([
  ['git_create_branch', { branch_name: 'keep', base_branch: 'topic' }],
  ['git_tag', { name: 'keep', revision: 'topic' }],
])('undoing %s does not delete the last ref to commits', async (tool, input) => {
  const { call, git } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  await call(tool, input);
  git('branch', '-D', 'topic');
  expect(await call('git_undo')).toFailWith('commits of keep are on no other branch');
  git('branch', 'again', 'keep');
  expect(await call('git_undo')).toSucceed();
});

test('a stash is popped beside other staged work, with what it had staged', async () => {
  const { call, git, write } = server.fresh({ a: 'a\n', b: 'b\n', gone: 'x\n' });
  write({ a: 'staged\n' });
  git('add', 'a');
  git('rm', '-q', 'gone');
  write({ a: 'unstaged\n' });
  git('stash');
  write({ b: 'other\n' });
  git('add', 'b');
  expect(await call('git_stash', { action: 'pop' })).toSucceed('Applied stash@{0}, and dropped it');
  expect([git('status', '--short'), git('show', ':a'), git('stash', 'list')]).toEqual([
    'MM a\nM  b\nD  gone',
    'staged',
    '',
  ]);
});

test("after a stash's conflict, the advice is git_undo", async () => {
  const { call, git, write, commit } = server.fresh({ a: 'a\n' });
  write({ a: 'stashed\n' });
  git('stash');
  commit('Other', { a: 'other\n' });
  await call('git_stash', { action: 'pop' });
  expect(await call('git_restore', { paths: ['a'] })).toFailWith('git_undo');
  expect(await call('git_abort')).toFailWith('git_undo');
  expect(await call('git_undo')).toSucceed();
  expect(git('status', '--short')).toBe('');
});

test('a search says what a sparse checkout hides from it', async () => {
  const { call, git } = server.fresh({ 'in/a': 'word\n', 'out/b': 'word\nrare\n' });
  git('sparse-checkout', 'set', 'in');
  for (const pattern of ['word', 'rare'])
    expect(await call('git_grep', { pattern })).toSucceed(/Not searched: 1 file outside/);
  expect(await call('git_grep', { pattern: 'word', paths: ['in'] })).toSucceed(/^in\/a:1:word$/);
  expect(await call('git_grep', { pattern: 'rare', revision: 'HEAD' })).toSucceed(
    /^out\/b:2:rare$/,
  );
});

test('credentials that are only staged are neither deleted nor stashed', async () => {
  const { call, git, write, read } = withConflictingTopic();
  await call('git_rebase', { upstream: 'main' });
  write({ '.env': 'SECRET\n' });
  git('add', '.env');
  expect(await call('git_abort')).toFailWith('staged, and in no commit: .env');
  await call('git_reset', { paths: ['.env'] });
  expect(await call('git_abort')).toSucceed();
  git('add', '.env');
  expect(read('.env')).toBe('SECRET\n');
  write({ '.env': 'EDITED\n' });
  expect(await call('git_stash', { action: 'push' })).toFailWith('in no commit: .env');
});

test('intent-to-add files are named where git cannot handle them', async () => {
  const { call, git, write } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  write({ new: 'new\n' });
  git('add', '-N', 'new');
  expect(await call('git_restore', { paths: ['new'] })).toSucceed(
    /^Nothing was restored.*intent-to-add/s,
  );
  expect(await call('git_stash', { action: 'push' })).toFailWith('(git add -N): new');
  expect(await call('git_merge', { source_branch: 'topic' })).toFailWith('(git add -N): new');
});

test('add and restore say what they pass over', async () => {
  const { call, git, write, commit } = server.fresh({ a: 'a\n' });
  git('clone', '-q', '.', 'sub');
  commit('Submodule', {});
  git('update-index', '--assume-unchanged', 'a');
  write({ a: 'hidden\n', 'sub/a': 'inside\n' });
  expect(await call('git_add', { files: ['.'] })).toSucceed(
    /^Nothing new was staged.*skip-worktree: a\..*submodule: sub\./s,
  );
  git(
    '-C',
    'sub',
    '-c',
    'user.name=T',
    '-c',
    'user.email=t@example.com',
    'commit',
    '-qam',
    'Moved',
  );
  expect(await call('git_restore', { paths: ['sub'] })).toSucceed(
    /^Nothing was restored.*Submodules/s,
  );
});

test('a refused pull says that it fetched', async () => {
  const remote = server.fresh({ a: 'a\n' });
  const { call, git, write } = server.fresh();
  git('remote', 'add', 'origin', remote.root);
  git('pull', '-q', 'origin', 'main');
  remote.commit('New', { new: 'theirs\n' });
  write({ new: 'mine\n' });
  const answer = await call('git_pull');
  expect(answer).toFailWith('Fetched from origin, but did not pull');
  expect(answer.text).toContain('Nothing else was changed');
});

test('a name that is both a tag and a branch is remarked on', async () => {
  const { call, git } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  git('tag', 'topic', 'main~1');
  expect(await call('git_log', { revision: 'topic~0..main' })).toSucceed(/here means the tag/);
  expect(await call('git_merge', { source_branch: 'topic' })).toSucceed(/here means the tag/);
  expect(await call('git_checkout', { branch_name: 'topic' })).toSucceed(/here means the branch/);
});
