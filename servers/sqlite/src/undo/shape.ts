// A table's shape, and the pieces of SQL that copy and compare its rows exactly.
import { ToolError } from '@toolyard/kit';
import { reused } from '../engine/connections.ts';
import type { Connection } from '../engine/job.ts';
import { type Column, keysFrom, pragmaAbout } from '../schema/tables.ts';
import { fold, quoteName } from '../sql/names.ts';
import type { Shape } from './change.ts';

export const ROWID_NAMES = ['rowid', '_rowid_', 'oid'];

export interface Index {
  name: string;
  unique: number;
  origin: string;
  partial: number;
}

export interface IndexColumn {
  /** Null for an expression, and for the rowid. */
  name: string | null;
  cid: number;
  coll: string;
  key: number;
}

export function sqlOf(connection: Connection, table: string): string | undefined {
  return reused<string>(
    connection,
    "SELECT sql FROM main.sqlite_schema WHERE name = ? COLLATE NOCASE AND type = 'table'",
  )
    .pluck()
    .get(table);
}

/** Generated columns are left out, since SQLite works them out again. */
export function shapeOf(connection: Connection, table: string): Shape {
  const all = pragmaAbout<Column>(connection, 'table_xinfo', table);
  const stored = all.filter(({ hidden }) => hidden === 0).map(({ name }) => name);
  const keyed = (key: Shape['key'], names: string[], collations = ['BINARY']): Shape => ({
    table,
    sql: sqlOf(connection, table) ?? '',
    columns: [...names, ...stored.filter((name) => !names.includes(name))],
    collations,
    key,
    foreignKeys: keysFrom(connection, table),
  });

  const indexes = pragmaAbout<Index>(connection, 'index_list', table);
  const keyIndex = indexes.find(({ origin }) => origin === 'pk');
  const indexed = keyIndex && pragmaAbout<IndexColumn>(connection, 'index_xinfo', keyIndex.name);
  if (indexed?.every(({ cid }) => cid >= 0)) {
    const key = indexed.filter((column) => column.key);
    const names = key.map(({ name }) => name as string);
    return keyed(
      'primary key',
      names,
      key.map(({ coll }) => coll),
    );
  }
  // A primary key that needs no index is the rowid.
  const alias = !keyIndex && all.find(({ pk }) => pk > 0);
  if (alias) return keyed('rowid', [alias.name]);
  const rowid = ROWID_NAMES.find((word) => all.every(({ name }) => fold(name) !== word));
  if (!rowid) throw new CannotKeep(`the columns of ${table} hide all three names of its rowid`);
  return keyed('hidden rowid', [rowid]);
}

/** VACUUM keeps the rowids of a table that has an index. */
export function isRenumberedByVacuum(connection: Connection, { key, table }: Shape): boolean {
  return key === 'hidden rowid' && pragmaAbout(connection, 'index_list', table).length === 0;
}

export class CannotKeep extends ToolError {
  constructor(reason: string) {
    super(`This change cannot be kept for undo: ${reason}.`, {
      hint: 'If the user accepts that it cannot be undone, set skip_undo=true.',
    });
  }
}

export const inMain = (table: string): string => `main.${quoteName(table)}`;

/** Columns of a row of the user's table. */
export function columnsAt(row: string, { columns }: Pick<Shape, 'columns'>): string[] {
  return columns.map((name) => `${row}.${quoteName(name)}`);
}

/** The same columns in a saved row. */
export function slotsAt(row: string, { columns }: Pick<Shape, 'columns'>): string[] {
  return columns.map((_, at) => `${row && `${row}.`}c${at}`);
}

/** A select list for saving values. The plus sign takes away the affinity, which could convert them. */
export function asSlots(values: string[]): string {
  return values.map((value, at) => `+${value} AS c${at}`).join(', ');
}

export function keyOf({ collations }: Shape, values: string[]): string[] {
  return collations.map((collation, at) => `${values[at]} COLLATE ${quoteName(collation)}`);
}

/** `sought` is the side that an index is to find. */
export function sameKey(shape: Shape, sought: string[], given: string[]): string {
  return keyOf(shape, given)
    .map((value, at) => `${sought[at]} = +${value}`)
    .join(' AND ');
}

/** Stricter than IS, for which 1 and 1.0 are the same, and so are 0.0 and -0.0. */
export function sameValues(left: string[], right: string[]): string {
  const tests = left.map((a, at) => {
    const b = right[at];
    const sameSign = `(+${a} IS NOT 0 OR atan2(${a}, -1) = atan2(${b}, -1))`;
    return `(+${a} IS +${b} COLLATE BINARY AND typeof(${a}) = typeof(${b}) AND ${sameSign})`;
  });
  return joinBalanced(tests, ' AND ');
}

/** A plain chain over a wide table would pass SQLite's limit on the depth of an expression. */
export function joinBalanced(terms: string[], operator: string): string {
  if (terms.length <= 50) return `(${terms.join(operator)})`;
  const halves = [terms.slice(0, terms.length >> 1), terms.slice(terms.length >> 1)];
  return `(${halves.map((half) => joinBalanced(half, operator)).join(operator)})`;
}
