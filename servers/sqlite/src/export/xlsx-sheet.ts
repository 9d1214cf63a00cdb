import { columnName } from '@toolyard/documents/workbook';
import { ToolError } from '@toolyard/host';
import type { Value } from '../sql/values.ts';
import type { QueryResult } from './format.ts';
import { STYLE } from './xlsx-styles.ts';

// Excel's limits.
const MAX_ROWS = 1_048_576;
const MAX_CELL_CHARACTERS = 32_767;
const MAX_EXACT_INTEGER = 10n ** 15n - 1n;
/** With no format, Excel shows a longer integer as 1.2E+11. */
const MAX_PLAIN_INTEGER = 10n ** 11n - 1n;

const CHUNK_CHARACTERS = 2 ** 16;
const WIDTH = { least: 10, most: 50 };
const OTHER_FORMATS = 'Export to .csv or .jsonl, which have no such limit.';
const FROZEN_HEADER =
  '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';

const REFERENCES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '\r': '&#13;',
};
const NOT_IN_XML = '\\0-\\x08\\x0b\\x0c\\x0e-\\x1f\\ufffe\\uffff';
/** An underscore counts where a reader would take it for the start of an escape. */
const SPECIAL = new RegExp(`[&<>\\r${NOT_IN_XML}]|_(?=x[\\dA-Fa-f]{1,4}[_${NOT_IN_XML}])`, 'g');

const escapeCharacter = (character: string): string =>
  REFERENCES[character] ??
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

/** Turns a query's result into a worksheet's XML, and notes what a sheet cannot hold as it is. */
export class SheetWriter {
  readonly #result: QueryResult;
  readonly #letters: string[];
  /** For each kind of value that was written as text, the columns that had it. */
  readonly #asText = new Map<string, Set<string>>();
  #row = 0;

  constructor(result: QueryResult) {
    this.#result = result;
    this.#letters = result.names.map((_, column) => columnName(column));
  }

  /** The content of the `worksheet` element, in pieces. */
  *chunks(): Generator<string> {
    const { names, rows } = this.#result;
    // Widths come before the rows, so the first chunk's rows decide them.
    let widths: number[] | undefined = names.map(({ length }) => length);
    let xml = this.#rowXml(names, STYLE.header);
    for (const values of rows) {
      xml += this.#rowXml(values, STYLE.text);
      widths &&= widths.map((width, at) => Math.max(width, String(values[at]).length));
      if (xml.length < CHUNK_CHARACTERS) continue;
      yield openingOf(widths) + xml;
      [xml, widths] = ['', undefined];
    }
    yield `${openingOf(widths)}${xml}</sheetData>`;
  }

  get remarks(): string[] {
    return Array.from(
      this.#asText,
      ([kind, names]) => `${kind} were written as text, in: ${[...names].join(', ')}.`,
    );
  }

  #rowXml(values: Value[], textStyle: number): string {
    if (++this.#row > MAX_ROWS) {
      throw new ToolError(`A sheet holds ${MAX_ROWS - 1} rows, and the result has more.`, {
        hint: OTHER_FORMATS,
      });
    }
    let xml = '';
    for (let column = 0; column < values.length; column++) {
      const value = values[column] as Value;
      if (value === null) continue;
      xml += `<c r="${this.#letters[column]}${this.#row}"${this.#content(value, column, textStyle)}</c>`;
    }
    // A row with no cell would not come back in an import.
    xml ||= `<c r="A${this.#row}"${this.#text('', 0, STYLE.number)}</c>`;
    return `<row r="${this.#row}">${xml}</row>`;
  }

  #content(value: NonNullable<Value>, column: number, textStyle: number): string {
    if (typeof value === 'string') return this.#text(value, column, textStyle);
    if (typeof value === 'bigint') {
      const size = value < 0n ? -value : value;
      if (size <= MAX_PLAIN_INTEGER) return `><v>${value}</v>`;
      if (size <= MAX_EXACT_INTEGER) return ` s="${STYLE.integer}"><v>${value}</v>`;
      this.#noteAsText('Integers of more than 15 digits, which Excel would round,', column);
      return this.#text(String(value), column, STYLE.number);
    }
    if (typeof value === 'number') {
      if (Number.isSafeInteger(value)) return ` s="${STYLE.real}"><v>${value}</v>`;
      if (Number.isInteger(value)) return `><v>${value.toExponential()}</v>`;
      if (Number.isFinite(value)) return `><v>${value}</v>`;
      this.#noteAsText('Infinities', column);
      return this.#text(String(value), column, STYLE.number);
    }
    this.#noteAsText('Blobs, in hex,', column);
    return this.#text(value.toString('hex'), column, STYLE.blob);
  }

  #text(text: string, column: number, style: number): string {
    if (text.length > MAX_CELL_CHARACTERS) {
      throw new ToolError(
        `A cell holds ${MAX_CELL_CHARACTERS} characters, and ${this.#result.names[column]} has ${text.length} in row ${this.#row - 1}.`,
        { hint: OTHER_FORMATS },
      );
    }
    const escaped = text.replace(SPECIAL, escapeCharacter);
    const space = /^\s|\s$|\n/.test(text) ? ' xml:space="preserve"' : '';
    return ` s="${style}" t="inlineStr"><is><t${space}>${escaped}</t></is>`;
  }

  #noteAsText(kind: string, column: number): void {
    const names = this.#asText.get(kind) ?? new Set();
    this.#asText.set(kind, names.add(this.#result.names[column] as string));
  }
}

function openingOf(widths: number[] | undefined): string {
  if (!widths) return '';
  const columns = widths.map((characters, at) => {
    const width = Math.min(Math.max(characters + 2, WIDTH.least), WIDTH.most);
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`;
  });
  return `${FROZEN_HEADER}<cols>${columns.join('')}</cols><sheetData>`;
}
