// What every workbook format is read into. Rows count from 1, as in the sheet, and columns from 0.

interface CellOf<Kind, Value> {
  readonly kind: Kind;
  readonly value: Value;
  /** The text that the file stores for display, as OpenDocument does. Use `shownText`. */
  readonly shown?: string | undefined;
  /** Excel's code for displaying the cell, and the number to which it applies. */
  readonly pattern?: string | undefined;
  readonly serial?: number | undefined;
  /** Its font has a line through it, which is how people cancel an entry. */
  readonly isStruck?: true;
}

/** A formula's cell is the result that was saved with it. */
export type Cell =
  | CellOf<'text', string>
  /** A percentage is its fraction. A `bigint` is an integer too long for a `number`. */
  | CellOf<'number', number | bigint>
  /** An integer that its format pads with zeros, such as the postal code `02134`. */
  | CellOf<'code', string>
  | CellOf<'boolean', boolean>
  /** `2024-12-31` or `2024-12-31 23:59:00`, with milliseconds if it has any. */
  | CellOf<'date', string>
  /** `23:59:00`. A duration may be negative, or have more than 24 hours. */
  | CellOf<'time' | 'duration', string>
  /** Such as `#DIV/0!`. */
  | CellOf<'error', string>
  /** A formula that was saved without its result. The value is the formula, where it is known. */
  | CellOf<'uncalculated', string>;

export interface Row {
  readonly number: number;
  /** Hidden by hand or by a filter. */
  readonly isHidden: boolean;
  /** From column A to the last cell that is not empty. */
  readonly cells: readonly (Cell | undefined)[];
}

/** A rectangle of cells, both ends included. */
export interface Area {
  firstRow: number;
  lastRow: number;
  firstColumn: number;
  lastColumn: number;
}

export interface Comment {
  row: number;
  column: number;
  author: string | undefined;
  text: string;
}

export interface SheetDetails {
  merges: Area[];
  comments: Comment[];
  hiddenColumns: Set<number>;
}

/** Returns `false` to stop the reading. */
export type TakeRow = (row: Row) => unknown;

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /**
   * Goes through the rows that are not empty, and can be called again. Files keep the details
   * among or after the rows, so a reading that was stopped may give only some of them.
   */
  read(take: TakeRow): Promise<SheetDetails>;
}

export interface Workbook {
  readonly format: 'xlsx' | 'xls' | 'ods';
  /** The program that last saved an .xlsx file, if the file says. */
  readonly application?: string | undefined;
  readonly sheets: readonly Sheet[];
}

export const struckIf = (isStruck: boolean | undefined, cell: Cell): Cell =>
  isStruck ? { ...cell, isStruck } : cell;

export const noDetails = (): SheetDetails => ({
  merges: [],
  comments: [],
  hiddenColumns: new Set(),
});
