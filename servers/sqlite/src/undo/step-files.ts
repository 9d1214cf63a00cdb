// The files in a step's folder.

import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rename } from '@toolyard/host';

/** A SQLite database. Its table `toolyard_change` holds a `Change` as JSON. */
export const CHANGE_TABLE = 'toolyard_change';

export const changeFileIn = (folder: string): string => join(folder, 'change.db');
const commitMarkIn = (folder: string): string => join(folder, 'committed');

/** The file is whole before the write commits. So a step without one was never in effect. */
export function writeChangeFile(folder: string, write: (path: string) => void): void {
  const path = changeFileIn(folder);
  write(`${path}.new`);
  rename(`${path}.new`, path);
}

/** 0 if there is none. */
export function sizeOfChangeIn(folder: string): number {
  return statSync(changeFileIn(folder), { throwIfNoEntry: false })?.size ?? 0;
}

export function markCommitted(folder: string): void {
  try {
    writeFileSync(commitMarkIn(folder), '');
  } catch {
    // The write is made. Without the mark, undo finds that out from the rows.
  }
}

export function isMarkedCommitted(folder: string): boolean {
  return existsSync(commitMarkIn(folder));
}
