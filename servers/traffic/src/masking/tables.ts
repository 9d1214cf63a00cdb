// In a table, a value's name is at the head of its column.
import { isSecret, type Names, type Secrecy } from './names.ts';
import type { Span } from './spans.ts';

/** A line of names, where a body or a form's file begins. */
const HEAD =
  /(?:^|\n\r?\n)\uFEFF?(?<head>"?[\p{L}\w .()/#-]{0,80}"?(?<separator>[,;\t|])(?:[\p{L}\w .()/#"-]{0,80}\k<separator>){0,200}[\p{L}\w .()/#"-]{0,80})\r?\n/gu;
const TABLE_TAG = /<(\/?)(table|tr|th|td)\b[^<>]{0,2000}>/gi;
const TEXT_IN_HTML = /(?<=^|>)(\s*)([^<>\s](?:[^<]*[^<\s])?)/g;

/** CSV and its kin. */
export function findInDelimited(text: string, names: Names): Span[] {
  const spans: Span[] = [];
  let done = 0;
  for (const { 0: line, index, groups: { head = '', separator = '' } = {} } of text.matchAll(
    HEAD,
  )) {
    const titles = head.split(separator);
    const columns = titles.map((name) => names.secrecyOf(name));
    if (index < done || columns.every((secrecy) => secrecy === 'no')) continue;
    const cell = cellPattern(separator);
    let row = rowAt(text, index + line.length, cell);
    // A line of code or prose may look like a head, but then no row fits under it.
    const isTable =
      titles.filter((title) => title.trim()).length > 1 && row.cells.length === titles.length;
    if (!isTable) continue;
    do {
      for (const [at, span] of row.cells.entries())
        if (isSecret(columns[at] ?? 'no', span.value)) spans.push(span);
      done = row.end;
      row = rowAt(text, done, cell);
    } while (row.cells.length > 1);
  }
  return spans;
}

const cellPattern = (separator: string): RegExp =>
  new RegExp(
    ` *(?:"([^"]*(?:""[^"]*){0,999})"?)?([^${separator}\\r\\n]*)(?:([${separator}])|[\\r\\n]*)`,
    'dy',
  );

function rowAt(text: string, at: number, cell: RegExp): { cells: Span[]; end: number } {
  const cells: Span[] = [];
  cell.lastIndex = at;
  for (;;) {
    const { 1: quoted, 2: bare = '', 3: separator, indices } = cell.exec(text) as RegExpExecArray;
    const [start, end] = indices?.[1] ?? indices?.[2] ?? [0, 0];
    cells.push({ start, end, value: quoted?.replaceAll('""', '"') ?? bare, isGuess: true });
    if (!separator) return { cells, end: cell.lastIndex };
  }
}

export function findInHtmlTables(text: string, names: Names): Span[] {
  const spans: Span[] = [];
  let columns: Secrecy[] = [];
  let row: { isHead: boolean; texts: Span[] }[] = [];
  let cellStart: number | undefined;
  const endCell = (end: number): void => {
    const cell = row.at(-1);
    if (
      cell &&
      cellStart !== undefined &&
      (cell.isHead || (columns[row.length - 1] ?? 'no') !== 'no')
    )
      cell.texts = textsIn(text, cellStart, end);
    cellStart = undefined;
  };
  const endRow = (): void => {
    if (row.length > 1 && row.every(({ isHead }) => isHead))
      columns = row.map(({ texts }) => names.secrecyOf(texts.map(({ value }) => value).join(' ')));
    else
      for (const [at, { texts }] of row.entries())
        for (const span of texts) if (isSecret(columns[at] ?? 'no', span.value)) spans.push(span);
    row = [];
  };
  for (const { 0: tag, 1: slash, 2: written = '', index } of text.matchAll(TABLE_TAG)) {
    const name = written.toLowerCase();
    endCell(index);
    if (name === 'tr' || name === 'table') endRow();
    else if (!slash) {
      row.push({ isHead: name === 'th', texts: [] });
      cellStart = index + tag.length;
    }
    if (name === 'table') columns = [];
  }
  endCell(text.length);
  endRow();
  return spans;
}

function textsIn(html: string, from: number, to: number): Span[] {
  return [...html.slice(from, to).matchAll(TEXT_IN_HTML)].map(
    ({ 1: space = '', 2: value = '', index }) => {
      const start = from + index + space.length;
      return { start, end: start + value.length, value, isGuess: true };
    },
  );
}
