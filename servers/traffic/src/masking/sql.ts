// In SQL, a value's name stands in a list of columns, or is a keyword.
import {
  findBehindBackslashes,
  findBehindFormEscapes,
  findBehindQuoteEntities,
} from './escapes.ts';
import { isSecret, type Names } from './names.ts';
import type { Span } from './spans.ts';

const SPACE = String.raw`(?:[\s+]|%20|%0[9ad]|\\[nrt]){1,40}`;
/** In any of the spellings below, so that other texts are not decoded for nothing. */
const HAS_SQL = new RegExp(
  `(?:insert|replace|ignore)${SPACE}into|(?:create|alter)${SPACE}(?:user|role|login)|identified${SPACE}(?:by|with)|from${SPACE}stdin`,
  'i',
);
const STATEMENT =
  /\b(?<verb>create\s+table(?:\s+if\s+not\s+exists)?|into|copy)\s+(?<table>[^\s(]{1,200})\s*/gi;
const VALUES = /\s*values?\s*(?=\()/iy;
const NEXT_ROW = /\s*,\s*(?=\()/y;
const COPIED_ROWS = /\s*from stdin;\r?\n/iy;
const LINE = /([^\r\n]+)\r?\n?/y;
const AFTER_KEYWORD = /\b(?:identified(?:\s+with\s+\w{1,40})?\s+by|password)\s+(?=')/gi;
const COLUMN = /^[\s\\"'`[]*([\w$-]*)/;

/** One of the things between a list's commas. */
interface Item {
  /** Its first word. */
  name: string;
  /** Its number or strings, also those given to a function. */
  values: Span[];
}

export function findInSql(text: string, names: Names): Span[] {
  if (!HAS_SQL.test(text)) return [];
  const find = (plain: string): Span[] => findInRows(plain, names).concat(findPasswords(plain));
  return find(text).concat(
    text.includes('\\') ? findBehindBackslashes(text, find) : [],
    /%2[78]/.test(text) ? findBehindFormEscapes(text, find) : [],
    findBehindQuoteEntities(text, find),
  );
}

function findPasswords(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: keyword, index } of text.matchAll(AFTER_KEYWORD))
    if (index >= (spans.at(-1)?.end ?? 0)) spans.push(stringAt(text, index + keyword.length));
  return spans.filter(({ value }) => isSecret('secret', value));
}

function findInRows(text: string, names: Names): Span[] {
  const spans: Span[] = [];
  // A dump may name a table's columns only where it creates it.
  const created = new Map<string, string[]>();
  let done = 0;
  const skip = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = done;
    const match = pattern.exec(text);
    if (match) done = pattern.lastIndex;
    return match;
  };
  const readList = (): Item[] => {
    const { items, end } = listAt(text, done);
    done = end;
    return items;
  };
  for (const { 0: head, index, groups: { verb = '', table = '' } = {} } of text.matchAll(
    STATEMENT,
  )) {
    if (index < done) continue;
    done = index + head.length;
    const key = table.replace(/\W/g, '').toLowerCase();
    const columns = text[done] === '(' ? readList().map(({ name }) => name) : created.get(key);
    if (!columns) continue;
    const addRow = (row: Item[]): void => {
      for (const span of secretsIn(row, columns, names)) spans.push(span);
    };
    if (/^create/i.test(verb)) created.set(key, columns);
    else if (skip(COPIED_ROWS))
      for (let line = skip(LINE); line && line[1] !== '\\.'; line = skip(LINE))
        addRow(cellsOf(line[1] as string, line.index));
    else for (let gap = VALUES; skip(gap); gap = NEXT_ROW) addRow(readList());
  }
  return spans;
}

function secretsIn(row: Item[], columns: string[], names: Names): Span[] {
  return row.flatMap(({ values }, at) => {
    const column = columns[at] ?? '';
    // A table of settings has each name beside its value.
    const beside = /value$/i.test(column) ? (row[at - 1]?.name ?? '') : '';
    const secrecies = [names.secrecyOf(column), names.secrecyOf(beside)];
    return values.filter(({ value }) => secrecies.some((secrecy) => isSecret(secrecy, value)));
  });
}

/** A row of PostgreSQL's COPY, which stands at `from`. */
function cellsOf(line: string, from: number): Item[] {
  let start = from;
  return line.split('\t').map((value) => {
    const span = { start, end: start + value.length, value, isGuess: true };
    start = span.end + 1;
    return { name: value.slice(0, 80), values: value === '\\N' ? [] : [span] };
  });
}

/** The list in the brackets that open at `at`, and where it ends. */
function listAt(text: string, at: number): { items: Item[]; end: number } {
  const signs = /[(),']|(?<!\\)"|(?<=[(,]\s{0,40})\d+(?=\s{0,40}[,)])/g;
  const items: Item[] = [];
  const open = (): void => {
    const [, name = ''] = COLUMN.exec(text.slice(signs.lastIndex, signs.lastIndex + 120)) ?? [];
    items.push({ name, values: [] });
  };
  let depth = 0;
  signs.lastIndex = at;
  for (let sign = signs.exec(text); sign; sign = signs.exec(text)) {
    const { 0: value, index: start } = sign;
    if (value === '(') {
      if (++depth === 1) open();
    } else if (value === ')') {
      if (--depth === 0) return { items, end: signs.lastIndex };
    } else if (value === ',') {
      if (depth === 1) open();
    } else if (value === "'" || value === '"') {
      const string = stringAt(text, start);
      signs.lastIndex = string.end + 1;
      items.at(-1)?.values.push({ ...string, isGuess: true });
    } else if (depth === 1) items.at(-1)?.values.push({ start, end: signs.lastIndex, value });
  }
  return { items, end: text.length };
}

/** A quote inside is doubled, or in MySQL has a backslash. Elsewhere a string may end in a backslash. */
function stringAt(text: string, at: number): Span {
  const quote = text[at] as string;
  let end = text.indexOf(quote, at + 1);
  while (end >= 0) {
    const isDoubled = text[end + 1] === quote && text[end - 1] !== '\\';
    const isEscaped = text[end - 1] === '\\' && !/[,);]/.test(text[end + 1] ?? ';');
    if (!isDoubled && !isEscaped) break;
    end = text.indexOf(quote, end + (isDoubled ? 2 : 1));
  }
  if (end < 0) end = text.length;
  return { start: at + 1, end, value: text.slice(at + 1, end).replace(/''|\\'/g, "'") };
}
