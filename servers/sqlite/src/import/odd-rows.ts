// Names imported rows that have a full row's cells, and yet may not be data.
import { shown, textOf } from './cells.ts';
import { holdsFigure } from './header-doubts.ts';
import { quotedRows, type Row, type UsualRows } from './notes.ts';

const LAST_ROWS = 8;
const STATISTIC =
  /^(average|avg|mean|median|minimum|maximum|count|std|st(andard|d)?\.? ?dev(iation)?|durchschnitt|mittelwert|moyenne|promedio|média|gemiddelde|среднее|平均)[.:]?$/i;

const hasFigure = ({ cells }: Row): boolean => cells.some(holdsFigure);

export class OddRows {
  readonly #last: Row[] = [];
  #secondHeader: Row | undefined;

  /** Takes each row of data in turn. */
  see(next: Row): void {
    const previous = this.#last.at(-1);
    const isAfterGap = previous !== undefined && next.row > previous.row + 1;
    if (isAfterGap && !this.#secondHeader && !hasFigure(next) && hasFigure(previous))
      this.#secondHeader = next;
    if (this.#last.push(next) > LAST_ROWS) this.#last.shift();
  }

  /** The last rows from the first that reads as a note, if no figure follows. */
  notes(usual: UsualRows): Row[] {
    const wordy = this.#last.slice(this.#last.findLastIndex(hasFigure) + 1);
    const start = wordy.findIndex(({ cells }) => usual.standsOut(cells));
    return start < 0 ? [] : wordy.slice(start);
  }

  remarks(): string[] {
    const header = this.#secondHeader;
    const labelOf = ({ cells }: Row): string => textOf(cells[0] || cells[1]).trim();
    const summary = this.#last.find((row) => STATISTIC.test(labelOf(row)) && hasFigure(row));
    return [
      header &&
        header !== this.#last.at(-1) &&
        `Row ${header.row} follows a gap and may start another table: ${quotedRows([header])}. It was imported with the rest.`,
      summary &&
        `Row ${summary.row} (${shown(labelOf(summary))}) and any after it may summarize the others. They were imported: if so, delete them before summing.`,
    ].filter((remark) => typeof remark === 'string');
  }
}
