import assert from 'node:assert/strict';
import Database from 'better-sqlite3';
import type { Site } from '../site.ts';

import { calling, type Job, killRepeatedly, oneOf } from './repeat.ts';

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
