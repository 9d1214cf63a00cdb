import { plural, ToolError } from '@toolyard/kit';
import type { Connection } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { type ForeignKey, keysTo, pragmaAbout, tablesOf } from '../schema/tables.ts';
import { fold, quoteName } from '../sql/names.ts';
import type { Statement } from '../sql/split.ts';
import { droppedTableOf } from '../sql/targets.ts';

/** For each table, how many of its rows point at nothing. */
export function orphansOf(connection: Connection): Map<string, number> {
  const count = connection.prepare('SELECT count(*) FROM pragma_foreign_key_check(?)').pluck();
  const orphansIn = (name: string): number => {
    try {
      return count.get(name) as number;
    } catch (error) {
      if (isAboutStatement(error)) return 0; // Its key is declared wrongly, and cannot be checked.
      throw error;
    }
  };
  const tables = tablesOf(connection).filter(({ type }) => type === 'table');
  return new Map(tables.map(({ name }) => [fold(name), orphansIn(name)]));
}

/**
 * Refuses a script that made orphans. With `sparingNewTables`, those in a table that it created get
 * a notice instead, since a dump must load even if its database was never checked.
 */
export function compareOrphans(
  before: Map<string, number>,
  connection: Connection,
  sparingNewTables: boolean,
): string[] {
  const notices: string[] = [];
  for (const [table, count] of orphansOf(connection)) {
    const added = count - (before.get(table) ?? 0);
    if (added <= 0) continue;
    const fact = `${plural(added, 'row')} of ${table} without a parent row`;
    if (before.has(table) || !sparingNewTables) {
      throw new ToolError(
        `FOREIGN KEY constraint failed: the script leaves ${fact}. Nothing was changed.`,
        {
          hint: sparingNewTables
            ? 'PRAGMA foreign_keys=OFF holds for the whole call, so nothing cascades in it.'
            : undefined,
        },
      );
    }
    notices.push(`The script left ${fact}; see PRAGMA foreign_key_check.`);
  }
  return notices;
}

/** SQLite names no table when a deferred key fails the commit. The transaction is still open then. */
export function hintOnDeferredKeys(connection: Connection): string {
  const places = [...orphansOf(connection)]
    .filter(([, count]) => count > 0)
    .map(([table, count]) => `${plural(count, 'row')} of ${table}`);
  return places.length > 0
    ? `These would have no parent row: ${places.slice(0, 10).join(', ')}.`
    : 'To rebuild a table, start the script with PRAGMA foreign_keys=OFF.';
}

export function hasDeferredKeys(connection: Connection, statements: Statement[]): boolean {
  const declared = connection
    .prepare("SELECT 1 FROM sqlite_schema WHERE sql LIKE '%DEFERRED%'")
    .get();
  return (
    Boolean(declared) || statements.some(({ sql }) => /DEFERRED|defer_foreign_keys/i.test(sql))
  );
}

/** The tables, in lower case, whose rows do not matter to a DROP, since the script drops them too. */
export function tablesGoing(script: Statement[]): Set<string> {
  const renames = script.some(
    ({ verb, head }) => verb === 'ALTER' && /\brename to\b/i.test(head.join(' ')),
  );
  return new Set(renames ? [] : script.flatMap((one) => droppedTableOf(one) ?? []).map(fold));
}

/**
 * With foreign keys on, DROP TABLE first deletes the table's rows, and that cascades. A script that
 * rebuilds a table and forgets to turn them off would silently empty the tables that point at it.
 */
export function refuseCascadingDrop(
  connection: Connection,
  statement: Statement,
  goingToo: Set<string>,
): void {
  const dropped = droppedTableOf(statement);
  if (dropped === undefined || pragmaAbout(connection, 'table_info', dropped).length === 0) return;
  // The cascade goes on through the tables that the script drops too.
  const reached = new Set([fold(dropped)]);
  for (const parent of reached) {
    for (const key of keysTo(connection, parent)) {
      const table = fold(key.table);
      if (reached.has(table) || !changesRows(connection, key)) continue;
      if (!goingToo.has(table))
        throw new ToolError(
          `Dropping ${dropped} would also change rows of ${key.table} (ON DELETE ${key.on_delete}).`,
          {
            hint: `To rebuild a table, start the script with PRAGMA foreign_keys=OFF. If that change is meant, DELETE FROM ${dropped} first.`,
          },
        );
      if (key.on_delete === 'CASCADE') reached.add(table);
    }
  }
}

function changesRows(connection: Connection, { table, columns, on_delete }: ForeignKey): boolean {
  if (!/CASCADE|SET/.test(on_delete)) return false;
  const linked = columns.map((column) => `${quoteName(column)} IS NOT NULL`).join(' AND ');
  return Boolean(connection.prepare(`SELECT 1 FROM ${quoteName(table)} WHERE ${linked}`).get());
}
