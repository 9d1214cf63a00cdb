// Where git's own behaviour or words would mislead.
import { expect, onTestFinished, test, vi } from 'vitest';
import { timeOf } from '../src/git/arguments.ts';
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

const BODY = Array.from({ length: 20 }, (_, at) => `line ${at + 1}\n`).join('');
const subjectsOf = ({ text }) => text.match(/(?<=^\w{7} [\d-]{10} Test: ).*/gm);

test('a regex means what it does in JavaScript, whatever the line ends', async () => {
  const lines = ['ann@example.com', 'a\tb', 'xy', 'x-y', 'go();', 'list[0]', 'costs $5', ''];
  const { call } = server.fresh({ lf: `${lines.join('\n')}\n`, crlf: `${lines.join('\r\n')}\r\n` });
  for (const regex of [/[\w.]+@/, /a\tb/, /x.+?y/, /\);$/, /(com|y)$/, /^$/, /[\]]/, /[$]5|\$6/]) {
    const expected = ['crlf', 'lf'].flatMap((file) =>
      lines.flatMap((line, at) => (regex.test(line) ? `${file}:${at + 1}:` : [])),
    );
    const { text } = await call('git_grep', { pattern: regex.source });
    expect(text.match(/^\w+:\d+:/gm), regex.source).toEqual(expected);
  }
});

test('untracked files, submodules and embedded repositories are named', async () => {
  const { call, git, write } = server.fresh({ a: 'a\n', '.gitmodules': '' });
  git('clone', '-q', '.', 'sub');
  expect(await call('git_add', { files: ['.'] })).toSucceed(/without its files: sub\./);
  write({ new: 'word\n' });
  expect(await call('git_grep', { pattern: 'word' })).toSucceed(/searched: sub.*included: new\./s);
  expect(await call('git_grep', { pattern: 'a', paths: ['a'] })).toSucceed(/^a:1:a$/);
  expect(await call('git_diff', { target: 'HEAD' })).toSucceed(/not included: new\./);
  expect(await call('git_blame', { path: 'sub/a' })).toFailWith('a submodule is a repo_path');
});

test('a named day is the whole day, and the date shown is the one that was compared', async () => {
  const { call, git, commit } = server.fresh();
  commit('Rebased', { a: '' }, '--date=2020-03-01T12:00:00Z');
  const since = (start_timestamp) => call('git_log', { start_timestamp, oneline: true });
  expect(await since('yesterday')).toSucceed(new RegExp(git('log', '--format=%cs')));
  expect(await since('last lunch')).toFailWith('not a clear time');
  vi.setSystemTime(new Date(2024, 0, 10, 15));
  onTestFinished(() => vi.useRealTimers());
  const at = (...time) => `@${new Date(2024, 0, ...time).getTime() / 1000} +0000`;
  expect(timeOf('Today', 'start')).toBe(at(10));
  expect(timeOf('yesterday', 'end')).toBe(at(9, 23, 59, 59));
  expect(timeOf('last monday', 'start')).toBe(at(8));
  expect(timeOf('last wednesday', 'start')).toBe(at(3));
});

test('what a merge changed is in the log, and what its patch omits is said', async () => {
  const { call, commit } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  await call('git_merge', { source_branch: 'topic' });
  commit('Merged', { 'a.txt': 'resolved\n', '.env': 'hunter2\n' });
  const log = (more) => call('git_log', { oneline: true, summary: true, ...more });
  expect(subjectsOf(await log({ changed_text: 'resolved' }))).toEqual(['Merged']);
  expect((await log({ changed_text: 'hunter2' })).text).toBe(
    (await log({ changed_text: 'hunter3' })).text,
  );
  expect(subjectsOf(await log({ paths: ['a.txt'], max_count: 1 }))).toEqual(['Merged']);
  expect(subjectsOf(await log({ paths: ['t.txt'], max_count: 1 }))).toEqual(['On topic']);
  expect(await call('git_show', { paths: ['t.txt'] })).toSucceed(/Merged.*git_diff \w+\^\.\./s);
  expect(await call('git_show', { revision: 'HEAD^', paths: ['m.txt'] })).toSucceed(/\+m$/);
  commit('Later', { later: '' });
  expect(await call('git_show', { paths: ['a.txt'] })).toSucceed(/Later.*changed nothing/s);
});

test('a stash is shown with what was staged, and its untracked files are mentioned', async () => {
  const { call, git, write } = server.fresh({ a: 'a\n' });
  write({ a: 'staged\n', new: 'new\n' });
  git('add', 'a');
  git('stash', '-u');
  expect(await call('git_show', { revision: 'stash@{0}' })).toSucceed(/\+staged.*stash@\{0\}\^3/s);
  expect(await call('git_show', { revision: 'stash@{0}^3' })).toSucceed(/\+new/);
});

test('a file that was renamed twice keeps its history', async () => {
  const { call, git, commit } = server.fresh({ one: BODY, partner: '1', gone: 'x' });
  commit('Edit', { one: `${BODY}more\n`, partner: '2' });
  git('mv', 'one', 'two');
  commit('Rename', {});
  git('mv', 'two', 'three');
  git('rm', '-q', 'gone');
  commit('Again', {});
  expect(await call('git_hotspots')).toSucceed(/:\n4 three\n2 gone \(not in HEAD\)\n2 partner$/);
  expect(await call('git_related', { path: 'partner' })).toSucceed(/2 \(100%\) three\n/);
  const paths = ['three'];
  const log = await call('git_log', { paths, revision: 'HEAD~3..HEAD~2', oneline: true });
  expect(subjectsOf(log)).toEqual(['Edit']);
  expect(await call('git_diff', { target: 'HEAD~3..', paths })).toSucceed(/Renamed: one -> three/);
  expect(await call('git_show', { paths })).toSucceed(/Renamed: two -> three/);
  expect(await call('git_show', { revision: 'HEAD~2', paths })).toSucceed(/three at that revision/);
});

test('line numbers that edits have moved, and a listed reformat, are remarked on', async () => {
  const { call, git, write } = server.fresh({ a: BODY });
  write({ a: `x\ny\n${BODY.replace('line 9\n', 'nine\n')}` });
  const history = (start_line) => call('git_line_history', { path: 'a', start_line });
  expect(await history(5)).toSucceed(/start_line=3 and end_line=3/);
  expect(await history(11)).toSucceed(/uncommitted edits/);
  await call('git_blame', { path: 'a' });
  write({ '.git-blame-ignore-revs': git('rev-parse', 'HEAD') });
  expect(await call('git_blame', { path: 'a' })).toSucceed(/To see past it/);
});

test('a rebase names the edits that go with its merge commits, also at a conflict', async () => {
  const { call, git, commit } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  await call('git_merge', { source_branch: 'topic' });
  commit('Merged', { 'a.txt': 'main\n', fix: 'only here\n' });
  git('checkout', '-qb', 'next', 'main~2');
  commit('Next', { next: '' });
  git('checkout', '-q', 'main');
  expect(await call('git_rebase', { upstream: 'next' })).toFailWith('edits made in them to fix.');
});

test('a file is followed through a rename on a merged branch', async () => {
  const { call, git, commit } = server.fresh({ old: BODY });
  git('checkout', '-qb', 'side');
  git('mv', 'old', 'new');
  commit('Rename', {});
  commit('Edit', { new: `${BODY}more\n` });
  git('checkout', '-q', 'main');
  git('merge', '--no-ff', '--no-edit', 'side');
  const log = (offset) => call('git_log', { paths: ['new'], oneline: true, max_count: 2, offset });
  expect([subjectsOf(await log(1)), subjectsOf(await log(3))]).toEqual([
    ['Edit', 'Rename'],
    ['First'],
  ]);
});
