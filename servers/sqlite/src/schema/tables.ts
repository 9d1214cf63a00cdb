import { didYouMean, ToolError } from '@toolyard/kit';
import { remembered, reused } from '../engine/connections.ts';
import type { Connection } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { fold, quoteName, unquote } from '../sql/names.ts';

export interface Table {
  name: string;
  type: 'table' | 'view' | 'virtual';
}

export interface Column {
  name: string;
  type: string;
  notnull: number;
  dflt_value: string | null;
  /** Its place in the primary key, from 1; else 0. */
  pk: number;
  /** 2 or 3 for a generated column. */
  hidden: number;
}

export interface ForeignKey {
  table: string;
  columns: string[];
  parent: string;
  parent_columns: string[];
  on_delete: string;
  on_update: string;
}

interface KeyColumn extends Pick<ForeignKey, 'table' | 'on_delete' | 'on_update'> {
  id: number;
  from: string;
  to: string | null;
}

const MAX_NAMED_TABLES = 20;

/** The user's tables and views: not SQLite's own, nor those that hold a virtual table's data. */
export function tablesOf(connection: Connection): Table[] {
  return remembered(connection, 'tables', () =>
    connection
      .prepare<[], Table>(
        `SELECT name, type FROM pragma_table_list
       WHERE schema = 'main' AND type <> 'shadow' AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'
       ORDER BY name COLLATE NOCASE`,
      )
      .all(),
  );
}

/** Finds a table however its name is cased or quoted. */
export function tableNamed(connection: Connection, requested: string): Table {
  const tables = tablesOf(connection);
  for (const spelling of [requested, unquote(requested.replace(/^main\./i, ''))]) {
    const table = tables.find(({ name }) => fold(name) === fold(spelling));
    if (table) return table;
  }
  throw unknownTable(connection, requested);
}

export function unknownTable(connection: Connection, requested: string): ToolError {
  const names = tablesOf(connection).map(({ name }) => name);
  const listing =
    names.length > MAX_NAMED_TABLES
      ? 'search_schema finds tables by name.'
      : `The tables are ${names.join(', ')}.`;
  const hint =
    names.length === 0 ? 'The database has no tables.' : (didYouMean(requested, names) ?? listing);
  return new ToolError(`no such table: ${requested}`, { hint });
}

/** Throws for a view of a table that is gone, or a virtual table whose module we lack. */
export function readColumns(connection: Connection, table: string): Column[] {
  return remembered(connection, `columns of ${table}`, () =>
    reused<Column>(
      connection,
      'SELECT name, type, "notnull", dflt_value, pk, hidden FROM pragma_table_xinfo(?) WHERE hidden <> 1',
    ).all(table),
  );
}

/** As `readColumns`, but one broken view must not hide the rest of a schema. */
export function columnsOf(connection: Connection, table: string): Column[] {
  try {
    return readColumns(connection, table);
  } catch (error) {
    if (isAboutStatement(error)) return [];
    throw error;
  }
}

export function primaryKeyOf(columns: Column[]): string[] {
  return columns
    .filter(({ pk }) => pk > 0)
    .sort((a, b) => a.pk - b.pk)
    .map(({ name }) => name);
}

export function foreignKeysOf(connection: Connection): ForeignKey[] {
  return remembered(connection, 'foreign keys', () => keysFromSome(connection, () => true));
}

/** The keys of those tables that pass a test. */
export function keysFromSome(
  connection: Connection,
  isWanted: (table: string) => boolean,
): ForeignKey[] {
  return tablesMentioning(connection, '')
    .filter(isWanted)
    .flatMap((table) => keysFrom(connection, table));
}

export function keysFrom(connection: Connection, table: string): ForeignKey[] {
  const keys = new Map<number, ForeignKey>();
  for (const row of pragmaAbout<KeyColumn>(connection, 'foreign_key_list', table)) {
    const { id, table: parent, on_delete, on_update } = row;
    const key = keys.get(id) ?? {
      table,
      columns: [],
      parent,
      parent_columns: [],
      on_delete,
      on_update,
    };
    keys.set(id, key);
    key.columns.push(row.from);
    // A key that names no columns means the parent's primary key.
    if (row.to === null) key.parent_columns = primaryKeyOf(columnsOf(connection, parent));
    else key.parent_columns.push(row.to);
  }
  return [...keys.values()].reverse();
}

/** The keys that point at a table, from at most so many tables. */
export function keysTo(connection: Connection, parent: string, maxTables = Infinity): ForeignKey[] {
  const found: ForeignKey[][] = [];
  // A quotation mark in the name may be doubled in the SQL.
  for (const table of tablesMentioning(connection, parent.replace(/["'`].*/s, ''))) {
    const keys = keysFrom(connection, table).filter((key) => fold(key.parent) === fold(parent));
    if (keys.length > 0 && found.push(keys) === maxTables) break;
  }
  return found.flat();
}

/** Runs a pragma about a table or an index of the user's file, and never of a temporary one. */
export function pragmaAbout<Row>(connection: Connection, pragma: string, name: string): Row[] {
  return connection.pragma(`main.${pragma}(${quoteName(name)})`) as Row[];
}

/** The tables with a foreign key and some text after it. This spares asking every table. */
function tablesMentioning(connection: Connection, text: string): string[] {
  return reused<string>(
    connection,
    `SELECT name FROM main.sqlite_schema WHERE type = 'table' AND rootpage > 0
         AND lower(sql) GLOB '*references*' || ? || '*' ORDER BY name`,
  )
    .pluck()
    .all(fold(text).replace(/[[*?]/g, '[$&]'));
}
