import type { Attributes } from '../../xml/parser.ts';
import type { RecordHandler } from '../../xml/records.ts';
import { assertOnSheet, MAX_COLUMNS } from '../addresses.ts';
import { type Cell, noDetails, type Row, struckIf } from '../model.ts';
import { cellOf, countOf, Paragraphs } from './cells.ts';
import { plainCellsOf } from './plain-row.ts';
import type { Styles } from './styles.ts';

/** Gets a row, and how many times it stands there. */
export type TakeRun = (row: Row, count: number) => void;

const isCell = (name: string): boolean => name === 'table-cell' || name === 'covered-table-cell';
const isHidden = (attributes: Attributes): boolean =>
  (attributes['table:visibility'] ?? 'visible') !== 'visible';

/** Reads what is inside one sheet's element. */
export class TableReader implements RecordHandler {
  readonly details = noDetails();
  readonly #styles: Styles;
  readonly #take: TakeRun;
  readonly #columnStyles: (string | undefined)[] = [];
  #row = 1;
  #rowAttributes: Attributes = {};
  #cells: (Cell | undefined)[] = [];
  #column = 0;
  #cell: Attributes = {};
  #paragraphs: Paragraphs | undefined;
  #comment: { paragraphs: Paragraphs; author: string; isInAuthor: boolean } | undefined;
  /** How deep we are in a drawing or a phonetic guide, whose text is not the cell's. */
  #skipped = 0;

  constructor(styles: Styles, take: TakeRun) {
    this.#styles = styles;
    this.#take = take;
  }

  readPlain(xml: string, start: number, end: number): boolean {
    const cells = this.#skipped || this.#paragraphs ? undefined : plainCellsOf(xml, start, end);
    if (!cells) return false;
    this.#startRow({});
    for (const { attributes, text } of cells) this.#addCell(attributes, text);
    this.#endRow();
    return true;
  }

  open(name: string, attributes: Attributes, prefix: string): void {
    if (this.#skipped || prefix === 'draw' || name === 'ruby-text') this.#skipped++;
    else if (this.#comment) {
      this.#comment.isInAuthor = name === 'creator';
      this.#comment.paragraphs.open(name, attributes);
    } else if (name === 'annotation') {
      this.#comment = { paragraphs: new Paragraphs(), author: '', isInAuthor: false };
    } else if (this.#paragraphs) this.#paragraphs.open(name, attributes);
    else if (isCell(name)) {
      this.#cell = attributes;
      this.#paragraphs = new Paragraphs();
    } else if (name === 'table-row') this.#startRow(attributes);
    else if (name === 'table-column') this.#addColumns(attributes);
  }

  text(text: string): void {
    if (this.#skipped) return;
    if (this.#comment?.isInAuthor) this.#comment.author += text;
    else (this.#comment?.paragraphs ?? this.#paragraphs)?.add(text);
  }

  close(name: string): void {
    if (this.#skipped) this.#skipped--;
    else if (this.#comment) {
      const { paragraphs, author } = this.#comment;
      this.#comment.isInAuthor = false;
      paragraphs.close(name);
      if (name !== 'annotation') return;
      const place = { row: this.#row, column: this.#column };
      this.details.comments.push({
        ...place,
        author: author || undefined,
        text: paragraphs.text ?? '',
      });
      this.#comment = undefined;
    } else if (isCell(name)) {
      this.#addCell(this.#cell, this.#paragraphs?.text);
      this.#paragraphs = undefined;
    } else if (this.#paragraphs) this.#paragraphs.close(name);
    else if (name === 'table-row') this.#endRow();
  }

  #addColumns(attributes: Attributes): void {
    const first = this.#columnStyles.length;
    const end = Math.min(first + countOf(attributes['table:number-columns-repeated']), MAX_COLUMNS);
    for (let column = first; column < end; column++) {
      this.#columnStyles.push(attributes['table:default-cell-style-name']);
      if (isHidden(attributes)) this.details.hiddenColumns.add(column);
    }
  }

  #startRow(attributes: Attributes): void {
    this.#rowAttributes = attributes;
    this.#cells = [];
    this.#column = 0;
  }

  #addCell(attributes: Attributes, text: string | undefined): void {
    const firstRow = this.#row;
    const firstColumn = this.#column;
    const style =
      attributes['table:style-name'] ??
      this.#rowAttributes['table:default-cell-style-name'] ??
      this.#columnStyles[firstColumn];
    const cell = cellOf(attributes, text, this.#styles.meaningOf(style));
    this.#column += countOf(attributes['table:number-columns-repeated']);
    if (cell) {
      assertOnSheet(firstRow, this.#column - 1);
      const styled = struckIf(this.#styles.isStruck(style), cell);
      while (this.#cells.length < firstColumn) this.#cells.push(undefined);
      while (this.#cells.length < this.#column) this.#cells.push(styled);
    }
    const lastRow = firstRow + countOf(attributes['table:number-rows-spanned']) - 1;
    const lastColumn = firstColumn + countOf(attributes['table:number-columns-spanned']) - 1;
    if (lastRow > firstRow || lastColumn > firstColumn) {
      this.details.merges.push({ firstRow, lastRow, firstColumn, lastColumn });
    }
  }

  #endRow(): void {
    const number = this.#row;
    const count = countOf(this.#rowAttributes['table:number-rows-repeated']);
    this.#row += count;
    if (this.#cells.length === 0) return;
    assertOnSheet(this.#row - 1, 0);
    this.#take({ number, isHidden: isHidden(this.#rowAttributes), cells: this.#cells }, count);
  }
}
