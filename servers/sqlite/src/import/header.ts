// Finds the header among a table's first rows: below any title, and of one row or several.
import { ToolError } from '@toolyard/kit';
import { fold } from '../sql/names.ts';
import { commonest, isFilled, textOf, widthOf } from './cells.ts';
import {
  holdsFigure,
  isData,
  isMostlyData,
  signOfData,
  standsAboveFigures,
} from './header-doubts.ts';
import { belowProse, countComments, lacksRowNames } from './header-shapes.ts';
import type { Cell, Merge, TableSource } from './source.ts';

export interface Header {
  /** As the file has them, so some may be empty or alike. */
  names: string[];
  /** The row after which the data starts. */
  lastRow: number;
  /** The texts of that row, to find repeats of it. Empty if it may be data. */
  lastCells: string[];
  /** How many cells a row of delimited text may have. */
  maxWidth: number;
  remarks: string[];
}

export interface HeaderHints {
  header_row?: number | undefined;
  header_rows?: number | undefined;
}

const SAMPLE_ROWS = 200;
const MAX_HEADER_ROWS = 3;

const rowsLeftOut = (header: number): string =>
  `The header is row ${header}; the rows above it were left out.`;

export async function headerOf(source: TableSource, hints: HeaderHints): Promise<Header> {
  if (source.names)
    return { names: source.names, lastRow: 0, lastCells: [], maxWidth: 0, remarks: [] };
  const start = await firstRows(source, hints.header_row ?? 0);
  const mayHaveComments =
    source.delimiter !== undefined && hints.header_row === undefined && hints.header_rows !== 0;
  const comments = mayHaveComments ? countComments(start.rows) : 0;
  const [rows, skipped] = [start.rows.slice(comments), start.skipped + comments];
  if (!rows.some(widthOf)) throw new ToolError('There are no cells to import.');
  if (hints.header_row === 0 || hints.header_rows === 0) {
    const lastRow = Math.max((hints.header_row ?? 0) - 1, 0);
    const data = rows.slice(Math.max(lastRow - skipped, 0));
    if (!data.some(widthOf)) throw new ToolError(`The file has no row ${hints.header_row}.`);
    const width = Math.max(...data.map(widthOf));
    const maxWidth = commonest(data.map(({ length }) => length)).width;
    return { names: Array(width).fill(''), lastRow, lastCells: [], maxWidth, remarks: [] };
  }
  const textsOf = (cells: Cell[] = []): string[] => cells.map((cell) => textOf(cell).trim());
  if (
    !hints.header_rows &&
    (hints.header_row ?? skipped + 1) === skipped + 1 &&
    lacksRowNames(rows, source)
  ) {
    const lastCells = textsOf(rows[0]);
    const names = ['row_name', ...lastCells];
    const remark =
      "The header is one cell short, as R writes it, so each row's first cell became row_name. If the last name is the missing one, add it to the file.";
    const remarks = comments > 0 ? [rowsLeftOut(skipped + 1), remark] : [remark];
    return { names, lastRow: skipped + 1, lastCells, maxWidth: names.length, remarks };
  }
  const merges = (source.merges ?? [])
    .filter(({ firstRow }) => firstRow <= skipped + rows.length)
    .map((merge) => ({
      ...merge,
      firstRow: merge.firstRow - skipped - 1,
      lastRow: merge.lastRow - skipped - 1,
    }));
  const first = hints.header_row
    ? hints.header_row - skipped - 1
    : findHeader(rows, merges, skipped);
  if (!rows[first]) throw new ToolError(`The file has no row ${hints.header_row}.`);
  const count = hints.header_rows ?? (hints.header_row ? 1 : countHeaderRows(rows, first, merges));
  const levels = rows.slice(first, first + count);
  const [top, lastRow] = [skipped + first + 1, skipped + first + count];

  const remarks: string[] = [];
  const leftOut = rows.slice(0, first).some(widthOf) || skipped > 0;
  if (leftOut) remarks.push(rowsLeftOut(top));
  if (count > 1 && !hints.header_rows)
    remarks.push(
      `Rows ${top} to ${lastRow} were joined into the names. If that is wrong, pass header_row and header_rows.`,
    );
  const rival =
    hints.header_row || rows.some((cells) => widthOf(cells) > 1) ? undefined : afterGap(rows);
  if (rival !== undefined && rival > first)
    remarks.push(`If row ${top} is a title, pass header_row=${skipped + rival + 1}.`);
  const upper = levels[0] ?? [];
  const isNumeric = isMostlyData(upper);
  // A caller who names the row may not have seen the file.
  const below = rows.slice(first + count);
  const sign = (!hints.header_row || isNumeric) && signOfData(upper, below);
  const isUnproven =
    !hints.header_row && !hints.header_rows && count === 1 && !standsAboveFigures(upper, below);
  if (sign || isUnproven)
    remarks.push(
      `Row ${top} was taken as the header${sign ? `, though it has ${sign}` : ''}. If it is data, pass ${leftOut ? `header_row=${top} and header_rows=0` : 'header_row=0'}.`,
    );
  const maxWidth = Math.max(...levels.map(({ length }) => length));
  const lastCells = isNumeric ? [] : textsOf(levels.at(-1));
  return { names: joinedNames(levels, first, merges), lastRow, lastCells, maxWidth, remarks };
}

/** The rows from the first that is given, with none left out. */
async function firstRows(
  source: TableSource,
  headerRow: number,
): Promise<{ rows: Cell[][]; skipped: number }> {
  const rows: Cell[][] = [];
  let skipped: number | undefined;
  await source.read((cells, row) => {
    skipped ??= Math.min(row, headerRow || row) - 1;
    if (row > Math.max(skipped, headerRow) + SAMPLE_ROWS) return false;
    while (rows.length < row - skipped - 1) rows.push([]);
    rows.push(cells);
    return true;
  });
  return { rows, skipped: skipped ?? 0 };
}

/** The place of the first row as wide as the table, or of a row of groups above that. */
function findHeader(rows: Cell[][], merges: Merge[], skipped: number): number {
  const widths = rows.map(widthOf);
  const filled = widths.filter(Boolean);
  const divided = filled.filter((width) => width > 1);
  const usual = commonest(divided.length > 0 ? divided : filled).width;
  if (usual === 1) return belowLoneTitle(rows) ?? widths.findIndex(Boolean);
  const countAt = (at: number): number => rows[at]?.filter(isFilled).length ?? 0;
  // A title or a date may stand far to the right.
  const isWide = (width: number, at: number): boolean =>
    width >= usual && (countAt(at) > 1 || countAt(at + 1) <= 1 || usual <= 2);
  const widest = Math.max(widths.findIndex(isWide), widths.findIndex(Boolean));
  // So many rows are too many to be levels of one header.
  const afterProse = belowProse(rows, usual) ?? 0;
  if (afterProse - widest >= MAX_HEADER_ROWS) return afterProse;
  let header = widest;
  while (widest - header < MAX_HEADER_ROWS - 1 && namesGroups(rows, header - 1, merges)) header--;

  const lastAbove = rows.slice(0, header).findLastIndex(widthOf);
  const isTitle = countAt(lastAbove) <= 1 || lastAbove < header - 1;
  // In a file of one column, a comma in a value would make that row look like a header.
  const isMostlyAbove =
    widths.slice(0, header).filter(Boolean).length > Math.max(3, filled.length / 2);
  if (isTitle && !isMostlyAbove) return header;
  throw new ToolError(
    `Row ${skipped + lastAbove + 1} has fewer cells than row ${skipped + header + 1}, so the header could be either.`,
    {
      hint: 'Pass header_row. Add header_rows if the header has several rows, or 0 if there is none.',
    },
  );
}

/** The row after a gap below the first of a single column, unless it is a figure. */
function afterGap(rows: Cell[][]): number | undefined {
  const first = rows.findIndex(widthOf);
  const next = rows.findIndex((cells, at) => at > first && widthOf(cells) > 0);
  return next > first + 1 && !holdsFigure(rows[next]?.[0]) ? next : undefined;
}

/** Above one column, a title is as wide as the header. Only figures below tell them apart. */
function belowLoneTitle(rows: Cell[][]): number | undefined {
  const header = afterGap(rows);
  const below = rows.slice((header ?? rows.length) + 1).filter(widthOf);
  return below.length > 0 && below.every(([cell]) => holdsFigure(cell)) ? header : undefined;
}

function countHeaderRows(rows: Cell[][], first: number, merges: Merge[]): number {
  let count = 1;
  while (count < MAX_HEADER_ROWS && namesGroups(rows, first + count - 1, merges)) count++;
  return count;
}

/** Whether a row names groups of columns, whose own names are in the next. */
function namesGroups(rows: Cell[][], at: number, merges: Merge[]): boolean {
  const [upper, lower] = [rows[at], rows[at + 1]];
  if (!upper || !lower || !widthOf(upper) || lower.filter(isFilled).length < 2) return false;
  const starting = merges.filter(({ firstRow }) => firstRow === at);
  const groups = upper.filter(isFilled).length;
  if (groups > 1 && starting.some(({ lastRow }) => lastRow > at)) return true;
  if (lower.some(isData)) return false;
  const start = lower.findIndex(isFilled);
  const isGroup = ({ firstColumn, lastColumn }: Merge): boolean =>
    lastColumn > firstColumn && (groups > 1 || firstColumn > start);
  const hasMergedGroup = starting.some(isGroup);

  const above = lower.map((_, column) => textOf(upper[column]).trim());
  const firstGroup = above.findIndex(Boolean);
  const spread = [...lower.keys()].filter(
    (column) =>
      column > firstGroup &&
      isFilled(lower[column]) &&
      [above[column - 1], ''].includes(above[column]),
  );
  const below = rows.slice(at + 2, at + 2 + MAX_HEADER_ROWS + 5);
  const namesFigures = (column: number): boolean =>
    below.some((cells) => (holdsFigure(lower[column]) ? isData : holdsFigure)(cells[column]));
  const names = lower.filter(isFilled).map(textOf);
  const needsUpper =
    new Set(names).size < names.length ||
    above.some((name, column) => name && !isFilled(lower[column]));
  if (hasMergedGroup)
    return needsUpper || spread.some(namesFigures) || widthOf(upper) < widthOf(lower);
  const hasGaps = spread.some((column) => column < widthOf(upper)) || firstGroup > 0;
  return groups > 1 && (hasGaps || needsUpper) && spread.some(namesFigures);
}

function joinedNames(levels: Cell[][], first: number, merges: Merge[]): string[] {
  const names: string[][] = Array.from({ length: Math.max(...levels.map(widthOf)) }, () => []);
  /** Where a group of a higher row starts, those of the lower rows end. */
  const starts = new Set<number>();
  for (const [level, cells] of levels.entries()) {
    const isLast = level === levels.length - 1;
    const merged = merges.filter(({ firstRow }) => firstRow === first + level);
    let [group, groupEnd] = ['', -1];
    for (const [column, parts] of names.entries()) {
      const text = textOf(cells[column]).replace(/\s+/g, ' ').trim();
      if (text || starts.has(column)) {
        const merge = merged.find(({ firstColumn }) => firstColumn === column);
        group = text;
        groupEnd = merge?.lastColumn ?? (isLast || merged.length > 0 ? column : names.length);
        starts.add(column);
      }
      if (group && column <= groupEnd && parts.at(-1) !== group) parts.push(group);
    }
  }
  return names.map((parts) => parts.join(' '));
}

export function uniqueNames(given: string[], width: number): string[] {
  const own = new Set(given.map(fold));
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, at) => {
    const base = given[at]?.replaceAll('\0', '') || `column_${at + 1}`;
    let name = base;
    // A made-up name must not take that of a later column.
    const isTaken = (): boolean =>
      taken.has(fold(name)) || (name !== given[at] && own.has(fold(name)));
    for (let copy = 2; isTaken(); copy++) name = `${base}_${copy}`;
    taken.add(fold(name));
    return name;
  });
}
