// What git passes over, discards or leaves behind without a word.
import { expect, test } from 'vitest';
import { diverge, sharedServer } from './start.ts';

const server = sharedServer(['--allow-remote']);
const linesWith = (edits = {}) =>
  Array.from({ length: 30 }, (_, at) => edits[at] ?? `line ${at}\n`).join('');

test.each([undefined, 'HEAD'])(
  'a search at %s names files that it cannot show',
  async (revision) => {
    const wide = Buffer.from('\ufeffwide\r\n', 'utf16le');
    const { call } = server.fresh({
      '.gitattributes': 'lock -diff\n',
      '.env': 'needle\0',
      '.env.local': wide,
      bin: Buffer.from('needle\0\xff\xfe\n\xff\xfe', 'latin1'),
      le: wide,
      be: Buffer.from(wide).swap16(),
      lock: 'needle pinned\n',
      text: 'needle\n',
    });
    const grep = async (pattern) => (await call('git_grep', { pattern, revision })).text;
    expect(await grep('needle')).toBe(
      'text:1:needle\n\n[It matches in 2 files that git treats as binary: bin, lock.]',
    );
    expect(await grep('pinned')).toMatch(/^No lines to show.*binary: lock\.\]$/s);
    expect(await grep('wide')).toBe('No matches found\n\n[Not searched, as UTF-16: be, le.]');
    expect(await grep('café')).toMatch('only in UTF-8 files');
  },
);

test("a stash's untracked files are not passed over in silence", async () => {
  const { call, write } = server.fresh({ a: 'a\n' });
  write({ new: 'fresh\n' });
  expect(await call('git_stash', { action: 'push' })).toSucceed(/not included: new/);
  await call('git_stash', { action: 'push', include_untracked: true });
  const pattern = 'fresh';
  expect(await call('git_grep', { pattern, revision: 'stash' })).toSucceed(/in stash\^3/);
  expect(await call('git_grep', { pattern, revision: 'stash^3' })).toSucceed('new:1:fresh');
  expect(await call('git_diff', { target: 'HEAD..stash@{0}' })).toSucceed(/in stash@\{0\}\^3/);
  expect(await call('git_log', { revision: '*', changed_text: pattern })).toSucceed(/Stashes were/);
});

test('a log says what .mailmap, a rebase or several lines hide', async () => {
  const { call, commit } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  commit('Map', { '.mailmap': 'New <new@example.com> <test@example.com>\n' });
  expect(await call('git_log', { author: 'TEST@' })).toSucceed(/credits to New <new@example.com>/);
  expect((await call('git_log', { author: 'example' })).text).not.toMatch('.mailmap');
  expect(await call('git_log', { changed_text: 'a\nb' })).toSucceed(/several lines/);
  await call('git_rebase', { upstream: 'topic' });
  for (const revision of [undefined, 'topic..', 'topic..HEAD'])
    expect(await call('git_log', { revision })).toSucceed(/rebase is under way.* main has them/);
  expect((await call('git_log', { revision: 'main' })).text).not.toMatch('under way');
});

test.each([
  ['nothing', {}, false],
  ['an added line', { 3: 'line 3\n' }, true],
  ['a removal', { 10: 'line 10\n' }, true],
])('a log knows a merge that left out %s', async (_, lost, isNamed) => {
  const { call, commit, git } = server.fresh({ 'a b': linesWith({ 25: '}\n' }) });
  const theirs = { 3: 'line 3\n}\n', 10: '', 15: 'both\n', 20: 'kept\n' };
  git('checkout', '-qb', 'topic');
  commit('Theirs', { 'a b': linesWith({ ...theirs, 25: '}\n' }) });
  git('checkout', '-q', 'main');
  commit('Ours', { 'a b': linesWith({ 15: 'both\n', 25: '' }) });
  git('merge', '-q', '--no-commit', 'topic');
  const merge = commit('Join', { 'a b': linesWith({ ...theirs, 25: '', ...lost }) }).slice(0, 10);
  const { text } = await call('git_log', { paths: ['a b'] });
  expect(text.includes(`part of one side's changes: ${merge} in a b.`)).toBe(isNamed);
});

test.each([true, false])('a log knows whether an octopus dropped a side: %s', async (drops) => {
  const { call, commit, git } = server.fresh({ x: 'old\n', y: 'old\n', main: 'old\n' });
  for (const name of ['x', 'y', 'main']) {
    git('checkout', '-qB', name, 'main');
    commit(name, { [name]: 'new\n' });
  }
  git('merge', '-q', '--no-commit', 'x', 'y');
  const merge = commit('Join', drops ? { y: 'old\n' } : {}).slice(0, 10);
  for (const input of [{ paths: ['y'] }, { changed_text: 'new' }])
    expect((await call('git_log', input)).text.includes(`gone: ${merge} in y.`)).toBe(drops);
});

test.each([
  ['git_merge', { source_branch: 'topic' }],
  ['git_rebase', { upstream: 'topic' }],
  ['git_cherry_pick', { revision: 'topic' }],
  ['git_revert', { revision: 'topic' }],
])('an abort of %s names the other work that it discards', async (tool, input) => {
  const { call, write, git } = diverge(server.fresh({ 'a.txt': 'base\n', own: 'old\n' }));
  write({ notes: 'mine\n' });
  await call(tool, input);
  expect(await call('git_abort')).toSucceed(/^Aborted the [\w-]+\n\n\[git_undo[^\n]*$/);
  await call(tool, input);
  write({ 'a.txt': 'resolved\n', own: 'new\n' });
  git('add', '.');
  expect(await call('git_abort')).toSucceed(/also discarded.*: notes, own\./);
});

test('an abort names the files that keep what the merge wrote', async () => {
  const { call } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  await call('git_merge', { source_branch: 'topic' });
  await call('git_reset', { paths: ['a.txt', 't.txt'] });
  expect(await call('git_abort')).toSucceed(/Not put back.*: a.txt, t.txt\./);
});

test('a conflict that rerere has filled in says so', async () => {
  const { call, git, commit } = diverge(server.fresh({ 'a.txt': 'base\n' }));
  git('config', 'rerere.enabled', 'true');
  await call('git_merge', { source_branch: 'topic' });
  commit('Join', { 'a.txt': 'resolved\n' });
  git('reset', '-q', '--hard', 'HEAD~');
  expect(await call('git_merge', { source_branch: 'topic' })).toFailWith("Resolved 'a.txt' using");
});

test('a pull knows of a force-push that an earlier fetch brought', async () => {
  const remote = diverge(server.fresh({ 'a.txt': 'base\n' }));
  const { call, git, commit } = server.fresh();
  git('remote', 'add', 'origin', remote.root);
  git('pull', '-q', 'origin', 'main');
  commit('Mine', { mine: 'mine\n' });
  remote.commit('Theirs', { theirs: 'theirs\n' });
  expect((await call('git_pull')).text).not.toMatch('force-pushed');
  remote.git('reset', '-q', '--hard', 'HEAD~2');
  await call('git_fetch');
  expect(await call('git_pull')).toSucceed(/origin\/main was force-pushed/);
});
