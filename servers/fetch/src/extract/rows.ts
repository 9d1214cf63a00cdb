import type { Piece } from './pieces.ts';

/** Writes a piece's features, always as many and in the same order. */
export type Describe = (piece: Piece, row: Row) => void;

/** A cursor in a table of features. */
export class Row {
  readonly values: Float32Array;
  at = 0;

  constructor(values: Float32Array) {
    this.values = values;
  }

  add(value: number): void {
    this.values[this.at++] = value;
  }

  addAll(values: number[]): void {
    for (let index = 0; index < values.length; index++)
      this.values[this.at++] = values[index] as number;
  }
}
