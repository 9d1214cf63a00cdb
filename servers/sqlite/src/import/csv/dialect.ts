import { ToolError } from '@toolyard/kit';
import { commonest, shown, widthOf } from '../cells.ts';
import { isFigure } from '../columns/readings.ts';
import type { SourceRequest } from '../source.ts';
import { type Dialect, sampleRows } from './splitter.ts';

/** The rarer a character is in ordinary text, the more it means that every row has it. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 200;
export const NO_DELIMITER = '\n';
/** Excel reads a first line of "sep=;" as the separator. */
export const DECLARATION = /^"?sep=(.)"?[\r\n]/i;

type RowsBy = (delimiter: string, isPadded?: boolean) => string[][];

/** Works out the separator from the start of a file, and adds any doubt to `remarks`. */
export function dialectOf(start: string, request: SourceRequest, remarks: string[]): Dialect {
  const { quotes = true, header_row: headerRow } = request;
  const above = Math.max(0, (headerRow ?? 0) - 1);
  const rowsBy: RowsBy = (delimiter, isPadded = false) =>
    sampleRows(start, { delimiter, quotes, isPadded }, above + SAMPLE_ROWS, (text) => text).slice(
      above,
    );
  let delimiter = request.delimiter ?? DECLARATION.exec(start)?.[1];
  delimiter ??= likeliest(
    DELIMITERS.filter((candidate) => start.includes(candidate)),
    rowsBy,
    remarks,
  );
  const rows = rowsBy(delimiter);
  if (delimiter === ',' && !request.delimiter && headerRow !== 0 && isOneColumn(rows)) {
    remarks.push(
      'The first row has no comma, so the file was read as one column. To split it at commas, pass delimiter.',
    );
    return { delimiter: NO_DELIMITER, quotes };
  }
  if (!request.delimiter && !DECLARATION.test(start) && mayBeOneColumn(rows, delimiter))
    remarks.push(
      `Rows were split at ${shown(delimiter)}. If each is one value, pass another delimiter.`,
    );
  const bySpaces = (): string[][] => rowsBy(' ', true).filter(widthOf);
  if (delimiter === ' ') return { delimiter, quotes, isPadded: isEven(bySpaces()) };
  if (!request.delimiter && rows.every(({ length }) => length === 1) && isSpacedTable(bySpaces()))
    remarks.push(
      'The file was read as one column. If spaces separate its columns, pass delimiter=" ".',
    );
  return { delimiter, quotes, isPadded: isPadded(rows) };
}

const isEven = (rows: string[][]): boolean => new Set(rows.map(widthOf)).size === 1;

/** Spaces are never taken unasked, since they also stand in `1 234` and in phone numbers. */
function isSpacedTable([, ...rows]: string[][]): boolean {
  return (
    isEven(rows) &&
    rows.every((cells) => widthOf(cells) > 1 && cells.some(isFigure)) &&
    rows.some((cells) => !isFigure(cells.join(' ')))
  );
}

/** The one that cuts the most rows into the same number of cells. */
function likeliest(candidates: string[], rowsBy: RowsBy, remarks: string[]): string {
  const [best, second] = candidates
    .map((delimiter) => {
      const filled = rowsBy(delimiter).filter(widthOf);
      const divided = filled.filter(({ length }) => length > 1);
      const { width, count } = commonest(divided.map(({ length }) => length));
      const isSpaced = divided[0]?.slice(1).every((cell) => cell.startsWith(' '));
      return { delimiter, width, isSpaced, count: count * 2 >= filled.length ? count : 0 };
    })
    .sort((a, b) => b.count - a.count);
  if (!best?.count) return ',';
  if (second?.count !== best.count) return best.delimiter;
  const doubt = `${shown(best.delimiter)} and ${shown(second.delimiter)} both fit as the separator.`;
  // Values hold commas far more often than tabs.
  if (second.width === best.width && !second.isSpaced && best.delimiter !== '\t')
    throw new ToolError(doubt, { hint: 'Pass delimiter.' });
  remarks.push(`${doubt} The first was taken; for the other, pass delimiter.`);
  return best.delimiter;
}

/** Whether the commas below a first row with none are within values: `12,50`, or `Smith, Ann`. */
function isOneColumn(rows: string[][]): boolean {
  const first = rows.findIndex(widthOf);
  const divided = rows.findIndex(({ length }) => length > 1);
  const cells = rows[divided];
  if (!cells || divided <= first) return false;
  if (isFigure(cells.join(','))) return true;
  // Else it may be a title, above a table with spaces after its commas.
  const isProse = (row: string[]): boolean => row.slice(1).every((cell) => cell.startsWith(' '));
  const hasGap = rows.slice(first, divided).some((row) => widthOf(row) === 0);
  const below = rows.slice(divided + 1).filter(widthOf);
  const hasFigures =
    below.length > 0 &&
    cells.some((name, at) => !isFigure(name) && below.every((row) => isFigure(row[at] ?? '')));
  return !hasGap && !hasFigures && rows.every(isProse);
}

/** As with `Price, net` above `12,50`, or `Tags` right above `a|b`. */
function mayBeOneColumn(rows: string[][], delimiter: string): boolean {
  const divided = rows.findIndex(({ length }) => length > 1);
  const below = rows.slice(divided + 1).filter(widthOf);
  if (divided < 0 || delimiter === '\t') return false;
  if (widthOf(rows[divided - 1] ?? []) > 0) return !below.flat().some(isFigure);
  const isOneValue = (cells: string[]): boolean => isFigure(cells.join(delimiter));
  return (
    Boolean(rows[divided]?.[1]?.startsWith(' ')) && below.length > 0 && below.every(isOneValue)
  );
}

/** In "a, b, c" the spaces are part of the separator. One row of that is only data. */
function isPadded(rows: string[][]): boolean {
  const divided = rows.filter((cells) => widthOf(cells) > 1);
  const padded = divided.filter((cells) => cells[1]?.startsWith(' '));
  return padded[0] === divided[0] && padded.length * 2 > divided.length;
}
