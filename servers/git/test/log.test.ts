// A history has all of its commits, or says that it may not.
import { expect, test } from 'vitest';
import { diverge, sharedServer } from './start.ts';

const server = sharedServer();
const TEXT = 'one\ntwo\nthree\nfour\n';

const logOf =
  ({ call }) =>
  async (input) =>
    (await call('git_log', { oneline: true, ...input })).text;
const subjectsIn = (text) => (text.match(/(?<=Test: ).*/g) ?? []).sort();

test('an answer that max_count cuts says so', async () => {
  const repository = server.fresh({ 'd/a': '1\n' });
  for (const text of ['2', '3']) repository.commit(text, { 'd/a': `1${'x'.repeat(text)}\n` });
  const log = logOf(repository);
  for (const input of [{}, { paths: ['d'] }, { paths: ['d/a'] }]) {
    expect(await log({ ...input, max_count: 2 })).toMatch(/Test: 2\n\n\[There are more.*offset=3/);
    expect(await log({ ...input, max_count: 2, offset: 2 })).not.toMatch('There are more');
  }
  expect(await log({ changed_text: 'x', max_count: 1 })).toMatch('There are more');
  const lines = (max_count) =>
    repository.call('git_line_history', { path: 'd/a', start_line: 1, max_count });
  expect(await lines(2)).toSucceed(/may be older/);
  expect((await lines(4)).text).not.toMatch('may be older');
  expect(await repository.call('git_show', { revision: 'HEAD~2..', summary: true })).toSucceed(
    /2 commits; git_diff adds them up$/,
  );
});

test('a time filter looks behind a commit with an old date', async () => {
  const repository = server.fresh({ 'd/a': 'a' });
  const { call, git, write } = repository;
  const person = 'Test <test@example.com> 1000000000 +0000';
  const header = `tree ${git('rev-parse', 'HEAD^{tree}')}\nparent ${git('rev-parse', 'HEAD')}`;
  write({ '.git/old': `${header}\nauthor ${person}\ncommitter ${person}\n\nOld\n` });
  git('reset', '-q', git('hash-object', '-w', '-t', 'commit', '.git/old'));
  const start_timestamp = '2020-01-01';
  for (const paths of [undefined, ['d'], ['d/a']])
    expect(subjectsIn(await logOf(repository)({ start_timestamp, paths }))).toEqual(['First']);
  expect(await call('git_hotspots', { since: start_timestamp })).toSucceed(/1 d\/a/);
});

test('a move or a copy is remarked on', async () => {
  const repository = server.fresh({ 'lib/a.js': TEXT });
  const { call, commit, git } = repository;
  const log = logOf(repository);
  git('mv', 'lib', 'src');
  expect(await log({ paths: ['src/a.js'] })).toMatch('give the old name');
  commit('Move', {});
  for (const path of ['src', 'src/*.js'])
    expect(await log({ paths: [path] })).toMatch(/before a file moved.*lib\/a.js -> src\/a.js/);
  for (const paths of [['lib'], ['*.js'], ['lib', 'src']])
    expect(await log({ paths })).not.toMatch('moved');
  expect(await log({ paths: ['src'], message: 'First' })).toMatch('If a file moved');
  expect(await call('git_related', { path: 'src' })).toSucceed(/before a file moved/);
  commit('Copy', { 'b.js': TEXT });
  expect(await log({ paths: ['b.js'] })).toMatch('b.js began as a copy of src/a.js');
  expect(await log({ paths: ['src/a.js'] })).not.toMatch('[');
});

test('the side that a merge did not keep is listed and counted', async () => {
  const repository = diverge(server.fresh({ 'a.txt': 'base\n' }));
  const { call, git } = repository;
  git('merge', '-q', '--strategy=ours', '-m', 'Join', 'topic');
  for (const paths of [['.'], ['*.txt'], ['a.txt', 'm.txt']])
    expect(subjectsIn(await logOf(repository)({ paths }))).toEqual([
      'First',
      'On main',
      'On topic',
    ]);
  expect(await call('git_related', { path: 'a.txt' })).toSucceed(/^From 3 commits/);
  expect(await call('git_hotspots', { paths: ['*.txt'] })).toSucceed(/\n3 a.txt/);
});

test('all branches can be searched', async () => {
  const repository = diverge(server.fresh({ 'a.txt': 'base\n' }));
  const log = logOf(repository);
  repository.write({ 'a.txt': 'a stashed topic\n' });
  repository.git('stash', '-m', 'topic');
  for (const input of [{ message: 'topic' }, { changed_text: 'topic' }, { paths: ['t.txt'] }]) {
    expect(await log(input)).toMatch('revision "*" searches all');
    for (const revision of ['*', '--all'])
      expect(subjectsIn(await log({ ...input, revision }))).toEqual(['On topic']);
  }
});

test.each([
  ['main', 'topic'],
  ['topic', 'main'],
])('an edit under the old name is listed, once %s has merged %s', async (into, from) => {
  const repository = server.fresh({ old: TEXT });
  const { commit, git } = repository;
  git('branch', 'topic');
  git('mv', 'old', 'new');
  commit('Move', {});
  git('checkout', '-q', 'topic');
  commit('Edit', { old: `${TEXT}five\n` });
  git('checkout', '-q', into);
  git('merge', '-q', '-m', 'Join', from);
  const subjects = subjectsIn(await logOf(repository)({ paths: ['new'] }));
  expect(subjects).toEqual(expect.arrayContaining(['Edit', 'First', 'Move']));
  expect(await logOf(repository)({ paths: ['new'], max_count: 1 })).toMatch('Test: Join');
});

test.each([true, false])('a merge is named only if it dropped a change: %s', async (drops) => {
  const repository = server.fresh({ 'd/a': TEXT, 'd/b': 'b\n' });
  const { commit, git } = repository;
  const log = logOf(repository);
  git('checkout', '-qb', 'topic');
  commit('Fix', { 'd/a': `fix\n${TEXT}tail\n`, 'd/b': 'fixed\n' });
  git('checkout', '-q', 'main');
  commit('Other', { 'd/a': TEXT.replace('two', '2') });
  git('merge', '-q', '--no-commit', 'topic');
  const lost = { 'd/a': `${TEXT.replace('two', '2')}tail\n`, 'd/b': 'b\n' };
  const merge = commit('Join', drops ? lost : {}).slice(0, 10);
  for (const input of [
    { paths: ['d'] },
    { paths: ['d/b'] },
    { changed_text: 'fix\n' },
    { changed_text: 'fixed', paths: ['d/b'] },
  ])
    expect((await log(input)).includes(`may be gone: ${merge} in d/`)).toBe(drops);
  expect(await log({ changed_text: 'tail' })).not.toMatch('may be gone');
});

test('changed_text finds an edit to a line that keeps the text', async () => {
  const name = 'a.b[0]{1}(c|d)*+?^$\\é';
  const repository = server.fresh({ '.gitattributes': 'lock -diff\n', a: `${name} = 1\nb\n` });
  repository.commit('Raise', { a: `${name} = 2\nb\n` });
  repository.commit('Nearby', { a: `${name} = 2\nc\n` });
  repository.commit('Lock', { lock: `${name}\n` });
  const log = logOf(repository);
  for (const more of [{}, { author: 'test' }, { summary: true }])
    expect(subjectsIn(await log({ changed_text: name, ...more }))).toEqual([
      'First',
      'Lock',
      'Raise',
    ]);
  expect(subjectsIn(await log({ changed_text: 'a.b.0' }))).toEqual([]);
  expect(subjectsIn(await log({ changed_text: '2\nb' }))).toEqual(['Nearby', 'Raise']);
});
