import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { assertSame, type Dump, differences, dumpOf } from '../models/sqlite-dump.ts';
import type { Server } from '../server.ts';
import type { Site } from '../site.ts';
import { calling, type Job, KILLS, killRepeatedly, oneOf } from './repeat.ts';

export async function killScripts(site: Site): Promise<string> {
  const path = site.path('a.db');
  new Database(path)
    .exec(`CREATE TABLE a (n, pad); CREATE TABLE b (n); INSERT INTO b VALUES (0);
      WITH RECURSIVE r (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r LIMIT 20000) INSERT INTO a SELECT 0, randomblob(200) FROM r`)
    .close();
  let generation = 0;
  const begin = async (): Promise<Job> => {
    const server = await site.start('sqlite', [path]);
    await server.succeed('read_query', { query: 'SELECT 1' });
    return calling(server, 'write_query', {
      query: 'BEGIN; UPDATE a SET n = n + 1, pad = randomblob(200); COMMIT; UPDATE b SET n = n + 1',
    });
  };
  const outcome = await killRepeatedly(site, begin, async () => {
    await site.assertNoProcess();
    const database = new Database(path);
    const found = database
      .prepare("SELECT min(n) || ' ' || max(n) || ' ' || (SELECT n FROM b) FROM a")
      .pluck()
      .get();
    assert.equal(database.pragma('quick_check', { simple: true }), 'ok');
    database.close();
    const state = oneOf(
      found,
      ...([generation, generation + 1].map((n) => `${n} ${n} ${n}`) as [string, string]),
    );
    generation += Number(state === 'new');
    return state;
  });
  await (await site.start('sqlite', [path])).succeed('write_query', {
    query: 'UPDATE b SET n = 0',
  });
  return outcome;
}

const STEPS: [tool: string, args: object][] = [
  ['write_query', { query: 'UPDATE a SET n = n + 1; DELETE FROM a WHERE rowid % 3 = 0' }],
  ['write_query', { query: 'DROP TABLE words; ALTER TABLE a DROP COLUMN pad' }],
  ['import_csv', { path: 'in.csv', table_name: 'loaded' }],
  ['import_csv', { path: 'in.csv', table_name: 'a', append: true }],
];
const MOMENTS = ['step', 'undo', 'redo'] as const;

/** Kills a step, its undo or its redo. The next server must then be able to go both ways. */
export async function killSqlSteps(site: Site): Promise<string> {
  const [path, state] = [site.path('a.db'), site.path('../state')];
  site.write('in.csv', `n,pad\n${'1,some words\n'.repeat(12_000)}`);
  new Database(path)
    .exec(`CREATE VIRTUAL TABLE words USING fts5(a); INSERT INTO words VALUES ('red fox');
      CREATE TABLE a AS WITH RECURSIVE r (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r LIMIT 4000)
      SELECT i AS n, hex(randomblob(50)) AS pad FROM r`)
    .close();
  const original = readFileSync(path);
  const start = (): Promise<Server> =>
    site.start('sqlite', [path, '--files', site.work, '--state-dir', state]);
  const look = (): Dump => {
    const database = new Database(path);
    try {
      return dumpOf(database);
    } finally {
      database.close();
    }
  };
  const before = look();
  const kills = site.rounds(KILLS);
  let interrupted = 0;

  for (let round = 0; round < kills; round++) {
    const [tool, args] = site.random.pick(STEPS);
    const moment = MOMENTS[round % MOMENTS.length];
    writeFileSync(path, original);
    rmSync(state, { recursive: true, force: true });
    const server = await start();
    await server.succeed('read_query', { query: 'SELECT 1' });
    const began = performance.now();
    await server.succeed(tool, args);
    const span = performance.now() - began;
    const after = look();
    if (moment !== 'undo') await server.succeed('undo_write');
    if (moment === 'step') rmSync(join(state, 'sqlite/undo-v1'), { recursive: true });

    const { kill } =
      moment === 'step'
        ? calling(server, tool, args)
        : calling(server, 'undo_write', { redo: moment === 'redo' });
    await sleep(site.random.next() * span * 1.15);
    await kill();
    await site.assertNoProcess();
    const when = `After a kill in the ${moment} of ${JSON.stringify(args)}`;
    const found = look();
    const isInEffect = differences(found, before).length > 0;
    if (isInEffect) assertSame(found, after, when);

    const next = await start();
    const list = await next.succeed('list_writes');
    interrupted += Number(list.includes('interrupted'));
    const id = list.trim().split('\n').at(-1)?.split(' ')[0];
    if (isInEffect) await next.succeed('undo_write', { id });
    assertSame(look(), before, `${when}, and an undo`);
    if (isInEffect || moment !== 'step') {
      await next.succeed('undo_write', { id, redo: true });
      assertSame(look(), after, `${when}, and a redo`);
    }
    // This takes over the lock and the empty journal that the kill may have left.
    await next.succeed('write_query', { query: 'PRAGMA user_version = 1' });
    await next.close();
  }
  rmSync(state, { recursive: true, force: true });
  return `${kills} kills, of which ${interrupted} left an interrupted step`;
}
