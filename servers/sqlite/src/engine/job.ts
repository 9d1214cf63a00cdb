import type { Database } from 'better-sqlite3';

export type Connection = Database;

/** Where a write saves what undo will need, and how much that may be. */
export interface Keeping {
  folder: string;
  maxBytes: number;
}

export interface NamedFile {
  name: string;
  path: string;
}

/** What an operation has to work with, in the child process. */
export interface Job {
  path: string;
  /** All that the server was given, this one included. */
  databases: NamedFile[];
  budget: number;
  keeping: Keeping | undefined;
  /** A kept connection that cannot write. */
  reader: () => Connection;
  /** As `reader`, but new, and in a transaction. It is closed when the job ends. */
  ownReader: () => Connection;
  /** A new connection, so that no setting or transaction carries over. The caller closes it. */
  openWriter: () => Connection;
  progress: (done: number, total?: number) => void;
  /** Call just before `COMMIT`. If the call was cancelled, this never returns. */
  readyToCommit: () => Promise<void>;
}
