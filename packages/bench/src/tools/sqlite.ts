import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { node, ourScript } from '../peers.ts';
import type { Stage } from './case.ts';

/** At size 1: a chain of 20 tables, a table of 10,000 rows, and a CSV file of 2,000. */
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
  const vacant = (name: string): string => {
    rmSync(join(root, name), { force: true });
    return name;
  };
  return {
    launch: node(ourScript('sqlite'), [join(root, 'a.db'), '--files', root]),
    [Symbol.dispose]: () => {},
    cases: {
      describe_schema: () => ({}),
      list_tables: () => ({}),
      describe_table: () => ({ table_name: 't3' }),
      search_schema: () => ({ text: 'city' }),
      find_join_path: () => ({ from_table: 't0', to_table: `t${last}` }),
      profile_table: () => ({ table_name: 't0' }),
      read_query: () => ({ query: 'SELECT city, sum(amount) FROM t0 GROUP BY 1' }),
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
      export_query: () => ({ query: 'SELECT * FROM t0', path: vacant('out.csv') }),
      backup_database: () => ({ path: vacant('b.db') }),
      append_insight: (round) => ({ insight: `Finding ${round}` }),
    },
  };
}
