import { constants, lstatSync, readdirSync, renameSync, type Stats } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { type Confinement, errorCode, renameToVacant, ToolError } from '@toolyard/kit';
import { Pacer } from '../pacer.ts';
import { flush } from './atomic.ts';
import type { Changing } from './change.ts';

/** Calls `visit` for a path and all below it, in name order. Links are not followed. */
export async function visitTree(
  root: string,
  signal: AbortSignal,
  visit: (relative: string, stats: Stats) => void | Promise<void>,
): Promise<void> {
  const pacer = new Pacer(signal);
  const waiting = [''];
  for (let relative = waiting.pop(); relative !== undefined; relative = waiting.pop()) {
    const path = join(root, relative);
    const stats = lstatSync(path);
    await visit(relative, stats);
    if (pacer.isDue) await pacer.pause();
    if (!stats.isDirectory()) continue;
    for (const name of readdirSync(path).sort().reverse()) waiting.push(join(relative, name));
  }
}

/**
 * Checks that all in a tree may be written at each of `places`, and returns its size. Otherwise a
 * shut file could be reached by moving or deleting the folder around it.
 */
export async function surveyTree(
  root: string,
  places: string[],
  { confinement, signal }: { confinement: Confinement; signal: AbortSignal },
): Promise<number> {
  let bytes = 0;
  await visitTree(root, signal, (relative, stats) => {
    if (stats.isFile()) bytes += stats.size;
    for (const place of places) {
      const path = join(place, relative);
      const refusal = confinement.refusal(path, 'write');
      if (refusal)
        throw new ToolError(`Access denied: this would change ${path}, which ${refusal}.`);
    }
  });
  return bytes;
}

/** Copies what `keep` lets through. A link is copied as a link, so nothing outside is read. */
export function copyTree(
  from: string,
  to: string,
  { signal, progress }: Changing,
  keep: (source: string) => boolean = () => true,
): Promise<void> {
  let count = 0;
  return cp(from, to, {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    mode: constants.COPYFILE_FICLONE,
    filter: (source) => {
      signal.throwIfAborted();
      progress(++count);
      return keep(source);
    },
  }).catch((error) => {
    if (!errorCode(error)?.startsWith('ERR_FS_CP')) throw error;
    throw new ToolError(error.message, { cause: error });
  });
}

/** Moves a tree, also to another disk. At every moment one of the two places holds all of it. */
export async function moveTree(from: string, to: string, context: Changing): Promise<void> {
  try {
    return renameToVacant(from, to);
  } catch (error) {
    if (errorCode(error) !== 'EXDEV') throw error;
  }
  const copy = context.scratch(to);
  await copyTree(from, copy, context);
  await visitTree(copy, context.signal, (relative, stats) =>
    stats.isFile() ? flush(join(copy, relative)) : undefined,
  );
  const discarded = context.scratch(from);
  renameToVacant(copy, to);
  try {
    renameSync(from, discarded);
  } catch (error) {
    renameSync(to, copy);
    throw error;
  }
}
