import {
  addressOf,
  type Cell,
  columnName,
  type Row,
  type SheetDetails,
} from '@toolyard/documents/workbook';
import { SheetUnits } from './workbook-units.ts';

const EXAMPLES = 5;

/** Counts places, and remembers the first few. */
class Places {
  readonly #first: (string | number)[] = [];
  count = 0;

  add(place: string | number): void {
    if (this.count++ < EXAMPLES) this.#first.push(place);
  }

  toString(): string {
    const more = this.count - this.#first.length;
    return this.#first.join(', ') + (more > 0 ? ` and ${more} more` : '');
  }
}

/** Gathers where the stored table differs from what a person sees in the sheet. */
export class SheetRemarks {
  readonly #hiddenRows = new Places();
  readonly #struck = new Places();
  #lastStruckRow = 0;
  readonly #uncalculated = new Places();
  readonly #columns: Record<'used' | 'code' | 'duration', boolean[]> = {
    used: [],
    code: [],
    duration: [],
  };
  readonly #units = new SheetUnits();

  addRow({ number, isHidden }: Row): void {
    if (isHidden) this.#hiddenRows.add(number);
  }

  addCell(cell: Cell, row: number, column: number): void {
    this.#columns.used[column] = true;
    const { kind } = cell;
    if (cell.isStruck && row !== this.#lastStruckRow) {
      this.#struck.add(row);
      this.#lastStruckRow = row;
    }
    if (kind === 'uncalculated') this.#uncalculated.add(addressOf(row, column));
    else if (kind === 'code' || kind === 'duration') this.#columns[kind][column] = true;
    else if (kind === 'number') this.#units.add(cell, row, column);
  }

  sentences({ hiddenColumns, comments }: SheetDetails): string[] {
    const { used, code, duration } = this.#columns;
    const commented = new Places();
    for (const address of new Set(comments.map(({ row, column }) => addressOf(row, column)))) {
      commented.add(address);
    }
    const hidden = used.map((_, column) => hiddenColumns.has(column));
    const mixed = new Places();
    for (const mixture of this.#units.mixtures) mixed.add(mixture);
    const findings: [Places, string][] = [
      [
        mixed,
        'Numbers in different units were stored without them, so do not sum or compare them, in sheet column',
      ],
      [
        this.#uncalculated,
        'Formulas with no saved result are NULL. To get their values, recalculate the file in a spreadsheet program and save it. Cells',
      ],
      [this.#hiddenRows, 'Rows that the sheet hides or filters out were read too'],
      [this.#struck, 'Struck-out cells, which may be cancelled, were read too, in sheet row'],
      [columnsOf(hidden), 'Columns that the sheet hides were read too'],
      [
        columnsOf(this.#units.percentages),
        'Percentages are fractions, 0.5 for 50%, in sheet column',
      ],
      [
        columnsOf(this.#units.percentLabels),
        'Percentages are as shown, 50 for 50%, in sheet column',
      ],
      [columnsOf(code), 'Numbers that are shown padded with zeros are that text, in sheet column'],
      [columnsOf(duration), 'Durations are hours:minutes:seconds, in sheet column'],
      [commented, 'Comments were not imported. Cells'],
    ];
    return findings
      .filter(([{ count }]) => count > 0)
      .map(([places, text]) => `${text}: ${places}.`);
  }
}

function columnsOf(flags: boolean[]): Places {
  const places = new Places();
  for (const [column, isSet] of flags.entries()) if (isSet) places.add(columnName(column));
  return places;
}
