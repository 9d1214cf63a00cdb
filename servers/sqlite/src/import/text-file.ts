import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { ToolError } from '@toolyard/kit';
import type { SourceRequest } from './source.ts';

const CHUNK_BYTES = 64 * 1024;

/** A file's text, which can be read as often as needed. A byte order mark outranks `encoding`. */
export class TextFile {
  readonly size: number;
  /** How far the current reading has come, from 0 to 1. */
  progress = 0;
  readonly #path: string;
  #encoding: string;

  constructor({ path, encoding = 'utf-8' }: SourceRequest) {
    if (!normalizeEncoding(encoding)) throw new ToolError(`Unknown text encoding "${encoding}".`);
    this.size = statSync(path).size;
    this.#path = path;
    this.#encoding = encoding;
  }

  *chunks(): Generator<string> {
    const descriptor = openSync(this.#path, 'r');
    try {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const next = (): Buffer => buffer.subarray(0, readSync(descriptor, buffer));
      let bytes = next();
      this.#encoding = getBOMEncoding(bytes) ?? this.#encoding;
      const decoder = new TextDecoder(this.#encoding, { fatal: true });
      for (let done = 0; bytes.length > 0; bytes = next()) {
        done += bytes.length;
        this.progress = done / this.size;
        yield this.#decoded(() => decoder.decode(bytes, { stream: true }));
      }
      yield this.#decoded(() => decoder.decode());
    } finally {
      closeSync(descriptor);
    }
  }

  /** At least so many characters, if the file has them. */
  start(length: number): string {
    let text = '';
    for (const chunk of this.chunks()) {
      text += chunk;
      if (text.length >= length) break;
    }
    return text;
  }

  notText(): ToolError {
    return new ToolError(`${this.#path} is not text in ${this.#encoding}.`, {
      hint: 'Pass its encoding, such as windows-1252 or utf-16le. If it is in a binary format, save it as CSV first.',
    });
  }

  #decoded(decode: () => string): string {
    try {
      return decode();
    } catch {
      throw this.notText();
    }
  }
}
