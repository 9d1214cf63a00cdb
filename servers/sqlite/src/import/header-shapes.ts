// Layouts in which the first wide row is not the header.
import { isFilled, textOf, widthOf } from './cells.ts';
import { isFigure } from './columns/readings.ts';
import { isMissing } from './columns/survey.ts';
import { isData, standsAboveFigures } from './header-doubts.ts';
import type { Cell, TableSource } from './source.ts';

const ROWS_CHECKED = 3;

const hasFigure = (cells: Cell[] = []): boolean => cells.some((cell) => isFigure(textOf(cell)));
const areDistinct = (cells: (Cell | undefined)[]): boolean =>
  cells.every(isFilled) && new Set(cells.map(textOf)).size === cells.length;

/** R starts each row with its name, and gives that column no cell in the header. */
export function lacksRowNames(
  [header = [], ...rest]: Cell[][],
  { delimiter, quotesRowNumbers }: TableSource,
): boolean {
  // Between commas, the extra cell is as likely the half of a number.
  if (delimiter === undefined || (delimiter === ',' && !quotesRowNumbers) || header.length < 2)
    return false;
  const rows = rest.filter(widthOf);
  const width = header.length + 1;
  const isSecondAHeader = !hasFigure(rows[0]) && rows.some(hasFigure);
  return (
    areDistinct(header) &&
    widthOf(rest[0] ?? []) > 0 &&
    !isSecondAHeader &&
    rows.every(({ length }) => length === width) &&
    rows.some((cells) => widthOf(cells) === width) &&
    areDistinct(rows.map(([name]) => name))
  );
}

/** The place of a full row of names, right above figures, that has only scattered words above it. */
export function belowProse(rows: Cell[][], width: number): number | undefined {
  const at = rows.findIndex((cells) => cells.filter(isFilled).length >= width);
  const names = rows[at];
  if (!names || !areDistinct(names.slice(0, width)) || rows.slice(0, at + 1).some(hasFigure))
    return undefined;
  const above = rows.slice(0, at).filter(widthOf);
  const isScattered = above.flat().filter(isFilled).length * 2 <= above.length * width;
  const below = rows.slice(at + 1, at + 1 + ROWS_CHECKED);
  return isScattered && below.length > 0 && below.every(hasFigure) ? at : undefined;
}

/** How many rows at the top are `#` comments above a header. A header may itself start with `#`. */
export function countComments(rows: Cell[][]): number {
  const isComment = ([first]: Cell[]): boolean => textOf(first).startsWith('#');
  const end = rows.findIndex((cells) => widthOf(cells) > 0 && !isComment(cells));
  const [names, last] = [rows[end], rows.slice(0, end).findLast(isComment)];
  if (!names || !last) return 0;
  const isValue = (cell: Cell): boolean => isData(cell) || isMissing(cell, textOf(cell).trim());
  const isSpaced = (cells: Cell[]): boolean => textOf(cells[1]).startsWith(' ');
  const areNames = !names.some(isValue) && areDistinct(names.slice(1, widthOf(names)));
  const isLastNoHeader =
    last.length !== names.length ||
    (isSpaced(last) && !isSpaced(names)) ||
    standsAboveFigures(names, rows.slice(end + 1));
  return areNames && isLastNoHeader ? end : 0;
}
