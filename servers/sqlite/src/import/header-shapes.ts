// Two layouts in which the first wide row is not the header.
import { isFilled, textOf, widthOf } from './cells.ts';
import { isFigure } from './columns/readings.ts';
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
