// In a table, a value's name is at the head of its column, or in the cell before it.
import { type Cell, type Row, rowsIn } from './html-rows.ts';
import { isSecret, type Names, type Secrecy } from './names.ts';
import type { Span } from './spans.ts';

const CODE_OR_TEXT =
  /<(script|style)\b[\s\S]*?(?:<\/\1|$)|(?<=^|>)(\s*)([^<>\s](?:[^<]*[^<\s])?)/gi;
const TITLE = /^(#|\p{L}[\p{L}\w .()/-]{0,40}|)$/u;
const PLAINLY_A_TITLE = /^(user ?name|user|name|e-?mail|login|owner|account|created|expires)$/i;
const LONGEST_NAME = 80;
/** A debugging page puts a value in quotes, and those stay. */
const QUOTED = /^(&#x27;|&quot;|')(.*)\1$/;

export function findInHtmlTables(text: string, names: Names): Span[] {
  const spans: Span[] = [];
  const heads = new Map<number, Secrecy[]>();
  for (const row of rowsIn(text)) {
    const { table, cells, isHead } = row;
    const columns = heads.get(table);
    if (cells.length > 1 && (isHead || !columns))
      heads.set(table, readHead(row, columns ?? [], text, names));
    else
      for (const cell of cells)
        for (const span of secretsIn(cell, columns?.[cell.column] ?? 'no', text)) spans.push(span);
    if (!isHead) for (const span of secretsBeside(cells, text, names)) spans.push(span);
  }
  return spans;
}

/** A first row of `<td>` is a head too, if it reads like one. `columns` has what the rows above it said. */
function readHead(
  { cells, isHead }: Row,
  columns: Secrecy[],
  html: string,
  names: Names,
): Secrecy[] {
  const texts = cells.map((cell) => textsIn(html, cell).map(({ value }) => value));
  const titles = texts.map((parts) => parts.join(' '));
  if (!isHead && cells.filter((cell) => cell.isHead).length <= cells.length / 2) {
    if (!titles.every((title) => TITLE.test(title))) return [];
    // Two cells are mostly a name and its value, with other names below.
    if (cells.length === 2 && !PLAINLY_A_TITLE.test(titles[1] ?? '')) titles[0] = '';
  }
  for (const [at, { column, width }] of cells.entries()) {
    const title = titles[at];
    if (!title) continue;
    // After its name, a head may have links to sort by it, or a comment.
    const [whole, first] = [names.secrecyOf(title), names.secrecyOf(texts[at]?.[0] ?? '')];
    const secrecy = whole === 'no' || first === 'secret' ? first : whole;
    // A row of filters under the names must not undo them.
    if (secrecy === 'no') continue;
    for (let place = column; place < column + width; place++) columns[place] = secrecy;
  }
  return columns;
}

/** In a row of a name and its value. Beside a form's field, the text is only a hint. */
function secretsBeside([first, second, third]: Cell[], html: string, names: Names): Span[] {
  if (!first || !second || third) return [];
  const name = textsIn(html, first)
    .map(({ value }) => value)
    .join(' ');
  const secrecy = name.length > LONGEST_NAME ? 'no' : names.secrecyOf(name);
  if (secrecy === 'no' || /<(input|select|textarea)\b/i.test(html.slice(second.start, second.end)))
    return [];
  return textsIn(html, second).flatMap((span) => {
    const [, quote = '', value = span.value] = QUOTED.exec(span.value) ?? [];
    return isSecret(secrecy, value)
      ? { ...span, start: span.start + quote.length, end: span.end - quote.length, value }
      : [];
  });
}

function secretsIn(cell: Cell, secrecy: Secrecy, html: string): Span[] {
  return secrecy === 'no'
    ? []
    : textsIn(html, cell).filter(({ value }) => isSecret(secrecy, value));
}

function textsIn(html: string, { start: from, end: to }: Cell): Span[] {
  return [...html.slice(from, to).matchAll(CODE_OR_TEXT)].flatMap(
    ({ 2: space = '', 3: value, index }) => {
      const start = from + index + space.length;
      return value ? { start, end: start + value.length, value, isGuess: true } : [];
    },
  );
}
