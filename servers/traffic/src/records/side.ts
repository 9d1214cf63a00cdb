import { type Content, decode } from './decode.ts';
import type { Headers } from './headers.ts';

/** A request's or a response's headers and body. */
export class Side {
  headers: Headers;
  /** The start of the body as it was sent, one character a byte. A buffer would hold on to its whole pool. */
  kept = '';
  /** The bytes that passed, kept or not. */
  size = 0;
  hasEnded = false;
  /** Some of what passed was not kept. */
  isCut = false;
  /** A HAR file holds bodies with their compression and character set undone. */
  origin: 'wire' | 'har-bytes' | 'har-text' = 'wire';
  #content: Content | undefined;

  constructor(headers: Headers = []) {
    this.headers = headers;
  }

  get isWhole(): boolean {
    return this.hasEnded && !this.isCut;
  }

  get content(): Content {
    this.#content ??= decode(this);
    return this.#content;
  }

  /** Returns how many bytes were kept. */
  add(chunk: Buffer, limit: number): number {
    this.size += chunk.length;
    const taken = Math.min(chunk.length, limit - this.kept.length);
    if (taken < chunk.length) this.isCut = true;
    if (taken <= 0) return 0;
    this.kept += chunk.toString('latin1', 0, taken);
    this.#content = undefined;
    return taken;
  }
}
