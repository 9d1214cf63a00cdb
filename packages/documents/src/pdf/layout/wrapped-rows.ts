// Which lines of a table without rules make one row.
import { type Box, splitWhere, widthOf } from '../geometry.ts';
import type { Line } from '../text/lines.ts';
import type { Word } from '../text/words.ts';
import { isCode } from './laid-out.ts';

/** A line of the page, and what it has in each column. */
export interface TableLine {
  line: Line;
  cells: (Line | undefined)[];
}

type Row = Line[][];

/** In ems: lines that stand this much further apart than the closest are in different rows. */
const MIN_PADDING = 0.15;

const startsSmall = ({ words }: Line): boolean => /^\p{Ll}/u.test((words[0] as Word).text);
const countOf = ({ cells }: TableLine): number => cells.filter(Boolean).length;
const stepOf = (above: TableLine, below: TableLine): number =>
  (below.line.baseline - above.line.baseline) / below.line.size;

/** Undefined if a line may belong to the row above it or to the one below. */
export function rowsOf(lines: TableLine[], columns: Box[]): Row[] | undefined {
  const least = lines
    .slice(1)
    .reduce((step, line, at) => Math.min(step, stepOf(lines[at] as TableLine, line)), Infinity);
  const rows: Row[] = [];
  for (const group of splitWhere(lines, (a, b) => stepOf(a, b) > least + MIN_PADDING)) {
    const whole = rows.length > 0 ? asOneRow(group, columns) : undefined;
    if (whole) {
      rows.push(whole);
      continue;
    }
    for (const [at, own] of group.entries()) {
      const above = rows.at(-1);
      if (above && leadsOn(group, at, columns)) return undefined;
      if (above && continues(above, own, columns))
        for (const [column, cell] of own.cells.entries())
          above[column]?.push(...(cell ? [cell] : []));
      else rows.push(own.cells.map((cell) => (cell ? [cell] : [])));
    }
  }
  return rows;
}

/** Whether a line of text ends because the next word had no room in the column. */
function isFilled(line: Line, next: Line, column: Box): boolean {
  const room = widthOf(column) - widthOf(line);
  return line.words.length > 1 && room < widthOf(next.words[0] as Word) + line.size;
}

/** Lines that stand close, where short cells are set at the middle or the foot of one that wraps. */
function asOneRow(group: TableLine[], columns: Box[]): Row | undefined {
  const main = group.reduce((most, line) => (countOf(line) > countOf(most) ? line : most));
  if (main === group[0]) return undefined;
  const row = columns.map((_, column) => group.flatMap(({ cells }) => cells[column] ?? []));
  const isWrapped = (cell: Line[], column: number): boolean =>
    cell.slice(1).every(
      (line, at) =>
        isFilled(cell[at] as Line, line, columns[column] as Box) &&
        // In the first column, a line with no values may head the rows under it.
        (column > 0 || (startsSmall(line) && !isCode(line))),
    );
  const isRow = row.every(
    (cell, column) => isWrapped(cell, column) && (cell.length !== 1 || main.cells[column]),
  );
  return isRow ? row : undefined;
}

/** Whether a line starts a sentence that goes on beside the first cell of the next row. */
function leadsOn(group: TableLine[], start: number, columns: Box[]): boolean {
  const first = group[start] as TableLine;
  const column = first.cells.findIndex(Boolean);
  let line = first.cells[column] as Line;
  if (column === 0 || countOf(first) > 1 || !/^\p{Lu}/u.test((line.words[0] as Word).text))
    return false;
  for (let at = start + 1; at < group.length; at++) {
    const { cells } = group[at] as TableLine;
    const next = cells[column];
    if (!next || !startsSmall(next) || !isFilled(line, next, columns[column] as Box)) return false;
    if (cells[0]) return true;
    line = next;
  }
  return false;
}

/** Whether a line only continues sentences of the row above. */
function continues(above: Row, { cells }: TableLine, columns: Box[]): boolean {
  if (cells[0]) return false;
  const bottom = Math.max(...above.map((cell) => cell.at(-1)?.bottom ?? -Infinity));
  return cells.every((line, column) => {
    const last = above[column]?.at(-1);
    if (!line) return true;
    if (!last || line.top - bottom > 0.7 * line.size) return false;
    return (
      isFilled(last, line, columns[column] as Box) && (startsSmall(line) || last.words.length > 5)
    );
  });
}
