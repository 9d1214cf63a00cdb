// In a table, a value's name is at the head of its column.
import { isSecret, type Names, type Secrecy } from './names.ts';
import type { Span } from './spans.ts';

const TABLE_TAG = /<(\/?)(table|tr|th|td)\b[^<>]{0,2000}>/gi;
const TEXT_IN_HTML = /(?<=^|>)(\s*)([^<>\s](?:[^<]*[^<\s])?)/g;
const COLUMN_SPAN = /\scolspan=\\*["']?([1-9]\d?)/i;
const TITLE = /^(#|\p{L}[\p{L}\w .()/-]{0,40}|)$/u;

interface Cell {
  isHead: boolean;
  width: number;
  /** Where its content stands. */
  start: number;
  end: number;
}

export function findInHtmlTables(text: string, names: Names): Span[] {
  const spans: Span[] = [];
  let columns: Secrecy[] | undefined;
  let row: Cell[] = [];
  let openCell: Cell | undefined;
  const endRow = (): void => {
    if (row.length > 1 && (!columns || row.every(({ isHead }) => isHead)))
      columns = columnsUnder(row, text, names);
    else if (columns) for (const span of secretsIn(row, columns, text)) spans.push(span);
    row = [];
  };
  for (const { 0: tag, 1: slash, 2: written = '', index } of text.matchAll(TABLE_TAG)) {
    const name = written.toLowerCase();
    if (openCell) openCell.end = index;
    openCell = undefined;
    if (name === 'tr' || name === 'table') endRow();
    else if (!slash) {
      const width = Number(COLUMN_SPAN.exec(tag)?.[1] ?? 1);
      openCell = { isHead: name === 'th', width, start: index + tag.length, end: text.length };
      row.push(openCell);
    }
    if (name === 'table') columns = undefined;
  }
  endRow();
  return spans;
}

/** A first row of `<td>` is a head too, if it reads like one. */
function columnsUnder(row: Cell[], html: string, names: Names): Secrecy[] {
  const titles = row.map((cell) =>
    textsIn(html, cell)
      .map(({ value }) => value)
      .join(' '),
  );
  if (!row.every(({ isHead }) => isHead)) {
    if (!titles.every((title) => TITLE.test(title))) return [];
    // Two cells are mostly a name and its value, with other names below.
    if (row.length === 2) titles[0] = '';
  }
  return row.flatMap(({ width }, at) =>
    Array<Secrecy>(width).fill(names.secrecyOf(titles[at] ?? '')),
  );
}

function secretsIn(row: Cell[], columns: Secrecy[], html: string): Span[] {
  let column = 0;
  return row.flatMap((cell) => {
    const secrecy = columns[column] ?? 'no';
    column += cell.width;
    return secrecy === 'no'
      ? []
      : textsIn(html, cell).filter(({ value }) => isSecret(secrecy, value));
  });
}

function textsIn(html: string, { start: from, end: to }: Cell): Span[] {
  return [...html.slice(from, to).matchAll(TEXT_IN_HTML)].map(
    ({ 1: space = '', 2: value = '', index }) => {
      const start = from + index + space.length;
      return { start, end: start + value.length, value, isGuess: true };
    },
  );
}
