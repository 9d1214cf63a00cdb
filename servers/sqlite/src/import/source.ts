// What every file format gives the importer. A format only reads cells: titles, headers, totals
// and column types are worked out once, for all of them.
import type { ConfinedPath } from '@toolyard/kit';

/** A cell whose file says what it is. */
export interface TypedText {
  /**
   * - `text` stays text however much it looks like a number, unless `types` says otherwise.
   * - `date` is `2024-12-31` or `2024-12-31 23:59:00`, and `time` is `23:59:00`.
   * - `error` is a failed formula, such as `#DIV/0!`.
   */
  kind: 'text' | 'date' | 'time' | 'error';
  text: string;
}

/** A number that its file marks as REAL although it is whole, such as `5.0`. */
export interface WholeReal {
  kind: 'real';
  value: number;
}

/**
 * A bare string is text that has yet to be interpreted, as in CSV, where `1,5` may be a number.
 * `null` and `''` are empty cells. A whole `number` counts as an integer, and a `bigint` is one
 * that is too large for that. A percentage is its fraction: 0.5 for 50%.
 */
export type Cell = string | null | number | bigint | boolean | Buffer | TypedText | WholeReal;

/** Merged cells, whose value is in the first. Rows are numbered as `read` does; columns are places in a row, from 0. */
export interface Merge {
  firstRow: number;
  lastRow: number;
  firstColumn: number;
  lastColumn: number;
}

/**
 * Gets a row, and its number from 1 as the user would look it up. Empty rows may be left out, and
 * so may the empty cells at a row's end. It may keep `cells`. It returns `false` to stop the reading.
 */
export type TakeRow = (cells: Cell[], row: number) => boolean;

export interface TableSource {
  /** Goes through the rows from the first. It is called more than once, and lets through what `take` throws. */
  read(take: TakeRow): void | Promise<void>;
  /** Set where the format names its columns, as JSON does. Then every row is data. */
  readonly names?: string[] | undefined;
  /** Set where the format gives every value's type. Then a bare string is text, also an empty one. */
  readonly isExact?: boolean | undefined;
  readonly merges?: Merge[] | undefined;
  /** Sentences for the result, such as which sheet was read. Asked for after the last `read`. */
  readonly remarks?: string[] | undefined;
  /** How far the current `read` has come, from 0 to 1. */
  readonly progress?: number | undefined;
  /** For delimited text, where a row with too few cells is a sign of damage. */
  readonly delimiter?: string | undefined;
  /** Whether the row below a quoted header starts with `"1"`, as R numbers its rows. */
  readonly quotesRowNumbers?: boolean | undefined;
}

/** The tool's arguments that say what to read. */
export interface SourceRequest {
  path: ConfinedPath;
  sheet?: string | undefined;
  range?: string | undefined;
  key?: string | undefined;
  delimiter?: string | undefined;
  encoding?: string | undefined;
  quotes?: boolean | undefined;
  header_row?: number | undefined;
}

export type OpenSource = (request: SourceRequest) => TableSource | Promise<TableSource>;
