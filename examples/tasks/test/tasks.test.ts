import { join } from 'node:path';
import { temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { start } from './start.ts';

test('a task is open until it is completed, and outlives the server', async () => {
  const args = ['--file', join(temporaryFolder(), 'tasks.json')];
  const first = await start(args);
  await first.call('add_task', { title: 'Water the plants' });

  const { call } = await start(args);
  expect(await call('list_tasks')).toSucceed('1. Water the plants');
  expect(await call('complete_task', { id: 2 })).toFailWith('There is no task 2');
  expect(await call('complete_task', { id: 1 })).toSucceed();
  expect(await call('list_tasks')).toSucceed('Nothing to do.');
});
