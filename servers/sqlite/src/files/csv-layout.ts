import { ToolError } from '@toolyard/kit';
import type { Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import type { CsvSource } from './csv-source.ts';

export interface Layout {
  dialect: Options & { delimiter: string };
  /** From 1; 0 if there is none. */
  headerRow: number;
  names: string[];
}

export interface LayoutHints {
  delimiter?: string | undefined;
  header_row?: number | undefined;
}

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 256 * 1024;
const SAMPLE_ROWS = 200;
const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

/** A row's width without the empty cells that spreadsheets pad it with. */
export function widthOf(cells: string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

/** Works out the separator and the header from the start of a file. */
export async function layoutOf(source: CsvSource, hints: LayoutHints): Promise<Layout> {
  let sample = '';
  for await (const text of source.text()) {
    sample += text;
    if (sample.length > SAMPLE_LENGTH) break;
  }
  if (sample.trim() === '') throw new ToolError('The file is empty.');
  const rowsBy = (options: Options): string[][] =>
    parse(sample, {
      ...LENIENT,
      ...options,
      to: SAMPLE_ROWS + (hints.header_row ?? 0),
      skip_records_with_error: true,
    });

  // Excel reads a first line of "sep=;" as the separator.
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(sample)?.[1];
  const delimiter =
    hints.delimiter ??
    declared ??
    likeliestDelimiter((candidate) =>
      sample.includes(candidate) ? rowsBy({ delimiter: candidate }) : [],
    );
  const untrimmed = rowsBy({ delimiter });
  const dialect = { ...LENIENT, delimiter, trim: isPadded(untrimmed) };
  const rows = dialect.trim ? rowsBy(dialect) : untrimmed;
  if (declared) rows[0] = [];
  const headerRow = hints.header_row ?? findHeader(rows);
  const header = headerRow === 0 ? [] : rows[headerRow - 1];
  if (!header) throw new ToolError(`The file has no row ${headerRow}.`);

  const unnamed = headerRow === 0 ? Math.max(...rows.map(widthOf)) : 0;
  return {
    dialect,
    headerRow,
    names: uniqueNames([...header.slice(0, widthOf(header)), ...Array(unnamed).fill('')]),
  };
}

/** In "a, b, c" the spaces are part of the separator. One row of that is only data. */
function isPadded(rows: string[][]): boolean {
  const divided = rows.filter((cells) => widthOf(cells) > 1);
  const padded = divided.filter((cells) => cells[1]?.startsWith(' '));
  return padded[0] === divided[0] && padded.length * 2 > divided.length;
}

/** The most frequent of some widths, the greater on a tie, and how often it occurs. */
function commonest(widths: number[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [width, count] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { width, count };
}

/** The one that cuts the most rows into the same number of cells. */
function likeliestDelimiter(rowsBy: (delimiter: string) => string[][]): string {
  const [best, second] = DELIMITERS.map((delimiter) => {
    const filled = rowsBy(delimiter).filter(widthOf);
    const { width, count } = commonest(
      filled.map(({ length }) => length).filter((length) => length > 1),
    );
    return { delimiter, width, count: count * 2 >= filled.length ? count : 0 };
  }).sort((a, b) => b.count - a.count || b.width - a.width);
  if (!best?.count) return ',';
  if (second?.count === best.count && second.width === best.width) {
    const both = [best, second].map(({ delimiter }) => JSON.stringify(delimiter)).join(' and ');
    throw new ToolError(`${both} both fit as the separator.`, { hint: 'Pass delimiter.' });
  }
  return best.delimiter;
}

/** The first row as wide as the table. What is above it must look like a title. */
function findHeader(rows: string[][]): number {
  const widths = rows.map(widthOf);
  const filled = widths.filter(Boolean);
  const { width: usual } = commonest(
    filled.some((width) => width > 1) ? filled.filter((width) => width > 1) : filled,
  );
  const header = widths.findIndex((width) => width >= usual);
  const lastAbove = rows.slice(0, header).findLastIndex(widthOf);
  const above = rows[lastAbove] ?? [];
  const isTitle = above.filter((cell) => cell.trim()).length <= 1 || lastAbove < header - 1;
  // In a file of one column, a comma in a value would make that row look like a header.
  const isMostlyAbove =
    widths.slice(0, header).filter(Boolean).length > Math.max(3, filled.length / 2);
  if (isTitle && !isMostlyAbove) return header + 1;
  throw new ToolError(
    `Row ${lastAbove + 1} has fewer cells than row ${header + 1}, so the header could be either.`,
    {
      hint: 'Pass header_row.',
    },
  );
}

function uniqueNames(cells: string[]): string[] {
  const taken = new Set<string>();
  return cells.map((cell, at) => {
    const base = cell.replace(/\s+/g, ' ').trim() || `column_${at + 1}`;
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base}_${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
