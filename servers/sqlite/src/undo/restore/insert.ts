import { ChangedSince } from '@toolyard/history';
import { errorCode } from '@toolyard/host';
import type { Connection } from '../../engine/job.ts';
import { quoteName } from '../../sql/names.ts';
import type { Value } from '../../sql/values.ts';
import type { Shape } from '../change.ts';
import { inMain } from '../shape.ts';
import { nameRow } from './refusals.ts';

export function isConstraintError(error: unknown): error is Error {
  return errorCode(error)?.startsWith('SQLITE_CONSTRAINT') ?? false;
}

/** Inserts saved rows. OR ABORT keeps a table's own ON CONFLICT from pushing out a later row. */
export function insertSaved(connection: Connection, shape: Shape, saved: string): void {
  const insert = `INSERT OR ABORT INTO ${inMain(shape.table)} (${shape.columns.map(quoteName)}) SELECT * FROM ${saved}`;
  try {
    connection.exec(insert);
  } catch (error) {
    if (!isConstraintError(error)) throw error;
    const row = firstRefused(connection, insert, saved);
    throw new ChangedSince(
      `${nameRow(shape, row)} would clash with a later change (${error.message})`,
    );
  }
}

/** SQLite does not say which row broke a constraint. The caller rolls these inserts back. */
function firstRefused(connection: Connection, insert: string, saved: string): Value[] {
  const insertOne = connection.prepare(`${insert} WHERE rowid = ?`);
  const isRefused = (rowid: unknown): boolean => {
    try {
      insertOne.run(rowid);
      return false;
    } catch {
      return true;
    }
  };
  const rowid = connection.prepare(`SELECT rowid FROM ${saved}`).pluck().all().find(isRefused);
  return (
    connection
      .prepare<[unknown], Value[]>(`SELECT * FROM ${saved} WHERE rowid = ?`)
      .raw()
      .safeIntegers()
      .get(rowid) ?? []
  );
}
