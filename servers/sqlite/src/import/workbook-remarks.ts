import {
  addressOf,
  type Cell,
  columnName,
  type Row,
  type SheetDetails,
} from '@toolyard/documents/workbook';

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

const isPercentage = ({ pattern, shown }: Cell): boolean =>
  pattern ? /%/.test(pattern.replace(/"[^"]*"|\\./g, '')) : (shown?.includes('%') ?? false);

/** Gathers where the stored table differs from what a person sees in the sheet. */
export class SheetRemarks {
  readonly #hiddenRows = new Places();
  readonly #uncalculated = new Places();
  readonly #columns: Record<'used' | 'percentage' | 'code' | 'duration', boolean[]> = {
    used: [],
    percentage: [],
    code: [],
    duration: [],
  };
  /** By column, the last format that was found not to be a percentage's. */
  readonly #plainPatterns: (string | undefined)[] = [];

  addRow({ number, isHidden }: Row): void {
    if (isHidden) this.#hiddenRows.add(number);
  }

  addCell(cell: Cell, row: number, column: number): void {
    this.#columns.used[column] = true;
    const { kind, pattern, shown } = cell;
    if (kind === 'uncalculated') this.#uncalculated.add(addressOf(row, column));
    else if (kind === 'code' || kind === 'duration') this.#columns[kind][column] = true;
    else if (kind === 'number' && !this.#columns.percentage[column]) {
      if (!shown && pattern === this.#plainPatterns[column]) return;
      if (isPercentage(cell)) this.#columns.percentage[column] = true;
      else this.#plainPatterns[column] = pattern;
    }
  }

  sentences({ hiddenColumns, comments }: SheetDetails): string[] {
    const { used, percentage, code, duration } = this.#columns;
    const commented = new Places();
    for (const address of new Set(comments.map(({ row, column }) => addressOf(row, column)))) {
      commented.add(address);
    }
    const hidden = used.map((_, column) => hiddenColumns.has(column));
    const findings: [Places, string][] = [
      [
        this.#uncalculated,
        'Formulas with no saved result are NULL. To get their values, recalculate the file in a spreadsheet program and save it. Cells',
      ],
      [this.#hiddenRows, 'Rows that the sheet hides or filters out were read too'],
      [columnsOf(hidden), 'Columns that the sheet hides were read too'],
      [columnsOf(percentage), 'Percentages are fractions, 0.5 for 50%, in sheet column'],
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
