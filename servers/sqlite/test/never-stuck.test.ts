import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectForTest } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { ENDLESS, launchOf, PETS, start } from './start.ts';

const FOREVER = `${ENDLESS} SELECT count(*) FROM n`;
/** Writes more than the page cache holds, and then never ends. */
const LONG_WRITE = `DELETE FROM pets; CREATE TABLE big AS ${ENDLESS} SELECT zeroblob(4000) FROM n LIMIT 10000; ${FOREVER}`;

const processes = () =>
  execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'));
const childrenOf = (parent) =>
  processes()
    .filter(([, ppid]) => Number(ppid) === parent)
    .map(([pid]) => pid);

test('an endless query stops at the deadline, and others are answered meanwhile and after', async () => {
  const { read } = await start(PETS, { args: ['--timeout', '3'] });
  const endless = read(FOREVER);
  expect(await Promise.race([endless, read('SELECT 1')])).toSucceed();
  expect(await endless).toFailWith('Timed out');
  expect(await read('SELECT 2')).toSucceed();
});

test('a cancelled write leaves the file whole at once, and frees it for the next', async () => {
  const { call, write, stored, path } = await start();
  const controller = new AbortController();
  const writing = call('write_query', { query: LONG_WRITE }, { signal: controller.signal }).catch(
    () => {},
  );
  await expect.poll(() => statSync(path).size).toBeGreaterThan(1_000_000);
  controller.abort();
  await writing;
  await expect.poll(() => existsSync(`${path}-journal`)).toBe(false);
  expect(await write("INSERT INTO owners (name) VALUES ('Cy')")).toSucceed();
  expect(stored('SELECT count(*) FROM pets')).toEqual([[3]]);
});

test.runIf(process.platform !== 'win32')(
  'no child outlives a killed server, and its write is not kept',
  async () => {
    const { read, pid } = await start();
    const calls = Promise.allSettled([read(FOREVER), sleep(500).then(() => read('SELECT 1'))]);
    const other = await start();
    const writing = other.write(LONG_WRITE).catch(() => {});
    await expect.poll(() => statSync(other.path).size).toBeGreaterThan(1_000_000);
    await expect.poll(() => childrenOf(pid)).toHaveLength(2);
    const children = [...childrenOf(pid), ...childrenOf(other.pid)];
    for (const server of [pid, other.pid]) process.kill(server, 'SIGKILL');
    await Promise.all([calls, writing]);
    await expect.poll(() => processes().filter(([id]) => children.includes(id))).toEqual([]);

    const { call } = await connectForTest(launchOf([other.path]));
    expect(
      await call('read_query', {
        query: 'SELECT count(*), (SELECT * FROM pragma_integrity_check) FROM pets',
      }),
    ).toSucceed(/\[\[3,"ok"\]\]/);
  },
);

test.runIf(process.platform !== 'win32')('a child that dies fails its own call only', async () => {
  const { read, pid } = await start();
  await read('SELECT 1');
  const endless = read(FOREVER);
  await sleep(100);
  process.kill(Number(childrenOf(pid)[0]), 'SIGKILL');
  expect(await endless).toFailWith('SQL process ended');
  expect(await read('SELECT 1')).toSucceed();
});

test('many calls at once all land', async () => {
  const { write, read, stored } = await start('CREATE TABLE t (n); INSERT INTO t VALUES (0)');
  const calls = Array.from({ length: 40 }, (_, n) =>
    n % 2 ? write('UPDATE t SET n = n + 1') : read('SELECT n FROM t'),
  );
  for (const outcome of await Promise.all(calls)) expect(outcome).toSucceed();
  expect(stored('SELECT n FROM t')).toEqual([[20]]);
});
