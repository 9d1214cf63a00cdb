import { codePageDecoder } from '../../code-pages.ts';
import { DocumentError } from '../../errors.ts';
import type { BiffRecord } from './records.ts';

const IS_WIDE = 1;
const HAS_PHONETICS = 4;
const HAS_RUNS = 8;

/** Reads the strings of Excel 97 and later, which may go on in a record's continuations. */
export class TextCursor {
  readonly #pieces: Buffer[];
  #piece = 0;
  #at: number;

  constructor({ data, continuations }: BiffRecord, at: number) {
    this.#pieces = [data, ...continuations];
    this.#at = at;
  }

  get isAtEnd(): boolean {
    return this.#piece === this.#pieces.length - 1 && this.#at >= this.#data.length;
  }

  /** A string that starts with its length, in so many bytes. */
  string(lengthBytes: 1 | 2): string {
    return this.characters(this.#integer(lengthBytes));
  }

  characters(length: number): string {
    let flags = this.#integer(1);
    const runs = flags & HAS_RUNS ? this.#integer(2) : 0;
    const phonetics = flags & HAS_PHONETICS ? this.#integer(4) : 0;
    let text = '';
    for (;;) {
      const width = flags & IS_WIDE ? 2 : 1;
      const end = Math.min(this.#at + (length - text.length) * width, this.#data.length);
      text += this.#data.toString(width === 2 ? 'utf16le' : 'latin1', this.#at, end);
      this.#at = end;
      if (text.length >= length) break;
      // Each continuation says again how wide its characters are.
      flags = this.#integer(1);
    }
    this.#at += runs * 4 + phonetics;
    return text;
  }

  get #data(): Buffer {
    return this.#pieces[this.#piece] as Buffer;
  }

  #integer(bytes: number): number {
    while (this.#at >= this.#data.length && this.#piece < this.#pieces.length - 1) {
      this.#at -= this.#data.length;
      this.#piece++;
    }
    this.#at += bytes;
    return this.#data.readUIntLE(this.#at - bytes, bytes);
  }
}

export type ReadText = (record: BiffRecord, at: number, lengthBytes: 1 | 2) => string;

export const readUnicode: ReadText = (record, at, lengthBytes) =>
  record.data.readUIntLE(at, lengthBytes) ? new TextCursor(record, at).string(lengthBytes) : '';

/** Excel 5 and 95 store text in the code page of the computer that saved it. */
export function codePageReader(codePage: number): ReadText {
  const decoder = codePageDecoder(codePage);
  if (!decoder) {
    throw new DocumentError(`Text in code page ${codePage} cannot be read. Save it as .xlsx.`);
  }
  return ({ data }, at, lengthBytes) => {
    const start = at + lengthBytes;
    return decoder.decode(data.subarray(start, start + data.readUIntLE(at, lengthBytes)));
  };
}
