import { didYouMean, ToolError } from '@toolyard/kit';
import { remembered } from '../engine/connections.ts';
import type { Connection } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { fold, unquote } from '../sql/names.ts';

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
    connection
      .prepare<[string], Column>(
        'SELECT name, type, "notnull", dflt_value, pk, hidden FROM pragma_table_xinfo(?) WHERE hidden <> 1',
      )
      .all(table),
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
  return remembered(connection, 'foreign keys', () => readForeignKeys(connection));
}

function readForeignKeys(connection: Connection): ForeignKey[] {
  const keys = connection
    .prepare<[], Record<keyof ForeignKey, string>>(
      `SELECT s.name AS "table", k."table" AS parent, k.on_delete, k.on_update,
         json_group_array(k."from" ORDER BY k.seq) AS columns,
         json_group_array(k."to" ORDER BY k.seq) AS parent_columns
       FROM sqlite_schema s, pragma_foreign_key_list(s.name) k
       WHERE s.type = 'table' GROUP BY s.name, k.id ORDER BY s.name, k.id DESC`,
    )
    .all();
  return keys.map(({ table, columns, parent, parent_columns, on_delete, on_update }) => {
    const named: (string | null)[] = JSON.parse(parent_columns);
    // A key that names no columns means the parent's primary key.
    const targets = named.includes(null)
      ? primaryKeyOf(columnsOf(connection, parent))
      : (named as string[]);
    return {
      table,
      columns: JSON.parse(columns),
      parent,
      parent_columns: targets,
      on_delete,
      on_update,
    };
  });
}
