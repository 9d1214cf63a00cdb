// Libraries do not serve here: the fast ones hide whether a cell was quoted and pass over stray
// quotes, and the others take longer than the whole import may.
import { ToolError } from '@toolyard/kit';

export interface Dialect {
  /** A line feed for a file of one column. */
  delimiter: string;
  /** Whether a cell that starts with a double quote runs to the next. */
  quotes: boolean;
  /** Whether spaces round a cell are part of the separator, as in "a, b, c". */
  isPadded?: boolean;
}

export interface Handlers<T> {
  /** Makes a cell of its text. */
  cell: (text: string, isQuoted: boolean) => T;
  /** `lines` is the row as written, if a quoted cell of it spans lines. Returns whether to go on. */
  row: (cells: T[], row: number, lines?: string) => boolean;
}

const MAX_ROW_LENGTH = 64 * 1024 * 1024;
const QUOTE = 34;
const SPACE = 32;
const CR = 13;
const LF = 10;

/** Cuts text into rows of cells. Rows are numbered as in a spreadsheet, empty ones included. */
export function splitRows<T>(
  chunks: Iterable<string>,
  dialect: Dialect,
  handlers: Handlers<T>,
): void {
  const count = { rows: 0 };
  let rest = '';
  let retryAt = 0;
  for (const chunk of chunks) {
    rest += chunk;
    if (rest.length < retryAt) continue;
    const used = splitWholeRows(rest, false, dialect, handlers, count);
    if (used === undefined) return;
    rest = rest.slice(used);
    if (rest.length > MAX_ROW_LENGTH)
      throw notValid(count.rows + 1, 'is over the limit of 64 MB, or a quote is never closed');
    // Waiting for twice as much keeps a long row from being scanned once for each chunk.
    retryAt = Math.min(2 * rest.length, MAX_ROW_LENGTH + 1);
  }
  splitWholeRows(rest, true, dialect, handlers, count);
}

/** Returns where the first unfinished row starts, or nothing if the handler has had enough. */
function splitWholeRows<T>(
  text: string,
  isLast: boolean,
  { delimiter, quotes, isPadded }: Dialect,
  handlers: Handlers<T>,
  count: { rows: number },
): number | undefined {
  const { length } = text;
  const find = (what: string, from: number): number => {
    const found = text.indexOf(what, from);
    return found < 0 ? length : found;
  };
  // Each is looked for again only once it has been passed.
  let nextDelimiter = -1;
  let nextLf = -1;
  let nextCr = -1;
  let at = 0;
  while (at < length) {
    const rowStart = at;
    const cells: T[] = [];
    let spansLines = false;
    let end: number;
    do {
      if (isPadded) while (text.charCodeAt(at) === SPACE) at++;
      const isQuoted = quotes && at < length && text.charCodeAt(at) === QUOTE;
      let after = at;
      let hasBreak = false;
      let hasQuote = false;
      if (isQuoted) {
        after = find('"', at + 1) + 1;
        hasQuote = text.charCodeAt(after) === QUOTE;
        while (text.charCodeAt(after) === QUOTE) after = find('"', after + 1) + 1;
        if (nextLf < at) nextLf = find('\n', at);
        if (nextCr < at) nextCr = find('\r', at);
        hasBreak = Math.min(nextLf, nextCr) < after;
        if (after > length && !isLast) return rowStart;
        if (after > length) throw notValid(count.rows + 1, 'has a quote that is never closed');
      }
      if (nextDelimiter < after) nextDelimiter = find(delimiter, after);
      if (nextLf < after) nextLf = find('\n', after);
      if (nextCr < after) nextCr = find('\r', after);
      end = Math.min(nextDelimiter, nextLf, nextCr);
      // The last character may be the first half of CRLF.
      if (end >= length - 1 && !isLast) return rowStart;

      spansLines ||= hasBreak;
      if (isQuoted && (after === end || text.slice(after, end).trim() === '')) {
        const inner = text.slice(at + 1, after - 1);
        cells.push(handlers.cell(hasQuote ? inner.replaceAll('""', '"') : inner, true));
      } else if (hasBreak) {
        throw notValid(count.rows + 1, 'has a quote that is closed in the middle of a later cell');
      } else {
        const bare = text.slice(at, end);
        cells.push(handlers.cell(isPadded ? bare.trimEnd() : bare, false));
      }
      at = end + 1;
    } while (end !== nextLf && end !== nextCr);
    if (at < length && text.charCodeAt(end) === CR && text.charCodeAt(at) === LF) at++;
    const lines = spansLines ? text.slice(rowStart, end) : undefined;
    if (!handlers.row(cells, ++count.rows, lines)) return undefined;
  }
  return at;
}

function notValid(row: number, fault: string): ToolError {
  return new ToolError(`Not valid CSV: row ${row} ${fault}.`, {
    hint: 'If quotes are ordinary characters in this file, set quotes=false.',
  });
}

/** The first rows of a file's start, as far as they can be read. */
export function sampleRows<T>(
  start: string,
  dialect: Dialect,
  limit: number,
  cell: Handlers<T>['cell'],
): T[][] {
  const rows: T[][] = [];
  try {
    splitRows([start], dialect, { cell, row: (cells) => rows.push(cells) < limit });
  } catch (error) {
    // The separator may be the wrong one, or the start may end inside quotes.
    if (!(error instanceof ToolError)) throw error;
  }
  return rows;
}
