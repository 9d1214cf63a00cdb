import { createReadStream, statSync } from 'node:fs';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { type ConfinedPath, ToolError } from '@toolyard/kit';
import { CsvError, type Options, Parser } from 'csv-parse';

const MAX_ROW_BYTES = 64 * 1024 * 1024;
const MAX_KEPT_BYTES = 2 * 1024 * 1024;

type TakeRow = (cells: string[], row: number) => void;

/** A CSV file, which can be read as often as needed. Only a small one is held in memory. */
export class CsvSource {
  readonly size: number;
  bytesRead = 0;
  readonly #path: ConfinedPath;
  readonly #encoding: string;
  readonly #kept = new Map<Options, string[][]>();

  constructor(path: ConfinedPath, encoding = 'utf-8') {
    const stats = statSync(path);
    if (!stats.isFile()) throw new ToolError(`${path} is not a regular file.`);
    if (!normalizeEncoding(encoding)) throw new ToolError(`Unknown text encoding "${encoding}".`);
    this.size = stats.size;
    this.#path = path;
    this.#encoding = encoding;
  }

  /** A byte order mark decides the encoding; else the caller does. */
  async *text(): AsyncGenerator<string> {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    const decode = (bytes?: Buffer): string => {
      let text: string | undefined;
      try {
        text = decoder?.decode(bytes, { stream: bytes !== undefined }) ?? '';
      } catch {
        // Reported below.
      }
      if (text !== undefined && !text.includes('\0')) return text;
      throw new ToolError(`${this.#path} is not text in ${decoder?.encoding}.`, {
        hint: 'Pass its encoding, such as windows-1252 or utf-16le. Save a workbook as CSV first.',
      });
    };
    for await (const bytes of createReadStream(this.#path)) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? this.#encoding, { fatal: true });
      this.bytesRead += bytes.length;
      yield decode(bytes);
    }
    yield decode();
  }

  /** Calls `take` for each row with its number from 1, empty rows counted, as in a spreadsheet. */
  async forEachRow(dialect: Options, take: TakeRow): Promise<void> {
    if (this.size > MAX_KEPT_BYTES) return this.#parse(dialect, take);
    const rows = this.#kept.get(dialect) ?? [];
    if (rows.length === 0) await this.#parse(dialect, (cells) => rows.push(cells));
    this.#kept.set(dialect, rows);
    for (const [at, cells] of rows.entries()) take(cells, at + 1);
  }

  async #parse(dialect: Options, take: TakeRow): Promise<void> {
    const parser = new Parser({ ...dialect, max_record_size: MAX_ROW_BYTES });
    let row = 0;
    const drain = (): void => {
      for (let cells = parser.read(); cells !== null; cells = parser.read()) take(cells, ++row);
    };
    parser.on('error', () => {}); // Read from `errored` below.
    for await (const text of this.text()) {
      parser.write(text);
      drain();
      if (parser.errored) break;
    }
    try {
      for await (const cells of parser.end()) take(cells, ++row);
    } catch (error) {
      throw error instanceof CsvError
        ? new ToolError(
            `Not valid CSV after row ${row}. ${error.code === 'CSV_MAX_RECORD_SIZE' ? 'A row is over the limit of 64 MB, or a quote is never closed.' : error.message}`,
          )
        : error;
    }
  }
}
