// SQLite does not count the rows that REPLACE deletes, so the table is counted before and after.
import type { Connection } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { fold, quoteName } from '../sql/names.ts';
import type { Statement } from '../sql/split.ts';
import { REPLACES, writeTargetOf } from '../sql/targets.ts';

export const UNCOUNTED_REPLACEMENTS =
  'REPLACE may have deleted rows that shared a unique key with a new one, and not all of those were counted.';

/** For a whole script, so that a small write to a large table stays quick. */
const MAX_COUNTED_ROWS = 500_000;
/** What a count costs however small its table, in rows. */
const COUNT_OVERHEAD = 200;

/** Takes the rows that a statement changed itself and otherwise. Gives those it replaced, if known. */
type Replaced = (direct: number, indirect: number) => number | undefined;

interface Definition {
  name: string;
  sql: string;
}

export class Replacements {
  readonly #connection: Connection;
  #rowsLeft = MAX_COUNTED_ROWS;
  /** The tables and triggers whose own SQL says REPLACE. */
  #replacing: Definition[] | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  forgetSchema(): void {
    this.#replacing = undefined;
  }

  /** Call before a statement that changes rows, and call the result after it. */
  expect(statement: Statement): Replaced {
    this.#replacing ??= this.#connection
      .prepare<[], Definition>(
        "SELECT name, sql FROM main.sqlite_schema WHERE sql LIKE '%replace%'",
      )
      .all()
      .filter(({ sql }) => REPLACES.test(sql));
    const replacing = this.#replacing;
    if (replacing.length === 0 && !REPLACES.test(statement.sql)) return () => 0;

    const target = writeTargetOf(statement);
    if (!target) return () => 0;
    const replaces = target.onConflict
      ? target.onConflict === 'replace'
      : !target.deletes && replacing.some(({ name }) => fold(name) === fold(target.table));
    const mayReplaceInTrigger = (indirect: number): boolean =>
      indirect > 0 && (replaces || replacing.length > 0) && this.#hasTrigger(target.table);
    if (!replaces) return (_, indirect) => (mayReplaceInTrigger(indirect) ? undefined : 0);

    // An upsert does not tell the rows that it added from those that it updated.
    const before = target.isUpsert ? undefined : this.#count(target.table);
    return (direct, indirect) => {
      if (direct + indirect === 0) return 0;
      if (before === undefined || mayReplaceInTrigger(indirect)) return undefined;
      // Counting new rows costs less than adding them did.
      this.#rowsLeft += direct;
      const after = this.#count(target.table);
      return after === undefined ? undefined : before + (target.adds ? direct : 0) - after;
    };
  }

  #count(table: string): number | undefined {
    if (this.#rowsLeft <= 0) return undefined;
    try {
      const limit = this.#rowsLeft;
      const count = this.#connection
        .prepare<[], number>(
          `SELECT count(*) FROM (SELECT 1 FROM ${quoteName(table)} LIMIT ${limit})`,
        )
        .pluck()
        .get() as number;
      this.#rowsLeft -= count + COUNT_OVERHEAD;
      return count < limit ? count : undefined;
    } catch (error) {
      if (isAboutStatement(error)) return undefined; // Some virtual tables cannot be scanned.
      throw error;
    }
  }

  #hasTrigger(table: string): boolean {
    const query = `SELECT 1 FROM main.sqlite_schema WHERE type = 'trigger' AND tbl_name = ? COLLATE NOCASE`;
    return this.#connection.prepare(query).get(table) !== undefined;
  }
}
