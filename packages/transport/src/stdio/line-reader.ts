const NEWLINE = 0x0a;
const EDGE_BYTES = 256;

export interface LineHandlers {
  line: (text: string) => void;
  /** A line past the limit was dropped. Only its first and last bytes are left. */
  tooLong: (start: string, end: string) => void;
}

/** Splits a stream into lines. Unlike `readline`, it holds no more than `maxBytes` of one. */
export class LineReader {
  readonly #maxBytes: number;
  readonly #handlers: LineHandlers;
  #pieces: Buffer[] = [];
  #length = 0;
  #droppedStart: string | undefined;

  constructor(maxBytes: number, handlers: LineHandlers) {
    this.#maxBytes = maxBytes;
    this.#handlers = handlers;
  }

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.#keep(chunk.subarray(start, end));
      this.flush();
      start = end + 1;
    }
    if (start < chunk.length) this.#keep(chunk.subarray(start));
  }

  /** Ends the current line. The last line of input needs no line end. */
  flush(): void {
    const [first] = this.#pieces;
    const bytes = first && this.#pieces.length === 1 ? first : Buffer.concat(this.#pieces);
    const droppedStart = this.#droppedStart;
    this.#pieces = [];
    this.#length = 0;
    this.#droppedStart = undefined;
    if (droppedStart !== undefined) this.#handlers.tooLong(droppedStart, bytes.toString());
    else if (bytes.length > 0) this.#handlers.line(bytes.toString());
  }

  #keep(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#length += piece.length;
    if (this.#length <= this.#maxBytes) return;
    const bytes = Buffer.concat(this.#pieces);
    this.#droppedStart ??= bytes.toString('utf8', 0, EDGE_BYTES);
    this.#pieces = [Buffer.from(bytes.subarray(-EDGE_BYTES))];
  }
}
