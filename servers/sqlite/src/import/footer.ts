// Tells a table's data from the total and the notes below it.
import { plural } from '@toolyard/kit';
import { textOf, widthOf } from './cells.ts';
import type { Survey } from './columns/survey.ts';
import { GroupLabels } from './group-labels.ts';
import { hasPhrase, isLonePhrase, quotedRows, type Row, UsualRows } from './notes.ts';
import { OddRows } from './odd-rows.ts';
import type { Cell } from './source.ts';
import { Subtotals } from './subtotals.ts';

const WORDS =
  'totals?|totale|totaal|totalt|sum|summe|gesamt(?:summe|ergebnis)?|suma|somme|razem|итого|всего|合計|合计|总计';
const SAYS_TOTAL = new RegExp(`(^|\\s)(${WORDS})(?!\\p{L})`, 'iu');
/** Stricter, for rows that are named on the word alone. */
const IS_TOTAL = new RegExp(
  `(^\\s*(${WORDS})|\\stotal|^\\s*(sub-?total|zwischensumme)\\b.*):?\\s*$`,
  'iu',
);
const MAX_LABEL_LENGTH = 60;
const MAX_NOTES = 20;
/** With fewer rows, a sum is too often chance. */
const MIN_SUMMED_ROWS = 3;

/** Holds back the rows that may be the last, and hands on the others as data. */
export class Footer {
  readonly #takeData: (cells: Cell[], row: number) => void;
  #first: Row | undefined;
  #last: Row | undefined;
  /** The rows after `#last`, which are notes or data depending on what follows. */
  #tail: (Row & { isApart: boolean })[] = [];
  readonly #usual = new UsualRows();
  readonly #odd = new OddRows();
  readonly #sums = new Subtotals();
  readonly #labels = new GroupLabels();
  #rows = 0;
  #subtotals = 0;
  #firstSubtotal = 0;

  constructor(takeData: (cells: Cell[], row: number) => void) {
    this.#takeData = takeData;
  }

  see(cells: Cell[], row: number, isAfterGap: boolean): void {
    const isApart =
      this.#last !== undefined &&
      (isAfterGap || this.#tail.at(-1)?.isApart === true) &&
      isLonePhrase(cells) &&
      widthOf(this.#last.cells) > 1;
    if (this.#tail.length < MAX_NOTES && (isApart || this.#usual.isSparse(cells))) {
      this.#tail.push({ cells, row, isApart });
      return;
    }
    if (this.#tail.length > 0) for (const held of this.#tail.splice(0)) this.#advance(held);
    this.#advance({ cells, row });
  }

  /** Call after the last row. The rows still held back may add to the surveys. */
  finish(surveys: () => Survey[], keepsTotal: boolean): { lastRow: number; remarks: string[] } {
    const checkSums = (cells: Cell[], isSeen: boolean): (boolean | undefined)[] =>
      surveys().map((survey, at) => survey.isSum(cells[at] ?? null, isSeen));
    const noteRemarks = this.#settleTail(keepsTotal);
    if (!this.#last) return { lastRow: 0, remarks: [] };
    const { cells, row } = this.#last;
    const remarks: string[] = [];
    const saysTotal = cells.some((cell) => SAYS_TOTAL.test(labelOf(cell)));
    const verdicts = this.#rows > 1 ? checkSums(cells, false) : [];
    if (this.#subtotals > 0)
      remarks.push(
        `${plural(this.#subtotals, 'row')}, from row ${this.#firstSubtotal}, may hold subtotals. They were imported: leave them out of sums.`,
      );
    // A total would double every sum. It takes the word, a sum, and no figure that is not one.
    const isTotal =
      saysTotal && verdicts.includes(true) && !verdicts.includes(false) && !keepsTotal;
    const looksLikeTotal =
      cells.some((cell) => IS_TOTAL.test(labelOf(cell))) || this.#mayBeTotal(cells, verdicts);
    if (isTotal) {
      this.#odd.forgetLast();
      remarks.push(
        `The last row is the total of those above it, and was left out (row ${row}). To keep it, set keep_total=true.`,
      );
    } else {
      if (looksLikeTotal)
        remarks.push(
          'The last row looks like a total. It was imported: if it is one, delete it before summing.',
        );
      this.#takeData(cells, row);
    }
    const first = this.#rows > 1 && !isTotal ? this.#first : undefined;
    const startsWithTotal = first && this.#mayBeTotal(first.cells, checkSums(first.cells, true));
    if (startsWithTotal)
      remarks.push(
        `The first row looks like the total of those below it (row ${first.row}). It was imported: if it is one, delete it before summing.`,
      );
    const isNamed = (other: Row): boolean => {
      if (other.row === row) return isTotal || looksLikeTotal;
      return saysSubtotal(other.cells) || (other.row === first?.row && startsWithTotal === true);
    };
    return {
      lastRow: isTotal ? row - 1 : row,
      remarks: [
        ...remarks,
        ...this.#sums.remarks(surveys(), isNamed),
        ...this.#labels.remarks,
        ...this.#odd.remarks(surveys(), this.#usual, looksLikeTotal ? row : undefined),
        ...noteRemarks,
      ],
    };
  }

  /** Leaves out the last rows that are surely notes, and keeps and names those that may be. */
  #settleTail(keepsProse: boolean): string[] {
    const tail = this.#tail;
    const lastAttached = tail.findLastIndex(({ isApart }) => !isApart);
    const start = tail.findIndex(
      ({ cells }, at) => at > lastAttached || (!keepsProse && this.#usual.isProse(cells)),
    );
    const notes = start < 0 ? [] : tail.splice(start);
    for (const held of tail) this.#advance(held);
    const isDoubtful = notes.length > 0 || tail.some(({ cells }) => hasPhrase(cells));
    const wordy = this.#odd.notes(this.#usual);
    const doubted = isDoubtful && tail.length > wordy.length ? tail : wordy;
    return [
      doubted[0] &&
        `The last rows, from row ${doubted[0].row}, may be notes. They were imported: ${quotedRows(doubted)}.`,
      notes[0] &&
        `The notes below the table, from row ${notes[0].row}, were left out: ${quotedRows(notes)}.${start <= lastAttached ? ' To keep them, set keep_total=true.' : ''}`,
    ].filter((remark) => typeof remark === 'string');
  }

  #advance(next: Row): void {
    if (this.#last) this.#pass(this.#last);
    this.#last = next;
    this.#usual.add(next.cells);
    this.#odd.see(next);
    this.#sums.see(next);
    this.#labels.see(next);
  }

  #mayBeTotal(cells: Cell[], verdicts: (boolean | undefined)[]): boolean {
    const sums = verdicts.filter(Boolean).length;
    const saysTotal = cells.some((cell) => SAYS_TOTAL.test(labelOf(cell)));
    return sums > 0 && (saysTotal || this.#rows + sums > MIN_SUMMED_ROWS);
  }

  #pass({ cells, row }: Row): void {
    this.#first ??= { cells, row };
    this.#rows++;
    if (saysSubtotal(cells)) {
      this.#subtotals++;
      this.#firstSubtotal ||= row;
    }
    this.#takeData(cells, row);
  }
}

const saysSubtotal = (cells: Cell[]): boolean => IS_TOTAL.test(labelOf(cells[0] || cells[1]));

function labelOf(cell: Cell | undefined): string {
  const text = typeof cell === 'number' ? '' : textOf(cell);
  return text.length > MAX_LABEL_LENGTH ? '' : text;
}
