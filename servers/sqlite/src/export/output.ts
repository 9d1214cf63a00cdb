// Gathers a file's bytes. Numbers and short texts go straight in, since making strings of them is slow.
import type { Write } from './format.ts';

const SIZE = 64 * 1024;
const SHORT = 64;
const ZERO = 48;
const MINUS = 45;
const POINT = 46;
const MAX_SMALL = 2 ** 31;

export class Output {
  readonly #write: Write;
  readonly #bytes = Buffer.allocUnsafe(SIZE);
  #at = 0;

  constructor(write: Write) {
    this.#write = write;
  }

  flush(): void {
    this.#write(this.#bytes.subarray(0, this.#at));
    this.#at = 0;
  }

  /** One ASCII character, by its code. */
  byte(code: number): void {
    if (this.#at === SIZE) this.flush();
    this.#bytes[this.#at++] = code;
  }

  text(text: string): void {
    const { length } = text;
    // A UTF-16 unit takes at most three bytes.
    if (this.#at + 3 * length > SIZE) this.flush();
    if (3 * length > SIZE) {
      this.#write(Buffer.from(text));
      return;
    }
    const bytes = this.#bytes;
    const start = this.#at;
    let copied = 0;
    for (; copied < length && length <= SHORT; copied++) {
      const code = text.charCodeAt(copied);
      if (code > 127) break;
      bytes[start + copied] = code;
    }
    this.#at += copied === length ? length : bytes.write(text, start);
  }

  integer(value: bigint): void {
    const number = Number(value);
    if (Math.abs(number) < MAX_SMALL) this.#digits(number, 0);
    else this.text(`${value}`);
  }

  /** As JavaScript prints it, but a whole number ends in `.0`. */
  real(value: number): void {
    const cents = Math.round(value * 100);
    if (cents / 100 === value && Math.abs(cents) < MAX_SMALL) {
      if (cents % 10 === 0) this.#digits(cents / 10, 1);
      else this.#digits(cents, 2);
    } else if (!Number.isFinite(value)) {
      // SQLite's own way to write infinity.
      this.text(value > 0 ? '9e999' : '-9e999');
    } else this.text(Number.isInteger(value) && Math.abs(value) < 1e21 ? `${value}.0` : `${value}`);
  }

  /** A small integer, with a point before its last `decimals` digits. */
  #digits(value: number, decimals: number): void {
    if (this.#at + SHORT > SIZE) this.flush();
    const bytes = this.#bytes;
    if (value < 0) bytes[this.#at++] = MINUS;
    let rest = Math.abs(value) | 0;
    let count = 1;
    for (let limit = 10; limit <= rest || count <= decimals; limit *= 10) count++;
    this.#at += decimals > 0 ? count + 1 : count;
    for (let done = 0, at = this.#at; done < count; done++) {
      if (done === decimals && decimals > 0) bytes[--at] = POINT;
      bytes[--at] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    }
  }
}
