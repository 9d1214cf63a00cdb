// The rows of HTML's tables, with each cell in the column where a browser would draw it.

const TABLE_TAG = /<(\/?)(table|thead|tbody|tr|th|td)\b[^<>]{0,2000}>/gi;
const COLUMN_SPAN = /\scolspan=\\*["']?([1-9]\d?)/i;
const ROW_SPAN = /\srowspan=\\*["']?([1-9]\d{0,3})/i;
/** Keeps the search for a free column short. */
const MOST_SPANNED_COLUMNS = 200;

export interface Cell {
  isHead: boolean;
  column: number;
  width: number;
  /** Where its content stands. */
  start: number;
  end: number;
}

export interface Row {
  /** Where its table starts. */
  table: number;
  isHead: boolean;
  cells: Cell[];
}

class Table {
  /** `</thead>` may be left out, so only its first row is sure to be a head. */
  isHeadNext = false;
  readonly #start: number;
  readonly #cells: Cell[] = [];
  /** For each column, the first row that no cell from above reaches. */
  readonly #freeFrom: number[] = [];
  #rows = 0;

  constructor(start: number) {
    this.#start = start;
  }

  addCell(tag: string, start: number, end: number): Cell {
    const last = this.#cells.at(-1);
    let column = last ? last.column + last.width : 0;
    while ((this.#freeFrom[column] ?? 0) > this.#rows) column++;
    const width = Number(COLUMN_SPAN.exec(tag)?.[1] ?? 1);
    const height = Number(ROW_SPAN.exec(tag)?.[1] ?? 1);
    for (let at = column; height > 1 && at < Math.min(column + width, MOST_SPANNED_COLUMNS); at++)
      this.#freeFrom[at] = this.#rows + height;
    const cell = { isHead: /^<th/i.test(tag), column, width, start, end };
    this.#cells.push(cell);
    return cell;
  }

  *endRow(): Generator<Row> {
    const cells = this.#cells.splice(0);
    if (cells.length === 0) return;
    const isHead = this.isHeadNext || cells.every((cell) => cell.isHead);
    this.isHeadNext = false;
    this.#rows++;
    yield { table: this.#start, isHead, cells };
  }
}

export function* rowsIn(html: string): Generator<Row> {
  // A table may stand in a cell of another, which goes on after it.
  const outer: Table[] = [];
  let table = new Table(-1);
  let openCell: Cell | undefined;
  for (const { 0: tag, 1: slash, 2: written = '', index } of html.matchAll(TABLE_TAG)) {
    const name = written.toLowerCase();
    if (openCell) openCell.end = index;
    openCell = undefined;
    if (name === 'th' || name === 'td') {
      if (!slash) openCell = table.addCell(tag, index + tag.length, html.length);
    } else if (name === 'table' && !slash) {
      outer.push(table);
      table = new Table(index);
    } else {
      yield* table.endRow();
      if (name === 'table') table = outer.pop() ?? new Table(index);
      else if (name !== 'tr') table.isHeadNext = name === 'thead' && !slash;
    }
  }
  for (const open of outer.concat(table)) yield* open.endRow();
}
