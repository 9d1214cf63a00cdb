// Two layouts in which the first wide row is not the header.
import { isFilled, textOf, widthOf } from './cells.ts';
import { isFigure } from './columns/readings.ts';
import type { Cell } from './source.ts';

const hasFigure = (cells: Cell[] = []): boolean => cells.some((cell) => isFigure(textOf(cell)));
const areDistinct = (cells: (Cell | undefined)[]): boolean =>
  cells.every(isFilled) && new Set(cells.map(textOf)).size === cells.length;

/** R starts each row with its name, and gives that column no cell in the header. */
export function lacksRowNames([header = [], ...rest]: Cell[][], delimiter?: string): boolean {
  // Between commas, the extra cell is as likely the half of a number.
  if (delimiter === undefined || delimiter === ',' || header.length < 2) return false;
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
  const isScattered = (cells: Cell[]): boolean =>
    cells.filter(isFilled).length * 3 <= width * 2 && !hasFigure(cells);
  const at = rows.findIndex((cells) => !isScattered(cells));
  const names = rows[at]?.slice(0, width) ?? [];
  const isHeader = names.length === width && areDistinct(names) && !hasFigure(names);
  return isHeader && hasFigure(rows[at + 1]) ? at : undefined;
}
