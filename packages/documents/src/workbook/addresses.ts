import { DocumentError } from '../errors.ts';
import type { Area } from './model.ts';

/** Excel and LibreOffice have the same number of columns. LibreOffice can have this many rows. */
export const MAX_COLUMNS = 2 ** 14;
const MAX_ROWS = 2 ** 24;

export const WHOLE_SHEET: Area = {
  firstRow: 1,
  lastRow: MAX_ROWS,
  firstColumn: 0,
  lastColumn: MAX_COLUMNS - 1,
};

/** `AB` for 27. */
export function columnName(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnName(Math.floor(column / 26) - 1) + last;
}

/** 27 for `AB`, `ab` or `AB12`, and -1 if there are no letters. */
export function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; at < address.length && address.charCodeAt(at) >= 65; at++) {
    column = column * 26 + (address.charCodeAt(at) & 31);
  }
  return column - 1;
}

export const addressOf = (row: number, column: number): string => `${columnName(column)}${row}`;

const CORNER = /^\$?([a-z]{1,3})?\$?([1-9]\d*)?$/i;

/** Reads `B2:D9`, `B2`, `B:D`, `2:9` or `B2:D`. A side that is left out is the sheet's edge. */
export function parseArea(text: string): Area | undefined {
  const corners = text.split(':').map((corner) => CORNER.exec(corner.trim()));
  const [first, last = first] = corners;
  if (!first?.[0] || !last?.[0] || corners.length > 2) return undefined;
  const rows = [Number(first[2] ?? 1), Number(last[2] ?? MAX_ROWS)];
  const columns = [columnOf(first[1] ?? 'A'), last[1] ? columnOf(last[1]) : MAX_COLUMNS - 1];
  return {
    firstRow: Math.min(...rows),
    lastRow: Math.max(...rows),
    firstColumn: Math.min(...columns),
    lastColumn: Math.max(...columns),
  };
}

/** A range as a person types it, which may start with its sheet: `'Q1 sales'!B2:D9`. */
export function parseRange(text: string): { sheet?: string | undefined; area: Area } {
  const mark = text.lastIndexOf('!');
  const cells = text.slice(mark + 1);
  // Letters alone are more likely a name than a column.
  const area = /[\d:]/.test(cells) ? parseArea(cells) : undefined;
  if (!area) {
    throw new DocumentError(`${JSON.stringify(text)} is not a range of cells.`, {
      hint: 'Write it as B2:F40, as B2:F to go down to the last row, or as B:F or 2:40.',
    });
  }
  const sheet = text
    .slice(0, Math.max(mark, 0))
    .replace(/^'(.*)'$/s, (_, name: string) => name.replaceAll("''", "'"));
  return { sheet: sheet || undefined, area };
}

export function assertOnSheet(row: number, column: number): void {
  if (row >= 1 && row <= MAX_ROWS && column >= 0 && column < MAX_COLUMNS) return;
  throw new DocumentError(
    `The workbook has a cell outside the limit of ${MAX_ROWS} rows and ${MAX_COLUMNS} columns.`,
  );
}
