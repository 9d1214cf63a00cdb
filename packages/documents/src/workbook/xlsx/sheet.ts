import type { Attributes } from '../../xml/parser.ts';
import type { RecordHandler } from '../../xml/records.ts';
import { assertOnSheet, columnOf, MAX_COLUMNS, parseArea } from '../addresses.ts';
import { type Cell, noDetails, struckIf, type TakeRow } from '../model.ts';
import { type CellContext, cellOf, isTrue, type StoredCell } from './cells.ts';
import { PLAIN_TEXT, RichText, unescapeText } from './strings.ts';

// A row and a cell as Excel, LibreOffice and most libraries spell them.
const PLAIN_ROW = /\s*<row r="(\d+)"((?: [\w:]+="[^"<]*")*)>/y;
const PLAIN_CELL = new RegExp(
  '<c r="([A-Z]+)\\d+"(?: s="(\\d+)")?(?: t="(\\w+)")?(?: ?/>|>' +
    '(?:<f(?: \\w+="[^"<]*")*(/>|>[^<&]*</f>))?' +
    `(?:<v>([^<&\\r]*)</v>|<is>${PLAIN_TEXT}</is>)?</c>)`,
  'y',
);
const HIDDEN = / hidden="(?:1|true)"/;

/** Reads a worksheet's XML. Its `dimension` is ignored, since many writers get that wrong. */
export class SheetReader implements RecordHandler {
  readonly details = noDetails();
  isDone = false;
  readonly #context: CellContext;
  readonly #take: TakeRow;
  readonly #rich = new RichText();
  #isInData = false;
  #row = 0;
  #isHidden = false;
  #cells: (Cell | undefined)[] = [];
  #column = -1;
  #cell: StoredCell | undefined;
  #field: 'value' | 'formula' | undefined;

  constructor(context: CellContext, take: TakeRow) {
    this.#context = context;
    this.#take = take;
  }

  readPlain(xml: string, start: number, end: number): boolean {
    PLAIN_ROW.lastIndex = start;
    const row = PLAIN_ROW.exec(xml);
    if (!row) return false;
    const number = Number(row[1]);
    const cells: (Cell | undefined)[] = [];
    for (PLAIN_CELL.lastIndex = PLAIN_ROW.lastIndex; PLAIN_CELL.lastIndex < end; ) {
      const match = PLAIN_CELL.exec(xml);
      if (!match) return false;
      const stored: StoredCell = {
        style: match[2],
        type: match[3],
        formula: match[4]?.slice('>'.length, -'</f>'.length),
        value: match[5],
        inlineText: match[6] && unescapeText(match[6]),
      };
      this.#place(stored, cells, number, columnOf(match[1] as string));
    }
    this.#row = number;
    this.#give(cells, HIDDEN.test(row[2] as string));
    return true;
  }

  open(name: string, attributes: Attributes): void {
    if (this.#cell) {
      this.#field = name === 'v' ? 'value' : name === 'f' ? 'formula' : undefined;
      if (this.#field) this.#cell[this.#field] = '';
      else this.#rich.open(name);
    } else if (!this.#isInData) this.#openOutsideData(name, attributes);
    else if (name === 'c') {
      const { r: address, s: style, t: type } = attributes;
      this.#column = address ? columnOf(address) : this.#column + 1;
      this.#cell = { style, type, formula: undefined, value: undefined, inlineText: undefined };
    } else if (name === 'row') {
      this.#row = attributes.r ? Number(attributes.r) : this.#row + 1;
      this.#isHidden = isTrue(attributes.hidden);
      this.#cells = [];
      this.#column = -1;
    }
  }

  text(text: string): void {
    if (this.#cell && this.#field) this.#cell[this.#field] += text;
    else this.#rich.text(text);
  }

  close(name: string): void {
    this.#field = undefined;
    if (!this.#cell) {
      if (name === 'sheetData') this.#isInData = false;
      else if (name === 'row' && this.#isInData) this.#give(this.#cells, this.#isHidden);
    } else if (name === 'c') {
      this.#place(this.#cell, this.#cells, this.#row, this.#column);
      this.#cell = undefined;
    } else if (name === 'is') this.#cell.inlineText = this.#rich.take();
    else this.#rich.close(name);
  }

  #openOutsideData(name: string, { ref = '', hidden, min, max }: Attributes): void {
    if (name === 'sheetData') this.#isInData = true;
    else if (name === 'mergeCell') {
      const area = parseArea(ref);
      if (area) this.details.merges.push(area);
    } else if (name === 'col' && isTrue(hidden)) {
      const end = Math.min(Number(max), MAX_COLUMNS);
      for (let column = Math.max(Number(min), 1); column <= end; column++) {
        this.details.hiddenColumns.add(column - 1);
      }
    }
  }

  #place(stored: StoredCell, cells: (Cell | undefined)[], row: number, column: number): void {
    const cell = cellOf(stored, this.#context);
    if (!cell) return;
    assertOnSheet(row, column);
    while (cells.length < column) cells.push(undefined);
    cells[column] = struckIf(this.#context.struck[Number(stored.style ?? 0)], cell);
  }

  #give(cells: (Cell | undefined)[], isHidden: boolean): void {
    if (cells.length === 0 || this.isDone) return;
    this.isDone = this.#take({ number: this.#row, isHidden, cells }) === false;
  }
}
