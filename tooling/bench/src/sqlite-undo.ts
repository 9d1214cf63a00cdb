import { join } from 'node:path';
import Database from 'better-sqlite3';
import { call, open, race } from './measure.ts';
import { node, ourScript } from './peers.ts';
import { heading, reportAmount, reportTimes } from './report.ts';

const MANY = 100_000;
const INSERT = `INSERT INTO orders SELECT id + ${MANY}, customer, total FROM orders WHERE id <= ${MANY}`;
const DELETE = `DELETE FROM orders WHERE id > ${MANY}`;

/** What recording a write costs, beside the same write with `skip_undo`. */
export async function benchSqliteUndo(work: string): Promise<void> {
  const path = join(work, 'large.db');
  const other = new Database(path).exec(`
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, total REAL);
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${MANY})
    INSERT INTO orders SELECT i, 'customer ' || (i * 7919 % 5000), i / 100.0 FROM n;
    CREATE TABLE scans AS SELECT zeroblob(1000000) FROM orders LIMIT 1000`);
  const session = await open(node(ourScript('sqlite'), [path, '--state-dir', join(work, 'state')]));
  const compare = (rounds: number, query: string, setUp = '') => {
    const writing = (skip_undo: boolean) => async (): Promise<number> => {
      other.exec(setUp);
      const start = performance.now();
      await call(session, 'write_query', { query, skip_undo });
      return performance.now() - start;
    };
    return race(rounds, { ours: writing(false), limit: writing(true) });
  };

  heading('SQL undo in a database of 1 GB, beside skip_undo');
  const one = await compare(200, 'UPDATE orders SET total = total + 1 WHERE id = 77');
  reportTimes('Update one row', one);
  reportAmount('What undo adds to it', 'µs', { ours: (one.ours - one.limit) * 1000 }, 3000);
  for (const [verb, query, setUp] of [
    ['Update', 'UPDATE orders SET total = total + 1', ''],
    ['Insert', INSERT, DELETE],
    ['Delete', DELETE, `${DELETE}; ${INSERT}`],
  ] as const)
    reportTimes(`${verb} 100,000 rows`, await compare(9, query, setUp), { within: 2 });
  other.close();
  await session.close();
}
