import type { Piece } from './pieces.ts';

/** Pieces from `first` up to, but without, `end`. A box is one. */
export interface Span {
  first: number;
  end: number;
}

export const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** Running totals of some amount over a page's pieces, which give any span's sum at once. */
export class Sums {
  readonly total: number;
  readonly #running: Float64Array;

  constructor(pieces: Piece[], amountOf: (piece: Piece) => number) {
    this.#running = new Float64Array(pieces.length + 1);
    let total = 0;
    for (const piece of pieces) {
      total += amountOf(piece);
      this.#running[piece.index + 1] = total;
    }
    this.total = total;
  }

  before(index: number): number {
    return index <= 0 ? 0 : (this.#running[index] ?? this.total);
  }

  between(first: number, end: number): number {
    return this.before(end) - this.before(first);
  }

  in({ first, end }: Span): number {
    return (this.#running[end] as number) - (this.#running[first] as number);
  }
}

/** Pieces that have something in common, wherever on the page they are. */
export class Groups {
  /** For each piece, the index of the first piece of its group. */
  readonly leaders: Int32Array;
  readonly #pieces: Piece[];

  constructor(pieces: Piece[], keyOf: (piece: Piece) => unknown) {
    this.#pieces = pieces;
    this.leaders = new Int32Array(pieces.length);
    const known = new Map<unknown, number>();
    for (const piece of pieces) {
      const key = keyOf(piece);
      const leader = known.get(key);
      if (leader === undefined) known.set(key, piece.index);
      this.leaders[piece.index] = leader ?? piece.index;
    }
  }

  /** For each piece, the sum over its group. */
  sum(amountOf: (piece: Piece) => number): Float64Array {
    const { leaders } = this;
    const sums = new Float64Array(leaders.length);
    for (const piece of this.#pieces) {
      const leader = leaders[piece.index] as number;
      sums[leader] = (sums[leader] as number) + amountOf(piece);
    }
    for (let at = 0; at < sums.length; at++) sums[at] = sums[leaders[at] as number] as number;
    return sums;
  }
}
