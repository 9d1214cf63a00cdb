import { lstatSync, renameSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { ToolError } from '../errors.ts';

/** What is at a path, if anything. A link stands for itself. */
export function statsOf(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

export function assertVacant(path: string): void {
  if (statsOf(path)) {
    throw new ToolError(`${path} already exists.`, {
      hint: 'Choose another name, or delete it first.',
    });
  }
  if (!statSync(dirname(path), { throwIfNoEntry: false })) {
    throw new ToolError(`The parent directory ${dirname(path)} does not exist.`, {
      hint: 'Create that directory first.',
    });
  }
}

/** Renames without overwriting. Nothing is awaited between the look and the rename. */
export function renameToVacant(from: string, to: string): void {
  assertVacant(to);
  renameSync(from, to);
}
