// Undo writes the schema's rows itself. That restores their text exactly, also where this build of
// SQLite would not accept it as a statement, and serves tables that only SQLite may make.
import { ChangedSince } from '@toolyard/history';
import { errorCode } from '@toolyard/host';
import type { Connection } from '../../engine/job.ts';
import type { SchemaObject } from '../change.ts';
import { objectsOf, settingOf } from '../objects.ts';

/** Also makes other connections read the schema again. */
export function editSchema(connection: Connection, edit: () => void): void {
  connection.pragma('writable_schema = ON');
  edit();
  connection.pragma(`main.schema_version = ${settingOf(connection, 'schema_version') + 1}`);
  loadWithoutTriggers(connection);
}

/** Has this connection read the schema while the triggers are out of it, so that none fires. */
export function loadWithoutTriggers(connection: Connection): void {
  connection.pragma('writable_schema = ON');
  const triggers = objectsOf(connection, "type = 'trigger'");
  connection.exec("DELETE FROM main.sqlite_schema WHERE type = 'trigger'");
  loadSchema(connection);
  connection.pragma('writable_schema = ON');
  for (const trigger of triggers) insertObject(connection, trigger, trigger.position, 0);
  connection.pragma('writable_schema = OFF');
}

/** SQLite checks each object as it reads it. */
export function loadSchema(connection: Connection): void {
  try {
    connection.exec('PRAGMA writable_schema = RESET; SELECT 1 FROM main.sqlite_schema LIMIT 1');
  } catch (error) {
    if (errorCode(error) !== 'SQLITE_CORRUPT') throw error;
    throw new ChangedSince(
      `the schema has changed since, and would not fit (${(error as Error).message})`,
    );
  }
}

/** Returns its position, which is the last if none is given. */
export function insertObject(
  connection: Connection,
  { type, name, table, sql }: SchemaObject,
  position: number | null,
  rootPage: number,
): number {
  const insert =
    'INSERT INTO main.sqlite_schema (rowid, type, name, tbl_name, rootpage, sql) VALUES (?, ?, ?, ?, ?, ?)';
  return Number(
    connection.prepare(insert).run(position, type, name, table, rootPage, sql).lastInsertRowid,
  );
}

export function rewriteObject(
  connection: Connection,
  position: number,
  object: Omit<SchemaObject, 'position' | 'isStored'>,
): void {
  connection
    .prepare(
      'UPDATE main.sqlite_schema SET type = ?, name = ?, tbl_name = ?, sql = ? WHERE rowid = ?',
    )
    .run(object.type, object.name, object.table, object.sql, position);
}
