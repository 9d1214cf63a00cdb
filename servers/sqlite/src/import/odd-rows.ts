// Names imported rows that have a full row's cells, and yet may not be data.
import { shown, textOf } from './cells.ts';
import type { Survey } from './columns/survey.ts';
import { holdsFigure } from './header-doubts.ts';
import { startsWithMeans } from './means.ts';
import { quotedRows, type Row, type UsualRows } from './notes.ts';

const LAST_ROWS = 8;
const STATISTIC =
  /^(average|avg|mean|m[eé]dian[ae]?|медиана|minimum|maximum|count|std|st(andard|d)?\.? ?dev(iation)?|durchschnitt|mittelwert|moyenne|promedio|média|gemiddelde|среднее|平均)[.:]?$/i;

const hasFigure = ({ cells }: Row): boolean => cells.some(holdsFigure);

export class OddRows {
  readonly #last: Row[] = [];
  #secondHeader: Row | undefined;
  #rows = 0;
  /** The first row after a gap, and how many came before it. */
  #firstApart: { row: number; above: number } | undefined;

  /** Takes each row of data in turn. */
  see(next: Row): void {
    const previous = this.#last.at(-1);
    const isAfterGap = previous !== undefined && next.row > previous.row + 1;
    if (isAfterGap && !this.#secondHeader && !hasFigure(next) && hasFigure(previous))
      this.#secondHeader = next;
    if (isAfterGap) this.#firstApart ??= { row: next.row, above: this.#rows };
    this.#rows++;
    if (this.#last.push(next) > LAST_ROWS) this.#last.shift();
  }

  /** For a last row that is not imported after all. */
  forgetLast(): void {
    this.#last.pop();
  }

  /** The last rows from the first that reads as a note, if no figure follows. */
  notes(usual: UsualRows): Row[] {
    const wordy = this.#last.slice(this.#last.findLastIndex(hasFigure) + 1);
    const start = wordy.findIndex(({ cells }) => usual.standsOut(cells));
    return start < 0 ? [] : wordy.slice(start);
  }

  /** `totalRow` has a remark already. */
  remarks(surveys: Survey[], usual: UsualRows, totalRow: number | undefined): string[] {
    const header = this.#secondHeader;
    const labelOf = ({ cells }: Row): string => textOf(cells[0] || cells[1]).trim();
    const summary = this.#last.find(
      (row, at) =>
        hasFigure(row) &&
        (STATISTIC.test(labelOf(row)) || startsWithMeans(this.#last.slice(at), surveys)),
    );
    const notes = this.#notesWithFigures(usual).filter(
      ({ row }) =>
        row !== totalRow && row < (summary?.row ?? header?.row ?? Number.POSITIVE_INFINITY),
    );
    return [
      header &&
        header !== this.#last.at(-1) &&
        `Row ${header.row} follows a gap and may start another table: ${quotedRows([header])}. It was imported with the rest.`,
      summary &&
        `Row ${summary.row} (${shown(labelOf(summary))}) and any after it may summarize the others. They were imported: if so, delete them before summing.`,
      notes[0] &&
        `From row ${notes[0].row}, there may be notes with figures in them. They were imported: ${quotedRows(notes)}.`,
    ].filter((remark) => typeof remark === 'string');
  }

  /** The rows with figures at the very end that read as notes, or stand apart from a longer table. */
  #notesWithFigures(usual: UsualRows): Row[] {
    const apart = this.#firstApart;
    const rest = this.#rows - (apart?.above ?? 0);
    const isApart = ({ row }: Row): boolean =>
      apart !== undefined && row >= apart.row && rest < Math.min(apart.above, LAST_ROWS);
    const rows = this.#last.filter(hasFigure);
    return rows.slice(
      rows.findLastIndex((row) => !isApart(row) && !usual.standsOut(row.cells)) + 1,
    );
  }
}
