import type { Draft } from '@toolyard/history';
import type { Keeping } from '../engine/job.ts';
import { CommitInDoubt } from '../engine/sqlite-errors.ts';
import { sizeOfChangeIn } from './step-files.ts';

/** A transaction on the database at `path`. */
export interface WriteStep {
  kind: 'write';
  path: string;
  /** A noun phrase. */
  what: string;
  skipsUndo?: boolean;
  /** It took the database from the after side of its saved change to the before side. */
  isBackward?: boolean;
}

/** The making of the file at `path`, or its removal by an undo. */
export interface FileStep {
  kind: 'file';
  path: string;
  what: 'export' | 'backup';
  database: string;
  /** The file's size and time. Missing until the file is whole. */
  stamp?: string;
  isRemoval?: boolean;
}

export type SqlStep = WriteStep | FileStep;

/** Runs a write that saves its change in a step's folder. The step is kept if it did. */
export async function keepingIn<T>(
  draft: Draft<SqlStep>,
  maxBytes: number,
  write: (keeping: Keeping) => Promise<T>,
): Promise<T> {
  try {
    const outcome = await write({ folder: draft.folder, maxBytes });
    draft.bytes = sizeOfChangeIn(draft.folder);
    draft.isEmpty = draft.bytes === 0;
    return outcome;
  } catch (error) {
    draft.keepOnError = error instanceof CommitInDoubt;
    throw error;
  }
}
