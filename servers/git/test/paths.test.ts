import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { start } from './start.ts';

const NAMES = [
  'a.py',
  'src/b.py',
  'src/deep/c.py',
  'src/d.ts',
  'app/[id]/page.ts',
  'app/i/page.ts',
];
const filesWith = (text) => Object.fromEntries(NAMES.map((name) => [name, text]));
const named = ({ text }) => NAMES.filter((name) => text.includes(name));

test('every tool reads paths alike', async () => {
  const { call, write, git } = await start(filesWith('one\n'));
  write(filesWith('two\n'));
  for (const [path, expected] of [
    ['*.py', NAMES.slice(0, 3)],
    ['src/**/*.py', NAMES.slice(1, 3)],
    ['src/*.{py,ts}', ['src/b.py', 'src/d.ts']],
    ['s*', NAMES.slice(1, 4)],
    ['app/[id]', ['app/[id]/page.ts']],
    ['app/[id]/*.ts', ['app/[id]/page.ts']],
  ]) {
    const paths = [path];
    expect(named(await call('git_diff_unstaged', { paths, summary: true }))).toEqual(expected);
    expect(named(await call('git_grep', { paths, pattern: 'one', revision: 'HEAD' }))).toEqual(
      expected,
    );
    expect(named(await call('git_log', { paths, summary: true }))).toEqual(expected);
    expect(named(await call('git_show', { paths }))).toEqual(expected);
    expect(named(await call('git_hotspots', { paths }))).toEqual(expected);
    await call('git_add', { files: paths });
    expect(named({ text: git('diff', '--cached', '--name-only') })).toEqual(expected);
    await call('git_reset', { paths });
    expect(git('diff', '--cached')).toBe('');
  }
});

test('a name that only the index or history has is literal', async () => {
  const { call, commit, write, git, root } = await start({
    '[ab].txt': 'x\n',
    'a.txt': 'a\n',
    'old.c': 'c\n',
  });
  rmSync(join(root, '[ab].txt'));
  rmSync(join(root, 'old.c'));
  write({ 'a.txt': 'b\n' });
  await call('git_add', { files: ['[ab].txt'] });
  expect(git('diff', '--cached', '--name-only')).toBe('[ab].txt');
  commit('Remove', {});
  commit('Later', { 'a.txt': 'c\n' });
  for (const path of ['[ab].txt', '*.c']) {
    expect(await call('git_log', { paths: [path], oneline: true })).toSucceed(
      /^.*\n.*Remove\n.*First(\n\n\[Commits from before.*)?$/,
    );
  }
  expect(
    await call('git_diff', { target: 'HEAD~2', paths: ['[ab].txt'], summary: true }),
  ).toSucceed(/1 file changed, \+0 -1$/);
});

test('a path that matches nothing is named, and an unchanged one is not', async () => {
  const { call, write, git } = await start({ 'a.py': 'a\n' });
  write({ 'new.txt': 'a\n' });
  const paths = ['a.py', '*.py', '*.rs', 'typo', 'new.txt'];
  for (const tool of [
    'git_diff_unstaged',
    'git_diff_staged',
    'git_log',
    'git_show',
    'git_hotspots',
  ]) {
    expect(await call(tool, { paths })).toSucceed(
      /\[No tracked file matches \*\.rs, typo, new\.txt( at that revision)?\.\]/,
    );
  }
  expect(await call('git_grep', { paths, pattern: 'a' })).toSucceed(/^a\.py:1:a\n\n\[No tracked/);
  expect(await call('git_add', { files: ['new.txt', '*.rs'] })).toFailWith('No file matches *.rs');
  expect(await call('git_add', { files: ['new.txt', 'typo'] })).toFailWith(
    "pathspec 'typo' did not match",
  );
  expect(git('diff', '--cached')).toBe('');
});
