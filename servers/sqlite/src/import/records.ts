// The rows below the header, as both passes over a file see them.
import { plural, ToolError } from '@toolyard/kit';
import { isFilled, shown, textOf, widthOf } from './cells.ts';
import { isFigure } from './columns/readings.ts';
import type { Header } from './header.ts';
import type { Cell, Merge, TableSource } from './source.ts';

/** `isAfterGap` says that empty rows came before this one. */
export type TakeRecord = (cells: Cell[], row: number, isAfterGap: boolean) => void;

export class Records {
  /** About the last reading. */
  remarks: string[] = [];
  readonly #source: TableSource;
  readonly #header: Header;
  readonly #mayBeShort: boolean;
  readonly #mergesByRow = new Map<number, Merge[]>();

  constructor(source: TableSource, header: Header, mayBeShort = false) {
    this.#source = source;
    this.#header = header;
    this.#mayBeShort = mayBeShort;
    for (const merge of source.merges ?? []) {
      if (merge.firstRow <= header.lastRow || merge.lastRow === merge.firstRow) continue;
      const others = this.#mergesByRow.get(merge.firstRow);
      if (others) others.push(merge);
      else this.#mergesByRow.set(merge.firstRow, [merge]);
    }
  }

  async read(take: TakeRecord, lastRow = Number.POSITIVE_INFINITY): Promise<void> {
    const { names, lastRow: headerRow } = this.#header;
    const isAllData = this.#source.names !== undefined;
    const fillMerged = this.#mergesByRow.size > 0 ? this.#mergeFiller() : undefined;
    let previous = headerRow;
    let nulls = 0;
    const gaps = { count: 0, first: 0 };
    const repeats = { count: 0, first: 0 };
    await this.#source.read((cells, row) => {
      if (row > lastRow) return false;
      if (row <= headerRow || (!isAllData && !cells.some(isFilled))) return true;
      // In a table of one column, an empty row between two others is how NULL is written.
      if (names.length === 1 && !isAllData && previous > 0)
        for (; previous < row - 1; nulls++) take([null], ++previous, false);
      if (!isAllData && previous > 0 && row > previous + 1) {
        gaps.count += row - previous - 1;
        gaps.first ||= previous + 1;
      }
      if (this.#repeatsHeader(cells)) {
        repeats.count++;
        repeats.first ||= row;
      }
      take(fillMerged?.(cells, row) ?? cells, row, row > previous + 1);
      previous = row;
      return true;
    });
    this.remarks = [
      nulls > 0 && `The table has one column, so ${plural(nulls, 'empty row')} became NULL.`,
      gaps.count > 0 && `Left out ${plural(gaps.count, 'empty row')}, from row ${gaps.first}.`,
      repeats.count > 0 &&
        `The header is repeated in ${plural(repeats.count, 'row')}, from row ${repeats.first}. They were imported: delete them unless they are data.`,
      fillMerged &&
        'A label in cells merged down was given to each of their rows, and a number only to the first.',
    ].filter((remark) => typeof remark === 'string');
  }

  /** In delimited text, a row of another width than the header's has lost its alignment. */
  assertWidth(cells: Cell[], row: number): void {
    const { names, maxWidth } = this.#header;
    if (cells.length === names.length || this.#source.delimiter === undefined) return;
    const isLong = widthOf(cells) > Math.max(maxWidth, names.length);
    if (!isLong && (cells.length > names.length || this.#mayBeShort)) return;
    throw new ToolError(
      `Row ${row}: It has ${plural(cells.length, 'cell')}, and the header has ${names.length}. It starts with ${shown(cells.map(textOf).join(this.#source.delimiter))}.\nNothing was imported.`,
      {
        hint: isLong
          ? 'Check delimiter and header_row.'
          : 'Check delimiter, or set pad_short_rows=true to take the missing ones as NULL.',
      },
    );
  }

  #repeatsHeader(cells: Cell[]): boolean {
    const { lastCells } = this.#header;
    for (let at = 0; at < lastCells.length; at++)
      if (textOf(cells[at]).trim() !== lastCells[at]) return false;
    return lastCells.length > 0;
  }

  /** Repeating a number would count it twice in a sum. */
  #mergeFiller(): (cells: Cell[], row: number) => Cell[] {
    const labels = new Map<number, { cell: Cell; lastRow: number }>();
    return (cells, row) => {
      const filled = [...cells];
      for (const [column, { cell, lastRow }] of labels) {
        if (row <= lastRow) filled[column] = cell;
        else labels.delete(column);
      }
      for (const { firstColumn, lastRow } of this.#mergesByRow.get(row) ?? []) {
        const cell = cells[firstColumn] ?? null;
        const isLabel =
          typeof cell === 'object' || (typeof cell === 'string' && !isFigure(textOf(cell)));
        if (isLabel) labels.set(firstColumn, { cell, lastRow });
      }
      return filled;
    };
  }
}
