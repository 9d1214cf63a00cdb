// Tells notes below a table from last rows that merely have few values.
import { isFilled, shown, textOf } from './cells.ts';
import { isFigure } from './columns/readings.ts';
import type { Cell } from './source.ts';

export interface Row {
  cells: Cell[];
  row: number;
}

const SAMPLE_ROWS = 200;
const MIN_SENTENCE_WORDS = 4;
/** As in "Source: the census". */
const LABELLED = /^\p{L}+:\s/u;

const wordsIn = (text: string): number => text.split(/\s+/).length;
const trimmed = (cell: Cell | undefined): string => textOf(cell).trim();

export const quotedRows = (rows: Row[]): string =>
  rows.map(({ cells }) => shown(cells.filter(isFilled).map(textOf).join(' '))).join(', ');

export const hasPhrase = (cells: Cell[]): boolean =>
  cells.some((cell) => wordsIn(trimmed(cell)) > 1);

/** Several words, alone in the first cell. */
export function isLonePhrase(cells: Cell[]): boolean {
  return !cells.slice(1).some(isFilled) && hasPhrase(cells) && !isFigure(trimmed(cells[0]));
}

/** What a table's first rows look like, to compare its last ones with. */
export class UsualRows {
  readonly #sample: Cell[][] = [];
  #fewestCells = Number.POSITIVE_INFINITY;

  add(cells: Cell[]): void {
    if (this.#sample.length === SAMPLE_ROWS) return;
    this.#sample.push(cells);
    this.#fewestCells = Math.min(this.#fewestCells, cells.filter(isFilled).length);
  }

  /** Whether a row has no number or date, and at most half the values of any usual row. */
  isSparse(cells: Cell[]): boolean {
    if (this.#sample.length === 0) return false;
    let filled = 0;
    for (const cell of cells) if (isFilled(cell) && ++filled * 2 > this.#fewestCells) return false;
    return !cells.some((cell) => isFigure(textOf(cell)));
  }

  /** Whether a row that was added reads as a note beside those before it. */
  standsOut(cells: Cell[]): boolean {
    const at = this.#sample.indexOf(cells);
    const earlier = at < 0 ? this.#sample : this.#sample.slice(0, at);
    const fuller = earlier.filter((row) => row.slice(1).some(isFilled));
    const hasColon = (row: Cell[]): boolean => /\p{L}:(\s|$)/u.test(trimmed(row.find(isFilled)));
    return (
      this.isProse(cells, earlier) ||
      (hasColon(cells) && earlier.length > 0 && !earlier.some(hasColon)) ||
      (isLonePhrase(cells) && fuller.length * 2 >= earlier.length && fuller.length > 0)
    );
  }

  /** Whether a row starts with words that cannot be a value of their column. */
  isProse(cells: Cell[], others: Cell[][] = this.#sample): boolean {
    const at = cells.findIndex(isFilled);
    const text = trimmed(cells[at]);
    const words = wordsIn(text);
    const values = others.map((row) => trimmed(row[at])).filter(Boolean);
    if (words === 1 || values.length === 0 || isFigure(text)) return false;
    return (
      values.every(isFigure) ||
      (LABELLED.test(text) && !values.some((value) => value.includes(':'))) ||
      (words >= MIN_SENTENCE_WORDS && values.every((value) => wordsIn(value) * 2 < words))
    );
  }
}
