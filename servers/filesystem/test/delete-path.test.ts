import { symlinkSync } from 'node:fs';
import { snapshotOf, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { start } from './start.ts';

test('takes a link and not its target, a full folder only if told, and never the allowed folder', async () => {
  const outside = temporaryFolder({ keep: 'K' });
  const { call, root, at } = await start({ 'd/a': 'A' });
  symlinkSync(outside, at('link'));
  symlinkSync(outside, at('d/link'));
  expect(await call('delete_path', { path: 'd' })).toFailWith('recursive=true');
  for (const path of ['.', '', root])
    expect(await call('delete_path', { path, recursive: true })).toFailWith('must stay');
  expect(await call('delete_path', { path: 'link/' })).toSucceed();
  expect(await call('delete_path', { path: 'd', recursive: true, skipUndo: true })).toSucceed();
  expect(snapshotOf(root)).toEqual({});
  expect(snapshotOf(outside)).toEqual({ keep: 'K' });
});
