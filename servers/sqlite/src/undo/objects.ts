// Reading the schema's objects and AUTOINCREMENT's counters.

import type { Connection } from '../engine/job.ts';
import { type Counter, HEADER_FIELDS, type Header, type SchemaObject } from './change.ts';
import { hashOf } from './hash.ts';
import { sqlOf } from './shape.ts';

export const SEQUENCES = 'sqlite_sequence';

export function objectsOf(
  connection: Connection,
  where = 'true',
  ...values: unknown[]
): SchemaObject[] {
  return connection
    .prepare<unknown[], SchemaObject>(
      `SELECT rowid AS position, type, name, tbl_name AS "table", sql, rootpage > 0 AS isStored
       FROM main.sqlite_schema WHERE ${where} ORDER BY rowid`,
    )
    .all(...values);
}

/** The triggers on some tables, and the virtual tables that may index another's text. */
export function followersOf(connection: Connection, tables: string[]): SchemaObject[] {
  const where = `type = 'trigger' AND tbl_name COLLATE NOCASE IN (SELECT value FROM json_each(?))
    OR type = 'table' AND rootpage = 0 AND sql LIKE '%fts%content%'`;
  return objectsOf(connection, where, JSON.stringify(tables));
}

export function hashOfObject(sql: string): string {
  return hashOf(sql).slice(0, 10);
}

/** What ANALYZE gathers. It is restored where it can be, and never stands in the way of undo. */
export function isStatistics(table: string): boolean {
  return table.startsWith('sqlite_stat');
}

export function countersOf(connection: Connection): Counter[] {
  if (!sqlOf(connection, SEQUENCES)) return [];
  return connection
    .prepare<[], Counter>(
      `SELECT rowid AS position, quote(name) AS name, quote(seq) AS value FROM main.${SEQUENCES}`,
    )
    .all();
}

export function headerOf(connection: Connection): Header {
  const fields = HEADER_FIELDS.map((field) => [field, settingOf(connection, field)]);
  return Object.fromEntries(fields);
}

export function settingOf(connection: Connection, pragma: string): number {
  return connection.pragma(`main.${pragma}`, { simple: true }) as number;
}
