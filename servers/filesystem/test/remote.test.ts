import { join } from 'node:path';
import {
  CLIENTS,
  connectForTest,
  serveForTest,
  snapshotOf,
  temporaryFolder,
} from '@toolyard/testing';
import { expect, test } from 'vitest';
import { launchOf } from './start.ts';

test.each(CLIENTS)('the roots of a remote %s grant nothing', async (client) => {
  const root = temporaryFolder({ 'a.txt': 'A' });
  const { call } = await connectForTest(launchOf([]), {
    client,
    transport: 'http',
    roots: () => [root],
  });
  expect(await call('read_text_file', { path: join(root, 'a.txt') })).toFailWith(
    'no directory is allowed',
  );
});

test('a caller undoes only their own changes', async () => {
  const root = temporaryFolder();
  const tokens = join(temporaryFolder({ tokens: 'token-one\ntoken-two\n' }), 'tokens');
  const { url } = await serveForTest(launchOf([root, '--token-file', tokens]));
  const one = await connectForTest({ url, token: 'token-one' });
  const two = await connectForTest({ url, token: 'token-two' }, { client: 'sdk2-modern' });
  await one.call('write_file', { path: 'one', content: '1' });
  await two.call('write_file', { path: 'two', content: '2' });
  expect(await one.call('undo', { path: 'two' })).toFailWith('Nothing to undo');
  expect(await one.call('undo')).toSucceed();
  expect(snapshotOf(root)).toEqual({ two: '2' });
});

test('a token file inside an allowed folder is blocked', async () => {
  const root = temporaryFolder({ 'team.txt': 'token-one\n' });
  const launch = launchOf([root, '--allow-credentials', '--token-file', join(root, 'team.txt')]);
  const { call } = await connectForTest(launch, { transport: 'http' });
  expect(await call('read_text_file', { path: 'team.txt' })).toFailWith('Access denied');
  expect(await call('search_content', { path: '.', pattern: 'token' })).toSucceed(/^No matches/);
});
