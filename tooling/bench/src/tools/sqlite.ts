import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { node, ourScript, peerScript } from '../peers.ts';
import type { Stage } from './case.ts';

/** At size 1: a chain of 20 tables, a table of 10,000 rows, and CSV and JSON files of 2,000. */
export function sqlite(root: string, size: number): Stage {
  const last = 20 * size;
  const tables = Array.from(
    { length: last },
    (_, n) => `CREATE TABLE t${n + 1} (id INTEGER PRIMARY KEY, email, parent REFERENCES t${n});`,
  );
  new Database(join(root, 'a.db'))
    .exec(`BEGIN; CREATE TABLE t0 (id INTEGER PRIMARY KEY, city TEXT, amount REAL); ${tables.join('')}
      WITH RECURSIVE r (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r LIMIT ${10_000 * size}) INSERT INTO t0 SELECT i, 'City ' || (i * 7 % 83), i / 8.0 FROM r; COMMIT`)
    .close();
  writeFileSync(
    join(root, 'in.csv'),
    `no;day;amount\n${Array.from({ length: 2000 * size }, (_, n) => `${n};${13 + (n % 15)}.03.2026;${n},50\n`).join('')}`,
  );
  const records = Array.from({ length: 2000 * size }, (_, n) => ({
    no: n,
    city: `City ${n % 83}`,
    amount: n / 8,
  }));
  writeFileSync(join(root, 'in.json'), JSON.stringify(records));
  // The peer switches its file to WAL.
  copyFileSync(join(root, 'a.db'), join(root, 'peer.db'));
  const database_name = 'peer.db';
  let serial = 0;
  const vacant = (name: string): string => {
    rmSync(join(root, name), { force: true });
    return name;
  };
  return {
    launch: node(ourScript('sqlite'), [
      join(root, 'a.db'),
      '--files',
      root,
      '--state-dir',
      `${root}-state`,
    ]),
    peer: node(peerScript('mcp-sqlite-tools', 'dist/index.js'), [], { SQLITE_DEFAULT_PATH: root }),
    peerCalls: {
      describe_schema: () => ['export_schema', { database_name }],
      list_tables: () => ['list_tables', { database_name }],
      describe_table: () => ['describe_table', { database_name, table: 't3' }],
      read_query: ({ query }) => ['execute_read_query', { database_name, query }],
      write_query: ({ query }) => ['execute_write_query', { database_name, query }],
      create_table: () => [
        'execute_schema_query',
        { database_name, query: `CREATE TABLE made${serial++} (a)` },
      ],
      import_csv: () => [
        'import_csv',
        {
          database_name,
          table: `loaded${serial++}`,
          file_path: join(root, 'in.csv'),
          delimiter: ';',
        },
      ],
      export_query: ({ query }) => [
        'export_csv',
        { database_name, query, file_path: join(root, 'out.csv') },
      ],
      backup_database: () => [
        'backup_database',
        { source_database_name: database_name, backup_path: join(root, 'b.db') },
      ],
    },
    [Symbol.dispose]: () => {},
    cases: {
      describe_schema: () => ({}),
      list_tables: () => ({}),
      describe_table: () => ({ table_name: 't3' }),
      search_schema: () => ({ text: 'city' }),
      find_join_path: () => ({ from_table: 't0', to_table: `t${last}` }),
      profile_table: () => ({ table_name: 't0' }),
      read_query: () => ({ query: 'SELECT city, sum(amount) FROM t0 GROUP BY 1' }),
      chart_query: () => ({ query: 'SELECT city, sum(amount) FROM t0 GROUP BY 1 LIMIT 20' }),
      explain_query: () => ({ query: 'SELECT * FROM t1 JOIN t0 ON t0.id = parent' }),
      write_query: () => ({ query: 'UPDATE t0 SET amount = amount + 1 WHERE id % 10 = 0' }),
      create_table: async (_, call) => {
        await call('write_query', { query: 'DROP TABLE IF EXISTS made' });
        return { query: 'CREATE TABLE made (a)' };
      },
      import_csv: async (_, call) => {
        await call('write_query', { query: 'DROP TABLE IF EXISTS loaded' });
        return { path: 'in.csv', table_name: 'loaded' };
      },
      import_table: async (_, call) => {
        await call('write_query', { query: 'DROP TABLE IF EXISTS parsed' });
        return { path: 'in.json', table_name: 'parsed' };
      },
      export_query: () => ({ query: 'SELECT * FROM t0', path: vacant('out.csv') }),
      backup_database: () => ({ path: vacant('b.db') }),
      list_writes: () => ({}),
      undo_write: async (_, call) => {
        await call('write_query', { query: 'UPDATE t0 SET amount = amount + 1 WHERE id % 10 = 0' });
        return {};
      },
      append_insight: (round) => ({ insight: `Finding ${round}` }),
    },
  };
}
