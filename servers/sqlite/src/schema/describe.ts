import type { Connection, Job } from '../engine/job.ts';
import { fold } from '../sql/names.ts';
import {
  type Column,
  type ForeignKey,
  foreignKeysOf,
  primaryKeyOf,
  readColumns,
  type Table,
  tableNamed,
} from './tables.ts';

interface Index {
  name: string;
  unique: boolean;
  columns: string[];
  /** Only where the columns do not tell all: a partial index, or one on an expression. */
  sql?: string;
}

export interface TableDescription extends Table {
  columns: (Omit<Column, 'hidden'> & { generated?: boolean })[];
  primary_key: string[];
  indexes: Index[];
  triggers: { name: string; sql?: string }[];
  foreign_keys: ForeignKey[];
  referenced_by: ForeignKey[];
  sql?: string;
  notice?: string;
}

const NOTICE_ROOM = 300;
const LISTS = ['columns', 'indexes', 'triggers', 'foreign_keys', 'referenced_by'] as const;

export function describeTable(job: Job, { table_name }: { table_name: string }): TableDescription {
  const connection = job.reader();
  const table = tableNamed(connection, table_name);
  const columns = readColumns(connection, table.name);
  const keys = foreignKeysOf(connection);
  const definitions = connection
    .prepare<[string], { type: string; name: string; sql: string }>(
      'SELECT type, name, sql FROM sqlite_schema WHERE tbl_name = ? COLLATE NOCASE',
    )
    .all(table.name);
  const sqlOf = (wanted: string): string | undefined =>
    definitions.find(({ type, name }) => type !== 'trigger' && name === wanted)?.sql;

  const description: TableDescription = {
    ...table,
    columns: columns.map(({ hidden, ...column }) => ({
      ...column,
      ...(hidden > 0 && { generated: true }),
    })),
    primary_key: primaryKeyOf(columns),
    indexes: indexesOf(connection, table.name, sqlOf),
    triggers: definitions
      .filter(({ type }) => type === 'trigger')
      .map(({ name, sql }) => ({ name, sql })),
    foreign_keys: keys.filter((key) => key.table === table.name),
    referenced_by: keys.filter(({ parent }) => fold(parent) === fold(table.name)),
    sql: sqlOf(table.name),
  };
  return JSON.stringify(description).length <= job.budget
    ? description
    : shorten(description, job.budget);
}

function indexesOf(
  connection: Connection,
  table: string,
  sqlOf: (name: string) => string | undefined,
): Index[] {
  const columnsOf = connection
    .prepare<[string], string | null>('SELECT name FROM pragma_index_info(?)')
    .pluck();
  return connection
    .prepare<[string], { name: string; unique: number; partial: number }>(
      'SELECT * FROM pragma_index_list(?) ORDER BY name',
    )
    .all(table)
    .map(({ name, unique, partial }) => {
      const columns = columnsOf.all(name);
      const more = (partial === 1 || columns.includes(null)) && { sql: sqlOf(name) };
      return {
        name,
        unique: unique === 1,
        columns: columns.map((column) => column ?? '(expression)'),
        ...more,
      };
    });
}

/** Drops the SQL, and then the end of whichever list is longest, until the rest fits. */
function shorten({ sql: _, ...whole }: TableDescription, budget: number): TableDescription {
  const short = { ...whole, triggers: whole.triggers.map(({ name }) => ({ name })) };
  const sizeOf = (value: unknown): number => JSON.stringify(value).length;
  while (sizeOf(short) > budget - NOTICE_ROOM && LISTS.some((list) => short[list].length > 0)) {
    const longest = LISTS.reduce((a, b) => (sizeOf(short[b]) > sizeOf(short[a]) ? b : a));
    Object.assign(short, {
      [longest]: short[longest].slice(0, Math.floor(short[longest].length * 0.9)),
    });
  }
  const cut = LISTS.filter((list) => short[list].length < whole[list].length);
  const lost = [
    'no SQL',
    ...cut.map((list) => `${short[list].length} of ${whole[list].length} ${list}`),
  ];
  return {
    ...short,
    notice: `Output cut: ${lost.join(', ')}. read_query gives the rest, from sqlite_schema or PRAGMA table_xinfo.`,
  };
}
