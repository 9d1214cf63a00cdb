import { ToolError } from '@toolyard/kit';
import { parseValue } from '../../sql/values.ts';
import { numberCell, shown, textOf } from '../cells.ts';
import { fitsDouble } from '../columns/numbers.ts';
import type { Cell, SourceRequest, TableSource, TakeRow } from '../source.ts';
import { TextFile } from '../text-file.ts';
import { type EachRecord, type Located, locateRecords } from './locate.ts';
import { Scanner } from './scanner.ts';

const MAX_BYTES = 256 * 1024 * 1024;
const TAGGED = /^\{\s*"\$(int|blob|real)"\s*:\s*"[^"]*"\s*\}$/;
const KINDS: Record<string, string> = { '{': 'an object', '[': 'an array' };

const noRows = (message: string): ToolError =>
  new ToolError(message, {
    hint: 'JSON names its columns only in its rows. An empty table keeps them as CSV or .xlsx.',
  });

/** JSON or JSON Lines, whose records are all objects, all arrays or all single values. */
export class JsonTable implements TableSource {
  readonly isExact = true;
  readonly names: string[] = [];
  readonly remarks: string[] = [];
  readonly #scanner: Scanner;
  readonly #eachRecord: EachRecord;
  /** The place in a row of each key of the objects. */
  readonly #places = new Map<string, number>();
  readonly #remarked = new Set<string>();
  #kind: string | undefined;
  #headerRow = 0;
  /** A label for each row, from beside the records. */
  #index: Cell[] | undefined;

  constructor(request: SourceRequest) {
    const file = new TextFile(request);
    if (file.size > MAX_BYTES)
      throw new ToolError('A JSON file may have 256 MB at most.', {
        hint: 'Split it, or use CSV.',
      });
    this.#scanner = new Scanner([...file.chunks()].join(''));
    if (this.#scanner.next === '') throw noRows('The file is empty.');
    const isLines = /\.(jsonl|ndjson)$/i.test(request.path);
    const located = locateRecords(this.#scanner, { key: request.key, isLines }, this.remarks);
    this.#eachRecord = located.eachRecord;
    if (located.areNamed) this.names.push('key');
    this.read((cells, row) => {
      if (this.#kind === KINDS['[']) {
        if (request.header_row === undefined && this.#takeLabels(located, cells.length))
          return false;
        return this.#takeHeader(cells, row, request.header_row);
      }
      if (this.#kind !== KINDS['{']) this.names.push('value');
      return false;
    });
    if (!this.#kind) throw noRows('The file has no rows.');
  }

  get progress(): number {
    return this.#scanner.at / this.#scanner.text.length;
  }

  /** `names` grows as keys are met. */
  read(take: TakeRow): void {
    let row = 0;
    this.#eachRecord((name) => {
      const cells = this.#record(++row);
      if (name !== undefined) cells[0] = name;
      if (this.#index) cells.unshift(this.#index[row - 1] ?? null);
      return row <= this.#headerRow || take(cells, row);
    });
  }

  /** Returns whether an array beside the records names their columns. */
  #takeLabels({ columnsAt, indexAt }: Located, width: number): boolean {
    const names = this.#cellsAt(columnsAt);
    if (names.length !== width || names.some((name) => typeof name === 'object')) return false;
    const index = this.#cellsAt(indexAt);
    // An index that only counts the rows says nothing.
    if (index.some((label, at) => label !== at)) this.#index = index;
    this.names.push(...(this.#index ? ['index'] : []), ...names.map(textOf));
    this.remarks.push(`The names${this.#index ? ' and the index' : ''} are from beside the rows.`);
    return true;
  }

  #cellsAt(at: number | undefined): Cell[] {
    const cells: Cell[] = [];
    if (at === undefined) return cells;
    this.#scanner.moveTo(at);
    this.#scanner.items(() => cells.push(this.#cell()) > 0);
    return cells;
  }

  /** Returns whether the header is yet to come. */
  #takeHeader(cells: Cell[], row: number, headerRow: number | undefined): boolean {
    if (row < (headerRow ?? 0)) return true;
    if (headerRow === undefined ? cells.every((cell) => typeof cell === 'string') : headerRow > 0) {
      this.#headerRow = row;
      this.names.push(...cells.map(textOf));
      this.remarks.push(`Array ${row} was taken as the header. If it is data, pass header_row=0.`);
    }
    return false;
  }

  #record(row: number): Cell[] {
    const scanner = this.#scanner;
    const opening = scanner.next;
    const cells: Cell[] = [];
    if (opening === '[') scanner.items(() => cells.push(this.#cell()) > 0);
    else if (opening !== '{') cells.push(this.#cell());
    else {
      scanner.members((key) => {
        if (!this.#places.has(key)) this.#places.set(key, this.names.push(key) - 1);
        const place = this.#places.get(key) as number;
        if (cells[place] !== undefined)
          throw new ToolError(`Row ${row} has the key ${shown(key)} twice.`);
        cells[place] = this.#cell();
      });
    }
    const kind = KINDS[opening] ?? 'a single value';
    this.#kind ??= kind;
    if (kind !== this.#kind)
      throw new ToolError(`Row ${row} is ${kind}, and row 1 is ${this.#kind}.`);
    return cells;
  }

  #cell(): Cell {
    const scanner = this.#scanner;
    const { at, next } = scanner;
    if (next === '"') return scanner.string();
    const end = scanner.skip();
    if (next === 'n') return null;
    if (next === 't' || next === 'f') return next === 't';
    const text = scanner.text.slice(at, end);
    if (next === '{' || next === '[') return this.#nested(text, scanner.parse(at, end));
    if (next === 'N') {
      this.#remark('NaN', 'NaN was stored as NULL.');
      return null;
    }
    const cell = numberCell(text);
    if (text.length > 15 && text.includes('.') && !fitsDouble(text))
      this.#remark('rounded', `Numbers such as ${shown(text)} were rounded to what a REAL holds.`);
    return cell;
  }

  #nested(text: string, parsed: unknown): Cell {
    if (TAGGED.test(text)) {
      const value = parseValue(parsed);
      return typeof value === 'number' ? { kind: 'real', value } : value;
    }
    this.#remark(
      'nested',
      'Nested objects and arrays were stored as JSON text: read them with ->> or json_each.',
    );
    // Stringifying `parsed` would round its large integers.
    return { kind: 'text', text: text.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g, '$1') };
  }

  #remark(topic: string, sentence: string): void {
    if (!this.#remarked.has(topic)) this.remarks.push(sentence);
    this.#remarked.add(topic);
  }
}
