import type { Value } from '../sql/values.ts';

export interface QueryResult {
  names: string[];
  /** Can be gone through once. */
  rows: Iterable<Value[]>;
}

/** Adds to the end of the new file. */
export type Write = (data: string | Uint8Array) => void;

/** Writes a result in one file format. Returns sentences about whatever it could not write as it is. */
export type WriteFormat = (result: QueryResult, write: Write) => string[] | Promise<string[]>;
