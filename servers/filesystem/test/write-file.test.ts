import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { start } from './start.ts';

test('a file with mode 0444 is refused, even for root', async () => {
  const { call, edit, read, at } = await start({ f: 'a' });
  chmodSync(at('f'), 0o444);
  for (const tool of ['write_file', 'append_file'])
    expect(await call(tool, { path: 'f', content: 'b' })).toFailWith('read-only');
  expect(await edit('f', 'a', 'b')).toFailWith('read-only');
  expect(read('f')).toBe('a');
});

test('writes 11 MB, the longest name, and another encoding', async () => {
  const { call, read } = await start();
  const [path, content] = ['n'.repeat(255), 'é'.repeat(5_600_000)];
  expect(await call('write_file', { path, content })).toSucceed();
  expect(read(path) === content).toBe(true);
  await call('write_file', { path, content: 'é€', encoding: 'windows-1252' });
  expect(read(path, 'hex')).toBe('e980');
});

test('says what is in the way', async () => {
  const { call } = await start({ 'd/': '', f: '' });
  expect(await call('write_file', { path: 'd', content: '' })).toFailWith('is a directory');
  expect(await call('write_file', { path: 'no/f', content: '' })).toFailWith('parent directory');
  expect(await call('write_file', { path: 'f/g', content: '' })).toFailWith('not a directory');
  expect(await call('create_directory', { path: 'f' })).toFailWith('is not a directory');
});
