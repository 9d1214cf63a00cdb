// Compares Markdown, as a parser that we did not write reads it, with what a browser shows.
import MarkdownIt from 'markdown-it';
import type { ShownCell, ShownTable } from './browser-view.ts';

type Table = string[][];

const parser = new MarkdownIt({ html: true, maxNesting: 100 } as object);

/** The text that a reader of the Markdown sees, and its tables. */
export function readMarkdown(markdown: string): { text: string; tables: Table[] } {
  const texts: string[] = [];
  const tables: Table[] = [];
  let row: string[] = [];
  for (const { type, content, children } of parser.parse(markdown, {})) {
    if (type === 'table_open') tables.push([]);
    if (type === 'tr_open') row = [];
    if (type === 'tr_close') tables.at(-1)?.push([...row]);
    if (type === 'fence' || type === 'code_block') texts.push(content);
    if (type !== 'inline') continue;
    const parts = (children ?? []).map((child) => {
      if (child.type === 'text' || child.type === 'code_inline') return child.content;
      return /_open|_close/.test(child.type) ? '' : ' ';
    });
    texts.push(parts.join(''));
    row.push(parts.join(''));
  }
  return { text: texts.join('\n'), tables };
}

/** Style sheets change case, so it does not count. */
function wordsOf(text: string): string[] {
  return (
    text
      .replaceAll('\u00ad', '')
      .toUpperCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

const lettersOf = (text: string): string => wordsOf(text).join('');

/** The browser's words that we have fewer times than it has, by what became of their letters. */
export function missingWords(
  shown: string,
  given: string,
): Record<'all' | 'lost' | 'glued' | 'parted', string[]> {
  const [all, ours] = [wordsOf(shown), wordsOf(given)];
  const spare = new Map<string, number>();
  for (const word of ours) spare.set(word, (spare.get(word) ?? 0) + 1);
  const missing = all.filter((word) => {
    spare.set(word, (spare.get(word) ?? 0) - 1);
    return (spare.get(word) as number) < 0;
  });
  const [theirLetters, ourLetters] = [all.join(''), ours.join('')];
  const surplus = [...spare].filter(([, count]) => count > 0).map(([word]) => word);
  const fateOf = (word: string): string => {
    if (ourLetters.split(word).length < theirLetters.split(word).length) return 'lost';
    return surplus.some((other) => other.includes(word)) ? 'glued' : 'parted';
  };
  const fates = new Map([...new Set(missing)].map((word) => [word, fateOf(word)]));
  const withFate = (fate: string): string[] => missing.filter((word) => fates.get(word) === fate);
  return { all, lost: withFate('lost'), glued: withFate('glued'), parted: withFate('parted') };
}

/** Our cell may hold more, such as a list's numbers or text that a style sheet hides. */
function holds(ours: string, { text }: ShownCell): boolean {
  if (/^\(as (above|on the left)\)$/.test(ours)) return true;
  const letters = lettersOf(ours);
  let at = 0;
  return [...lettersOf(text)].every((letter) => {
    at = letters.indexOf(letter, at) + 1;
    return at > 0;
  });
}

/** How many rows of a table one of ours has, in order, with cells of one edge in one column. */
function matchedRows(rows: ShownCell[][], ours: Table): number {
  const edges = [...new Set(rows.flat().map(({ left }) => left))].sort((a, b) => a - b);
  const columns = new Map<number, number[]>(
    edges.map((left) => [left, (ours[0] ?? []).map((_, column) => column)]),
  );
  const narrowed = (cell: ShownCell, texts: string[]): number[] =>
    (columns.get(cell.left) ?? []).filter((column) => holds(texts[column] ?? '', cell));
  // Each cell needs a column of its own. Pages that run from the right have them in reverse.
  const isAscending = (choices: number[][]): boolean =>
    choices.reduce((last, each) => each.find((column) => column > last) ?? Infinity, -1) < Infinity;
  let next = 0;
  for (const [index, cells] of rows.entries()) {
    const found = ours.findIndex((texts, at) => {
      const choices = at < next ? [[]] : cells.map((cell) => narrowed(cell, texts));
      return isAscending(choices) || isAscending(choices.reverse());
    });
    if (found < 0) return index;
    for (const cell of cells) columns.set(cell.left, narrowed(cell, ours[found] as string[]));
    next = found + 1;
  }
  return rows.length;
}

/** `wrong` quotes the first row that our table lacks. `absent` says that no table of ours starts as this one does. */
export function faultsOfTable(
  table: ShownTable,
  ours: Table[],
): { wrong?: string; absent?: string } {
  const rows = table.rows
    .map((cells) => cells.filter(({ text }) => lettersOf(text)))
    .filter((cells) => cells.length > 0);
  const best = Math.max(0, ...ours.map((each) => matchedRows(rows, each)));
  if (best === rows.length) return {};
  const quote = JSON.stringify(rows[best]?.map(({ text }) => text.trim().slice(0, 30)));
  return best > 0
    ? { wrong: quote }
    : { absent: table.holdsTable ? `around tables: ${quote}` : quote };
}
