import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';

import Database from 'better-sqlite3';
import { afterStart, call, FIRST_CALLS, race, timeStart } from './measure.ts';
import { node, ourScript, peerScript } from './peers.ts';
import { heading, reportAmount, reportTimes, TWICE } from './report.ts';
import { benchFiles } from './sqlite-files.ts';

const ROWS = 1_000_000;
const HEAVY =
  'SELECT status, customer, count(*), avg(total) FROM orders GROUP BY 1, 2 ORDER BY 4 DESC LIMIT 10';

function makeOrders(path: string): void {
  new Database(path)
    .exec(
      `CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, total REAL, quantity INTEGER, placed TEXT);
       WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${ROWS})
       INSERT INTO orders SELECT i, 'customer ' || (i * 7919 % 5000), iif(i % 3, 'shipped', 'open'),
         (i * 31 % 99991) / 100.0, i % 9 + 1, date('2024-01-01', '+' || (i % 700) || ' days') FROM n`,
    )
    .close();
}

export async function benchSqlite(work: string): Promise<void> {
  const file = (name: string): string => join(work, `${name}.db`);
  makeOrders(file('ours'));
  // One peer switches its file to WAL.
  for (const name of ['tools', 'dbhub']) copyFileSync(file('ours'), file(name));
  const launches = {
    ours: node(ourScript('sqlite'), [
      file('ours'),
      '--files',
      work,
      '--state-dir',
      `${work}/state`,
    ]),
    tools: node(peerScript('mcp-sqlite-tools', 'dist/index.js'), [], { SQLITE_DEFAULT_PATH: work }),
    dbhub: node(peerScript('@bytebase/dbhub', 'dist/index.js'), [
      '--transport',
      'stdio',
      '--dsn',
      `sqlite://${file('dbhub')}`,
    ]),
  };
  heading('SQLite, beside mcp-sqlite-tools and dbhub');
  const bare = new Database(file('ours'), { readonly: true });
  const calls = (query: string): Record<keyof typeof launches, [string, object]> => ({
    ours: ['read_query', { query }],
    tools: ['execute_read_query', { query, database_name: 'tools.db' }],
    dbhub: ['execute_sql', { sql: query }],
  });
  const limitOf = (query: string) => () => JSON.stringify(bare.prepare(query).raw().all());

  const first = calls('SELECT * FROM orders LIMIT 1');
  const starts = await race(30, {
    ours: () => timeStart(launches.ours, ...first.ours),
    tools: () => timeStart(launches.tools, ...first.tools),
    dbhub: () => timeStart(launches.dbhub, ...first.dbhub),
  });
  for (const peer of ['tools', 'dbhub'] as const)
    reportTimes(`Start, to the first answer (${peer})`, { ...starts, peer: starts[peer] }, TWICE);

  for (const count of [1, 500]) {
    const query = `SELECT * FROM orders WHERE id > 1000 LIMIT ${count}`;
    const lengths = { ours: 0, tools: 0, dbhub: 0 };
    const times = await afterStart(launches, (sessions) => {
      const asking = (who: keyof typeof launches) => async (): Promise<void> => {
        const text = await call(sessions[who], ...calls(query)[who]);
        assert(text.includes(`${1000 + count}`));
        lengths[who] = text.length;
      };
      const [ours, tools, dbhub] = [asking('ours'), asking('tools'), asking('dbhub')];
      return race(FIRST_CALLS, { ours, tools, dbhub, limit: limitOf(query) });
    });
    const name = `Read ${count === 1 ? 'one row' : '500 rows'}, beside the faster`;
    reportTimes(name, { ...times, peer: Math.min(times.tools, times.dbhub) }, TWICE);
    const shorter = Math.min(lengths.tools, lengths.dbhub);
    reportAmount('Their text, beside the shorter', 'characters', { ...lengths, peer: shorter });
  }

  // A schema's answers are kept until the next commit, so both cases are timed.
  const other = new Database(file('ours'));
  for (const [tool, own, theirs] of [
    ['list_tables', {}, {}],
    ['describe_table', { table_name: 'orders' }, { table: 'orders' }],
  ] as const) {
    for (const commits of [false, true]) {
      const times = await afterStart({ ours: launches.ours, peer: launches.tools }, (sessions) =>
        race(FIRST_CALLS, {
          ours: async (round) => {
            if (commits) other.pragma(`user_version = ${round}`);
            const start = performance.now();
            await call(sessions.ours, tool, own);
            return performance.now() - start;
          },
          peer: () => call(sessions.peer, tool, { database_name: 'tools.db', ...theirs }),
        }),
      );
      reportTimes(`${tool}, ${commits ? 'after a commit' : 'again'}`, times, TWICE);
    }
  }
  other.close();
  const grouping = await afterStart({ ours: launches.ours }, ({ ours }) =>
    race(7, { ours: () => call(ours, ...calls(HEAVY).ours), limit: limitOf(HEAVY) }),
  );
  reportTimes('Group a million rows', grouping, { within: 1.1 });
  bare.close();

  await benchFiles(work, file('ours'), launches);
}
