// JSON.parse would round large integers, reorder keys such as "2024" and drop a repeated key.
import { ToolError } from '@toolyard/kit';
import { shown } from '../cells.ts';

/** Python writes the last three. */
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|NaN|-?Infinity/y;
const STRUCTURE = /["[\]{}]/g;
const STRING_STOP = /["\\]/g;

/** Walks through JSON text. Each method starts at `at`, and leaves it at the next token. */
export class Scanner {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
    this.moveTo(0);
  }

  /** The character that the next token starts with, or '' at the end. */
  get next(): string {
    return this.text.charAt(this.at);
  }

  moveTo(at: number): void {
    this.at = at;
    while (this.text.charCodeAt(this.at) <= 32) this.at++;
  }

  /** `visit` must pass over the item, and returns whether to go on. */
  items(visit: () => boolean, close = ']'): void {
    this.moveTo(this.at + 1);
    for (let isFirst = true; this.next !== close; isFirst = false) {
      if (!isFirst) this.#expect(',');
      if (!visit()) return;
    }
    this.moveTo(this.at + 1);
  }

  /** `visit` must pass over the member's value. */
  members(visit: (key: string) => void): void {
    this.items(() => {
      visit(this.key());
      return true;
    }, '}');
  }

  /** Passes over a member's key and its colon. */
  key(): string {
    const key = this.string();
    this.#expect(':');
    return key;
  }

  string(): string {
    const start = this.at;
    if (this.next !== '"') throw this.invalid();
    const end = this.#endOfString(start);
    const inner = this.text.slice(start + 1, end - 1);
    const text = inner.includes('\\') ? (this.parse(start, end) as string) : inner;
    this.moveTo(end);
    return text;
  }

  /** Passes over any value, and returns where it ended. What is nested in it is not checked. */
  skip(): number {
    let end = this.at;
    if (this.next === '"') end = this.#endOfString(end);
    else if (this.next === '[' || this.next === '{') {
      let depth = 0;
      do {
        STRUCTURE.lastIndex = end;
        if (!STRUCTURE.test(this.text)) throw this.invalid(this.text.length);
        end = STRUCTURE.lastIndex;
        const found = this.text[end - 1];
        if (found === '"') end = this.#endOfString(end - 1);
        else depth += found === '[' || found === '{' ? 1 : -1;
      } while (depth > 0);
    } else {
      SCALAR.lastIndex = end;
      if (!SCALAR.test(this.text)) throw this.invalid();
      end = SCALAR.lastIndex;
    }
    this.moveTo(end);
    return end;
  }

  parse(start: number, end: number): unknown {
    try {
      return JSON.parse(this.text.slice(start, end));
    } catch {
      throw this.invalid(start);
    }
  }

  invalid(at = this.at): ToolError {
    if (at >= this.text.length) return new ToolError('Not valid JSON: the file ends too early.');
    const line = this.text.slice(0, at).split('\n').length;
    return new ToolError(
      `Not valid JSON on line ${line}, at ${shown(this.text.slice(at, at + 50))}.`,
    );
  }

  #expect(token: string): void {
    if (this.next !== token) throw this.invalid();
    this.moveTo(this.at + 1);
  }

  #endOfString(start: number): number {
    STRING_STOP.lastIndex = start + 1;
    while (STRING_STOP.test(this.text)) {
      if (this.text[STRING_STOP.lastIndex - 1] === '"') return STRING_STOP.lastIndex;
      STRING_STOP.lastIndex++;
    }
    throw this.invalid(start);
  }
}
