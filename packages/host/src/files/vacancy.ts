import { lstatSync, type Stats, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ToolError } from '../errors.ts';
import { onDisk } from '../paths/byte-names.ts';
import { rename } from './entries.ts';

/** What is at a path, if anything. A link stands for itself. */
export function statsOf(path: string): Stats | undefined {
  return lstatSync(onDisk(path), { throwIfNoEntry: false });
}

/** `name` is that of the file that was to go there, for the hint. */
export function assertVacant(path: string, name = 'NAME'): void {
  const existing = statsOf(path);
  if (existing?.isDirectory()) {
    throw new ToolError(`${path} already exists, and is a directory.`, {
      hint: `To put something into it, add the file's name: ${join(path, name)}`,
    });
  }
  if (existing) {
    throw new ToolError(`${path} already exists.`, {
      hint: 'Choose another name, or delete it first.',
    });
  }
  if (!statSync(onDisk(dirname(path)), { throwIfNoEntry: false })) {
    throw new ToolError(`The parent directory ${dirname(path)} does not exist.`, {
      hint: 'Create that directory first.',
    });
  }
}

/** Renames without overwriting. Nothing is awaited between the look and the rename. */
export function renameToVacant(from: string, to: string): void {
  rename(onDisk(from), onDisk(to), () => assertVacant(to));
}
