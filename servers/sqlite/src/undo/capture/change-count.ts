// Even an EXPLAIN of a write sets changes() to 0, and that write may be about to read it.
import { reused } from '../../engine/connections.ts';
import { CannotKeep } from '../shape.ts';
import { hasRows, uniqueName } from '../workspace.ts';
import type { Bench } from './watch.ts';

const READS_CHANGES = /\bchanges\s*\(/i;
const SCHEMA_READS_CHANGES = ['main', 'temp']
  .map(
    (schema) =>
      `SELECT 1 FROM ${schema}.sqlite_schema WHERE type IN ('trigger', 'view') AND sql LIKE '%changes()%'`,
  )
  .join(' UNION ALL ');

/** Does some work ahead of a statement, which then still sees the count of the one before it. */
export function keepingChangeCount<T>(
  { connection, scratch }: Bench,
  { sql, readsTotal }: { sql: string; readsTotal: boolean },
  work: () => T,
): T {
  const count = reused<number>(connection, 'SELECT changes()').pluck().get();
  const result = work();
  if (count === 0) return result;
  const isRead = READS_CHANGES.test(sql);
  // The only way to set the count is to change that many rows, which total_changes() would show.
  if (isRead && readsTotal) throw new CannotKeep('it reads both changes() and total_changes()');
  if (isRead || (!readsTotal && hasRows(connection, SCHEMA_READS_CHANGES))) {
    const table = `${scratch.schema}.${uniqueName()}`;
    // With no rowid, so that last_insert_rowid() stays.
    connection.exec(`CREATE TABLE ${table} (n PRIMARY KEY) WITHOUT ROWID;
      WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c LIMIT ${count})
      INSERT INTO ${table} SELECT n FROM c`);
  }
  return result;
}
