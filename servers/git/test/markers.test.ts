import { expect, test } from 'vitest';
import { start, startDiverged } from './start.ts';

const CONFLICT = ['<<<<<<< HEAD', 'ours', '=======', 'theirs', '>>>>>>> topic', ''].join('\n');
const ALL = { files: ['.'] };

test('markers that a merge left are refused, even a single one', async () => {
  const { call, git, write } = await startDiverged();
  await call('git_merge', { source_branch: 'topic' });
  expect(await call('git_add', ALL)).toFailWith('a.txt: lines 1, 3, 5');
  expect(git('ls-files', '--unmerged')).not.toBe('');
  write({ 'a.txt': 'main\r\n=======\r\ntopic\r\n' });
  expect(await call('git_add', ALL)).toFailWith('a.txt: line 2');
  git('add', '.');
  expect(await call('git_commit', { message: 'Merge' })).toFailWith('a.txt: line 2');
  write({ 'a.txt': 'both\n' });
  await call('git_add', ALL);
  expect(await call('git_commit', { message: 'Merge' })).toSucceed(/committed/);
});

test('in a document with a conflict, only its own markers are named', async () => {
  const doc = (word) => `Install\n=======\n\n\`\`\`\n${CONFLICT}\`\`\`\n\n${word}\n`;
  const { call, git, commit, write } = await start({ 'a.md': doc('base') });
  git('checkout', '-qb', 'topic');
  commit('Topic', { 'a.md': doc('topic') });
  git('checkout', '-q', 'main');
  commit('Main', { 'a.md': doc('main') });
  await call('git_merge', { source_branch: 'topic' });
  expect(await call('git_add', ALL)).toFailWith('a.md: lines 12, 14, 16\n');
  write({ 'a.md': doc('License\n=======') });
  expect(await call('git_add', ALL)).toSucceed('Files staged successfully');
  expect(await call('git_commit', { message: 'Merge' })).toSucceed(/committed/);
});

test('files that rightly hold such lines pass, and others can be let through', async () => {
  const { call, git, write } = await start({
    'fixture.txt': CONFLICT,
    'old.txt': `moved\n${CONFLICT}`,
    '.gitattributes': '*.lock -diff\n*.wide conflict-marker-size=9\n',
  });
  git('mv', 'old.txt', 'new.txt');
  write({
    'fixture.txt': `above\n${CONFLICT.replace('ours', 'mine')}below\n`,
    'a.rst': 'Install\n=======\n',
    'mail.txt': '>>>>>>> quoted\n=======\n',
    'guide.md': `\`\`\`\n${CONFLICT.replace('ours', 'yours')}\`\`\`\n`,
  });
  expect(await call('git_add', ALL)).toSucceed('Files staged successfully');
  expect(await call('git_commit', { message: 'Fine' })).toSucceed(/committed/);

  write({
    'a.lock': `x\n${CONFLICT.replace('ours', '1')}`,
    'a.wide': CONFLICT.replace(/^([<=>])/gm, '$1$1$1'),
  });
  const named = 'a.lock: lines 2, 4, 6\na.wide: lines 1, 3, 5';
  expect(await call('git_add', ALL)).toFailWith(named);
  expect(await call('git_add', { ...ALL, allow_markers: true })).toSucceed(/staged/);
  expect(await call('git_commit', { message: 'Meant' })).toFailWith(named);
  expect(await call('git_commit', { message: 'Meant', allow_markers: true })).toSucceed(
    /committed/,
  );
});
