// The lines of a long block that a search is after.
import type { Block } from './blocks.ts';
import { relatedLines } from './nesting.ts';

/** Of a block longer than this, such as a table, only the matching lines are given. */
const LONG_BLOCK = 1500;
const CONTEXT = 200;
/** A table's row is given whole up to this length, since a part of one looks like all of it. */
const LONG_ROW = 4000;
const MOST_HEADER_ROWS = 4;

export function shorten(
  { text, headerRows = 0, isSource }: Block,
  wordsIn: (text: string) => string[],
): string {
  if (text.length <= LONG_BLOCK) return text;
  const isTable = text.startsWith('|');
  // A line can be a whole minified document, so it is cut into pieces between words.
  const piece = `[^\\n]{1,${CONTEXT}}(?:[^\\s,]{0,${CONTEXT}})\\n*`;
  const row = isTable || headerRows > 0 ? `^[^\\n]{1,${LONG_ROW}}$\\n*|` : '';
  const pieces = text.match(new RegExp(row + piece, 'gm')) ?? [];
  const counts = pieces.map((piece) => wordsIn(piece).length);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const isNear = (index: number): boolean =>
    most === 0
      ? index * CONTEXT < LONG_BLOCK
      : [index - 1, index, index + 1].some((near) => counts[near] === most);
  const labels = isTable ? labelRows(pieces, isNear) : undefined;
  const related =
    isSource && most > 0 ? relatedLines(pieces, (at) => counts[at] === most) : undefined;
  // Markdown has a rule under the first row.
  const header = headerRows + Number(isTable);
  // A table keeps its labels, and code its fences.
  const isFrame = (piece: string, index: number): boolean =>
    index < header || labels?.has(index) || related?.has(index) || piece.startsWith('```');
  const kept = pieces.map((piece, index) =>
    isNear(index) || isFrame(piece, index) ? piece : undefined,
  );
  // A line that starts in its middle says so itself.
  const lead = (index: number): string =>
    index > 0 && !kept[index - 1] && !pieces[index - 1]?.endsWith('\n') ? '… ' : '';
  return kept
    .map((piece, index) =>
      piece ? lead(index) + piece : index === 0 || kept[index - 1] ? '…\n' : '',
    )
    .join('')
    .trimEnd();
}

const cellsOf = (row: string): string[] => row.trimEnd().slice(2, -2).split(' | ');

/** A row with nothing but its first cell is the title of the rows below it. */
function isTitleRow(row: string): boolean {
  const [first, ...rest] = cellsOf(row);
  return Boolean(first) && rest.length > 0 && rest.every((cell) => cell === '');
}

/** A cell that spans columns is repeated, and the next row tells those columns apart. */
function headsNextRow(row: string): boolean {
  return isTitleRow(row) || cellsOf(row).some((cell, at, cells) => cell === cells[at - 1]);
}

/** Words above a column of numbers, such as its unit, are a header even where nothing marks them so. */
function headsNumbers([row = '', ...below]: string[]): boolean {
  return cellsOf(row).some(
    (cell, at) =>
      /^[^\d]*[\p{L}%\p{Sc}]/u.test(cell) &&
      below.every((each) => /^[^\p{L}]*\d[^\p{L}]*$/u.test(cellsOf(each)[at] ?? '')),
  );
}

/** The rows that say what the wanted ones mean: all of the header, and the title of each one's group. */
function labelRows(rows: string[], isWanted: (index: number) => boolean): Set<number> {
  // The row at 1 is the rule under the first.
  const labels = new Set([0, 1]);
  for (let at = 0; at < MOST_HEADER_ROWS && headsNextRow(rows[at] ?? ''); ) {
    at = Math.max(at + 1, 2);
    labels.add(at);
  }
  if (headsNumbers(rows.slice(2, 5))) labels.add(2);
  let title = 0;
  for (const [at, row] of rows.entries()) {
    if (isTitleRow(row)) title = at;
    if (isWanted(at)) labels.add(title);
  }
  return labels;
}
