// Answers that would mislead without a word more.
import { expect, test } from 'vitest';
import { diverge, sharedServer, start } from './start.ts';

const server = sharedServer(['--allow-remote']);

function withRemote() {
  const remote = diverge(server.fresh({ 'a.txt': 'base\n' }));
  const repository = server.fresh();
  repository.git('remote', 'add', 'origin', remote.root);
  repository.git('fetch', '-q');
  repository.git('checkout', '-q', 'main');
  return { ...repository, remote };
}

test('a branch that the remote has deleted is not called up to date', async () => {
  const { call, git, remote } = withRemote();
  git('remote', 'set-head', 'origin', 'main');
  git('config', '--add', 'remote.origin.fetch', '+refs/pull/*/head:refs/remotes/origin/pr/*');
  remote.git('update-ref', 'refs/pull/1/head', 'topic');
  git('checkout', '-q', 'topic');
  expect(await call('git_pull')).toSucceed(/^Already up to date/);
  remote.git('branch', '-D', 'topic');
  expect(await call('git_pull')).toFailWith('origin no longer has a branch topic.');
  expect(await call('git_fetch')).toSucceed(/still listed here: origin\/topic\.\]$/);
  expect(await call('git_pull', { branch: 'main' })).toFailWith('have diverged');
});

test('a revision that is not what it seems is remarked on', async () => {
  const { call, git } = withRemote();
  for (const revision of ['HEAD@{1 year ago}', 'main@{2001-02-03 04:05:06}:a.txt'])
    expect(await call('git_show', { revision })).toSucceed(/not the commit of that time/);
  expect((await call('git_show', { revision: 'HEAD@{now}' })).text).not.toMatch('reflog');
  expect(await call('git_log', { revision: 'topic' })).toFailWith('there is origin/topic');
  git('branch', 'origin/main');
  expect(await call('git_log', { revision: 'origin/main..' })).toSucceed(/means the local one/);
});

test('rewriting a commit says if a remote has it', async () => {
  const { call } = withRemote();
  expect(await call('git_commit', { amend: true, message: 'A' })).toSucceed(/a remote has/);
  expect((await call('git_reset', { revision: 'HEAD~1' })).text).not.toMatch('a remote has');
  await call('git_undo', { count: 2 });
  expect(await call('git_reset', { revision: 'HEAD~1' })).toSucceed(/a remote has/);
});

test('a filtered log finds a change that a merge did not keep', async () => {
  const { call, git } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  git('merge', '-q', '--strategy=ours', '-m', 'Join topic', 'topic');
  const log = (input) => call('git_log', { paths: ['a.txt'], oneline: true, ...input });
  const onlyTopic = /^Commit history:\n[^\n]*On topic(\n\n|$)/;
  expect(await log({ changed_text: 'topic' })).toSucceed(onlyTopic);
  expect(await log({ message: 'topic' })).toSucceed(onlyTopic);
  expect(await log({ changed_text: 'topic', paths: ['*.txt'] })).toSucceed(onlyTopic);
  expect(await log({ paths: ['a.txt', 'm.txt'] })).toSucceed(/may be gone: \w+ in a.txt\./);
  expect(await log({ message: 'a|b' })).toSucceed(/current branch.*not regexes/);
});

test('a log by date shows its dates in the zone that it filters by, and names it', async () => {
  const { call, git, write } = await start({ a: 'a' }, { env: { TZ: 'UTC' } });
  const person = 'Ann <ann@example.com> 1583901000 -0500';
  const tree = git('rev-parse', 'HEAD^{tree}');
  write({ late: `tree ${tree}\nauthor ${person}\ncommitter ${person}\n\nLate\n` });
  const revision = git('hash-object', '-w', '-t', 'commit', 'late');
  const on = (day) =>
    call('git_log', { revision, start_timestamp: day, end_timestamp: day, oneline: true });
  expect(await on('2020-03-10')).toSucceed(/No commits match.*time zone UTC/s);
  expect(await on('2020-03-11')).toSucceed(/2020-03-11 Ann: Late/);
});

test('a regex that finds nothing says if it would as plain text', async () => {
  const { call } = server.fresh({ a: 'send(body)\n' });
  expect(await call('git_grep', { pattern: 'send(body)' })).toSucceed(/literal: true/);
  expect(await call('git_grep', { pattern: 'send(head)' })).toSucceed('No matches found');
  expect(await call('git_grep', { pattern: 'send\\|body' })).toSucceed(/write \| alone/);
});

test('conflicts without markers are explained, and so is unstaging one', async () => {
  const { call, git, commit } = server.fresh({ gone: 'a\n', image: '\0a' });
  git('checkout', '-qb', 'topic');
  commit('Edit', { gone: 'b\n', image: '\0b' });
  git('checkout', '-q', 'main');
  git('rm', '-q', 'gone');
  commit('Delete', { image: '\0c' });
  const answer = await call('git_merge', { source_branch: 'topic' });
  expect(answer).toFailWith('gone deleted in HEAD');
  expect(answer).toFailWith('binary files: image');
  expect(await call('git_reset', { paths: ['image'] })).toSucceed(/conflicts in image/);
});

test.each([true, false])('a rebase names a commit only if it is dropped: %s', async (drops) => {
  const { call, git, commit, write } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  await call('git_rebase', { upstream: 'topic' });
  if (drops) {
    git('rm', '-qf', 'm.txt');
    write({ 'a.txt': 'topic\n' });
    git('add', 'a.txt');
  } else commit('By hand', { 'a.txt': 'both\n' });
  const { text } = await call('git_rebase', { action: 'continue' });
  expect(/Left out.*: \w+ On main/.test(text)).toBe(drops);
});

test('a pull says when the branch follows one of another name', async () => {
  const { call, git } = withRemote();
  git('checkout', '-qb', 'topic', 'origin/main');
  expect(await call('git_pull')).toSucceed(/follows origin\/main.*give branch: "topic"/);
});

test('a pull says that the branch was force-pushed, and a fetch that a tag has moved', async () => {
  const { call, git, remote } = withRemote();
  remote.git('tag', '-m', 'One', 'v1');
  expect((await call('git_fetch')).text).not.toMatch('not updated');
  remote.git('reset', '-q', '--hard', 'HEAD~');
  remote.git('tag', '-f', 'v1');
  expect(await call('git_pull')).toSucceed(/origin\/main was force-pushed/);
  expect(await call('git_fetch')).toSucceed(/not updated: v1 /);
  await call('git_tag', { name: 'v1', delete: true });
  expect((await call('git_fetch')).text).not.toMatch('not updated');
  expect(git('rev-parse', 'v1')).toBe(remote.git('rev-parse', 'v1'));
});

test('a rebase that stops still names the commits that it skipped', async () => {
  const { call, git, commit } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  for (const branch of ['topic', 'main']) {
    git('checkout', '-q', branch);
    commit(`Same on ${branch}`, { same: 'same\n' });
  }
  expect(await call('git_rebase', { upstream: 'topic' })).toFailWith('skipped previously applied');
});

test('a commit that a hook refuses says that nothing was committed', async () => {
  const { call, script } = server.fresh({ a: 'a' });
  script('.git/hooks/pre-commit', 'echo Looks odd; exit 1');
  expect(await call('git_commit', { amend: true })).toFailWith('Nothing was committed');
});

test('a stopped rebase shows in summaries, and a refused undo gives the way out', async () => {
  const { call, write } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  await call('git_rebase', { upstream: 'topic' });
  for (const tool of ['git_diff_staged', 'git_diff_unstaged'])
    expect(await call(tool, { summary: true })).toSucceed(/In conflict.*: a.txt/);
  write({ 'a.txt': 'A patch this long comes below a summary.\n'.repeat(3000) });
  expect(await call('git_diff_unstaged')).toSucceed(/In conflict.*: a.txt/);
  expect(await call('git_undo', {})).toFailWith('git_abort can still end');
});

test('a search that was misread says how to write it', async () => {
  const { call } = server.fresh({ 'a.txt': 'f(\n' });
  expect(await call('git_grep', { pattern: 'f(' })).toFailWith('literal: true');
  expect(await call('git_grep', { pattern: 'f', paths: [':!b'] })).toSucceed(/cannot exclude/);
});
