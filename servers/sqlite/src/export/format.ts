import type { Value } from '../sql/values.ts';

export interface QueryResult {
  names: string[];
  /** Goes through the rows, once. */
  forEach: (take: (values: Value[]) => void) => void;
  /** In place of `forEach`, and slower, for a format that has to wait between rows. */
  rows: Iterable<Value[]>;
}

/** Adds to the end of the new file. The bytes may be reused afterwards. */
export type Write = (data: string | Uint8Array) => void;

/** Writes a result in one file format. Returns sentences about whatever it could not write as it is. */
export type WriteFormat = (result: QueryResult, write: Write) => string[] | Promise<string[]>;
