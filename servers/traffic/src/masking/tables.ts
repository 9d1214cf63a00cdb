// Tables in plain text, where a value's name is at the head of its column.
import { findBehindBackslashes } from './escapes.ts';
import { isSecret, type Names } from './names.ts';
import { quotedAt, type Span } from './spans.ts';

/** A line of names, where a body or a form's file begins. */
const HEAD =
  /(?:^|\n\r?\n)\uFEFF?(?<head>"?[\p{L}\w .()/#-]{0,80}"?(?<separator>[,;\t|])(?:[\p{L}\w .()/#"-]{0,80}\k<separator>){0,200}[\p{L}\w .()/#"-]{0,80})\r?\n/gu;
/** The line of dashes under the head of a table in Markdown, or as a database's shell prints it. */
const RULE = /\n(?= {0,8}[|+]? ?:?-)(?=[ :-]{0,200}[|+])[ :+|-]{2,2000}(?=\r?\n)/g;
const BAR_ROW = /\r?\n([^\r\n|]*\|[^\r\n]*)/y;
/** A JSON string with a line break after what may be a head. */
const STRING_OF_LINES = /[:[,]\s{0,40}(?="(?:[^"\\\n]|\\[^n]){0,2000}\\n)/g;

export function findInTextTables(text: string, names: Names): Span[] {
  const find = (plain: string): Span[] =>
    findInDelimited(plain, names).concat(findUnderRules(plain, names));
  const spans = find(text);
  let done = 0;
  for (const { 0: before, index } of text.includes('\\n') ? text.matchAll(STRING_OF_LINES) : []) {
    const string = index >= done && quotedAt(text, index + before.length);
    if (!string) continue;
    done = string.end;
    if (!mayHoldTable(string.value, names)) continue;
    for (const span of findBehindBackslashes(text.slice(string.start, string.end), find))
      spans.push({ ...span, start: string.start + span.start, end: string.start + span.end });
  }
  return spans;
}

/** Most strings of several lines are prose or code, and need no closer look. */
function mayHoldTable(text: string, names: Names): boolean {
  const titles = text.slice(0, text.indexOf('\n')).split(/[,;\t|]/);
  return text.search(RULE) >= 0 || titles.some((title) => names.secrecyOf(title) !== 'no');
}

function findUnderRules(text: string, names: Names): Span[] {
  const spans: Span[] = [];
  let done = 0;
  for (const { 0: rule, index } of text.matchAll(RULE)) {
    if (index < done) continue;
    const head = text.slice(text.lastIndexOf('\n', index - 1) + 1, index);
    const columns = cellsOf(head, 0).map(({ value }) => names.secrecyOf(value));
    BAR_ROW.lastIndex = index + rule.length;
    for (let row = BAR_ROW.exec(text); row; row = BAR_ROW.exec(text)) {
      const line = row[1] as string;
      done = BAR_ROW.lastIndex;
      const cells = cellsOf(line, done - line.length);
      for (const [at, cell] of cells.entries()) {
        // Two cells may be a name and its value. With spaces, it is more likely a description.
        const isNamed = at === 1 && cells.length === 2 && !cell.value.includes(' ');
        const beside = isNamed ? names.secrecyOf(cells[0]?.value ?? '') : 'no';
        if (isSecret(columns[at] ?? 'no', cell.value) || isSecret(beside, cell.value))
          spans.push(cell);
      }
    }
  }
  return spans;
}

/** The cells between bars, without their padding and backticks. The line stands at `from`. */
function cellsOf(line: string, from: number): Span[] {
  let next = from;
  const cells = line.split(/(?<!\\)\|/).map((cell) => {
    const value = cell.trim().replace(/^`(.*)`$/, '$1');
    const start = next + cell.indexOf(value);
    next += cell.length + 1;
    return { start, end: start + value.length, value, isGuess: true };
  });
  return cells.slice(/^\s*\|/.test(line) ? 1 : 0, /\|\s*$/.test(line) ? -1 : undefined);
}

/** CSV and its kin. */
function findInDelimited(text: string, names: Names): Span[] {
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
    const isRuled = separator === '|' && row.cells.every(({ value }) => /^[ :-]*$/.test(value));
    if (!isTable || isRuled) continue;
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
