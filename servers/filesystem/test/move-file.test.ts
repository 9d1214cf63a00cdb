import { symlinkSync } from 'node:fs';
import { snapshotOf } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { start } from './start.ts';

test.each(['move_file', 'copy_file'])('%s never overwrites, even in a race', async (tool) => {
  const { call, root, at } = await start({ a: 'A', b: 'B', 'd/x': 'X', 'empty/': '' });
  symlinkSync('nowhere', at('dangling'));
  const before = snapshotOf(root);
  for (const [source, destination] of [
    ['a', 'b'],
    ['a', 'a'],
    ['d', 'empty'],
    ['a', 'dangling'],
  ]) {
    expect(await call(tool, { source, destination })).toFailWith('already exists');
  }
  expect(await call(tool, { source: 'd', destination: 'd/inner' })).toFailWith('inside');
  expect(await call(tool, { source: 'none', destination: 'c' })).toFailWith('No such file');
  expect(snapshotOf(root)).toEqual(before);

  const outcomes = await Promise.all(
    ['a', 'b'].map((source) => call(tool, { source, destination: 'c' })),
  );
  expect(outcomes.map(({ isError }) => isError)).toEqual([false, true]);
  expect(snapshotOf(root)).toMatchObject({ b: 'B', c: 'A' });
});

test('a link is moved, and copied inside a folder, as a link', async () => {
  const { call, root, at } = await start({ 'd/a': 'A' });
  symlinkSync('a', at('d/link'));
  await call('move_file', { source: 'd/link', destination: 'd/Link' });
  await call('copy_file', { source: 'd', destination: 'e' });
  expect(snapshotOf(root)).toEqual({
    'd/': '',
    'd/a': 'A',
    'd/Link': '-> a',
    'e/': '',
    'e/a': 'A',
    'e/Link': '-> a',
  });
});

test.each(['move_file', 'copy_file'])(
  "%s to a folder says to add the file's name",
  async (tool) => {
    const { call, at } = await start({ 'a.txt': 'A', 'docs/b.txt': 'B' });
    const to = (destination) => call(tool, { source: 'a.txt', destination });
    expect(await to('docs')).toFailWith(`add the file's name: ${at('docs/a.txt')}`);
    expect(await to('new/')).toFailWith("add the file's name: new/a.txt");
  },
);
