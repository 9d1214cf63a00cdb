import { mkdirSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { isWithin, onDisk, removeEmptyFolder, statsOf } from '@toolyard/host';
import { type ConfinedPath, ToolError } from '@toolyard/kit';
import type { Changing } from './change.ts';

/** In a redo, `madeBefore` is the outermost folder that the change made the first time. */
export async function makeDirectory(
  path: ConfinedPath,
  { recorder }: Changing,
  madeBefore: string = path,
): Promise<void> {
  if (statsOf(path)?.isDirectory()) return;
  if (statsOf(path)) throw new ToolError(`${path} already exists, and is not a directory.`);
  const first = firstMissing(madeBefore) ?? madeBefore;
  await recorder.record({ kind: 'mkdir', action: 'creation', path, first }, 0, async () => {
    mkdirSync(onDisk(path), { recursive: true });
  });
}

/** The outermost folder that would have to be made for this one to exist. */
function firstMissing(folder: string): string | undefined {
  return statsOf(folder) ? undefined : (firstMissing(dirname(folder)) ?? folder);
}

/** Removes a folder and those above it, up to `first`, for as long as they are empty. */
export function removeEmptyFolders(folder: string, first: string | undefined): void {
  if (!first || !isWithin(first, folder) || readdirSync(onDisk(folder)).length > 0) return;
  removeEmptyFolder(onDisk(folder));
  removeEmptyFolders(dirname(folder), first);
}

/** Makes the missing folders above a path. `work` gets the outermost of them, and if it fails they go again. */
export async function withParents(
  path: string,
  work: (first: string | undefined) => Promise<void>,
): Promise<void> {
  const first = firstMissing(dirname(path));
  mkdirSync(onDisk(dirname(path)), { recursive: true });
  try {
    await work(first);
  } catch (error) {
    removeEmptyFolders(dirname(path), first);
    throw error;
  }
}
