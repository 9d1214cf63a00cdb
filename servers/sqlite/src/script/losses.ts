import type { Connection } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { fold, quoteName } from '../sql/names.ts';
import type { Statement } from '../sql/split.ts';
import { alterTargetOf, droppedTableOf } from '../sql/targets.ts';

export type Loss =
  | { table: string; rows: number; indexes?: string[]; triggers?: string[] }
  | { table: string; column: string; values: number };

/** What a DROP TABLE or a DROP COLUMN is about to take away, which SQLite counts as no row. */
export function lossOf(connection: Connection, statement: Statement): Loss | undefined {
  const altered = statement.verb === 'ALTER' ? alterTargetOf(statement) : undefined;
  const column = altered?.droppedColumn;
  const table = column === undefined ? droppedTableOf(statement) : altered?.table;
  if (table === undefined || fold(statement.head.at(-3) ?? '') === 'temp') return undefined;

  const count = (what: string): number =>
    connection
      .prepare(`SELECT count(${what}) FROM main.${quoteName(table)}`)
      .pluck()
      .get() as number;
  const attached = (type: string, field: string): object => {
    const names = connection
      .prepare(
        'SELECT name FROM main.sqlite_schema WHERE type = ? AND tbl_name = ? COLLATE NOCASE AND sql NOTNULL',
      )
      .pluck()
      .all(type, table);
    return names.length > 0 ? { [field]: names } : {};
  };
  try {
    if (column !== undefined) return { table, column, values: count(quoteName(column)) };
    return {
      table,
      rows: count('*'),
      ...attached('index', 'indexes'),
      ...attached('trigger', 'triggers'),
    };
  } catch (error) {
    if (isAboutStatement(error)) return undefined; // It is not there, or is temporary.
    throw error;
  }
}
