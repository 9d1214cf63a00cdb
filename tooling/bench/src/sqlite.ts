import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Launch } from '@toolyard/probe';
import Database from 'better-sqlite3';
import { call, open, race, timeStart } from './measure.ts';
import { node, ourScript, peerScript } from './peers.ts';
import { heading, reportAmount, reportTimes } from './report.ts';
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
  const starts = await race(30, {
    ours: () => timeStart(launches.ours),
    tools: () => timeStart(launches.tools),
    dbhub: () => timeStart(launches.dbhub),
  });
  reportTimes(
    'Start, beside mcp-sqlite-tools',
    { ours: starts.ours, peer: starts.tools },
    { faster: 1 },
  );
  reportTimes('Start, beside dbhub', { ours: starts.ours, peer: starts.dbhub }, { faster: 3 });

  const first = await race(30, { ours: () => timeFirstQuery(launches.ours) });
  reportAmount('From the tool list to the first answer', 'ms', first, 20);

  const [ours, tools, dbhub] = [
    await open(launches.ours),
    await open(launches.tools),
    await open(launches.dbhub),
  ];
  const bare = new Database(file('ours'), { readonly: true });
  const asking = (query: string) => ({
    ours: () => call(ours, 'read_query', { query }),
    tools: () => call(tools, 'execute_read_query', { query, database_name: 'tools.db' }),
    dbhub: () => call(dbhub, 'execute_sql', { sql: query }),
    limit: () => JSON.stringify(bare.prepare(query).raw().all()),
  });
  for (const count of [1, 500]) {
    const ask = asking(`SELECT * FROM orders WHERE id > 1000 LIMIT ${count}`);
    const texts = await Promise.all([ask.ours(), ask.tools(), ask.dbhub()]);
    for (const text of texts) assert(text.includes(`${1000 + count}`), text.slice(0, 300));
    const times = await race(1000, ask);
    const peer = Math.min(times.tools, times.dbhub);
    reportTimes(
      `Read ${count === 1 ? 'one row' : '500 rows'}, beside the faster`,
      { ...times, peer },
      count > 1 ? { faster: 2 } : undefined,
    );
    const [own = 0, ...others] = texts.map(({ length }) => length);
    const shortest = Math.min(...others);
    if (count > 1)
      reportAmount(
        'Their text, beside the shorter',
        'characters',
        { ours: own, peer: shortest },
        Math.floor(shortest * 0.4),
      );
  }
  // A schema's answers are kept until the next commit, so both cases are timed.
  const other = new Database(file('ours'));
  for (const [name, own, theirs] of [
    ['list_tables', {}, {}],
    ['describe_table', { table_name: 'orders' }, { table: 'orders' }],
  ] as const) {
    const peer = () => call(tools, name, { database_name: 'tools.db', ...theirs });
    const again = () => call(ours, name, own);
    const afterCommit = async (round: number): Promise<number> => {
      other.pragma(`user_version = ${round}`);
      const start = performance.now();
      await again();
      return performance.now() - start;
    };
    reportTimes(`${name}, again`, await race(1000, { ours: again, peer }), { faster: 2 });
    reportTimes(`${name}, after a commit`, await race(100, { ours: afterCommit, peer }));
  }
  other.close();
  const heavy = asking(HEAVY);
  reportTimes('Group a million rows', await race(7, { ours: heavy.ours, limit: heavy.limit }), {
    within: 1.1,
  });
  bare.close();
  await Promise.all([ours, tools, dbhub].map((session) => session.close()));

  await benchFiles(work, file('ours'), launches);
}

async function timeFirstQuery(launch: Launch): Promise<number> {
  const session = await open(launch);
  await session.request('tools/list');
  const start = performance.now();
  await call(session, 'read_query', { query: 'SELECT * FROM orders LIMIT 1' });
  const elapsed = performance.now() - start;
  await session.close();
  return elapsed;
}
