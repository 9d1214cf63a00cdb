import { ToolError } from '@toolyard/kit';
import { parseValue } from '../../sql/values.ts';
import { numberCell, shown, textOf } from '../cells.ts';
import { fitsDouble } from '../columns/numbers.ts';
import type { Cell, SourceRequest, TableSource, TakeRow } from '../source.ts';
import { TextFile } from '../text-file.ts';
import { type EachRecord, locateRecords } from './locate.ts';
import { Scanner } from './scanner.ts';

const MAX_BYTES = 256 * 1024 * 1024;
const TAGGED = /^\{\s*"\$(int|blob|real)"\s*:\s*"[^"]*"\s*\}$/;
const KINDS: Record<string, string> = { '{': 'an object', '[': 'an array' };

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

  constructor(request: SourceRequest) {
    const file = new TextFile(request);
    if (file.size > MAX_BYTES)
      throw new ToolError('A JSON file may have 256 MB at most.', {
        hint: 'Split it, or use CSV.',
      });
    this.#scanner = new Scanner([...file.chunks()].join(''));
    if (this.#scanner.next === '') throw new ToolError('The file is empty.');
    const isLines = /\.(jsonl|ndjson)$/i.test(request.path);
    this.#eachRecord = locateRecords(this.#scanner, { key: request.key, isLines }, this.remarks);
    this.read((cells, row) => {
      if (this.#kind === KINDS['[']) return this.#takeHeader(cells, row, request.header_row);
      if (this.#kind !== KINDS['{']) this.names.push('value');
      return false;
    });
    if (!this.#kind) throw new ToolError('The file has no rows.');
  }

  get progress(): number {
    return this.#scanner.at / this.#scanner.text.length;
  }

  /** `names` grows as keys are met. */
  read(take: TakeRow): void {
    let row = 0;
    this.#eachRecord(() => {
      const cells = this.#record(++row);
      return row <= this.#headerRow || take(cells, row);
    });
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
