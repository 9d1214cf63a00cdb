import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  type Stats,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode, flush, hasEscapes, namesIn, onDisk, renameToVacant } from '@toolyard/host';
import { type Confinement, ToolError } from '@toolyard/kit';
import { Pacer } from '../pacer.ts';
import { withPlainPath } from '../plain-path.ts';
import { assertRegular } from '../text/regular-file.ts';
import type { Changing } from './change.ts';

/** A file below this is copied without letting other calls in. */
const QUICK_COPY_BYTES = 1_000_000;

/** Calls `visit` for a path and all below it, in name order, but for what it says to `skip`. Links are not followed. */
export async function visitTree(
  root: string,
  signal: AbortSignal,
  visit: (relative: string, stats: Stats) => unknown,
): Promise<void> {
  const pacer = new Pacer(signal);
  const waiting = [''];
  for (let relative = waiting.pop(); relative !== undefined; relative = waiting.pop()) {
    const path = join(root, relative);
    const stats = lstatSync(onDisk(path));
    const verdict = await visit(relative, stats);
    if (pacer.isDue) await pacer.pause();
    if (!stats.isDirectory() || verdict === 'skip') continue;
    for (const name of inDigestOrder(namesIn(path)).reverse()) waiting.push(join(relative, name));
  }
}

/** Stored digests depend on this order, which is that of the names without escapes. */
function inDigestOrder(names: string[]): string[] {
  if (!names.some(hasEscapes)) return names.sort();
  return names
    .map((name) => ({ name, key: `${onDisk(name)}\0${name}` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ name }) => name);
}

/**
 * Checks that all in a tree may be written at each of `places`, and returns its size. Otherwise a
 * blocked file could be reached by moving or deleting the folder around it.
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

/**
 * Copies what `keep` lets through. A link is copied as a link, so nothing outside is read. Node's
 * `cp` would wait for its thread pool several times a file, and take three times as long.
 */
export async function copyTree(
  from: string,
  to: string,
  { signal, progress }: Changing,
  keep: (source: string) => boolean = () => true,
): Promise<void> {
  const folders: [string, Stats][] = [];
  let count = 0;
  await visitTree(from, signal, async (relative, stats) => {
    const [source, copy] = [join(from, relative), join(to, relative)];
    progress(++count);
    if (!keep(source)) return 'skip';
    if (stats.isDirectory()) {
      mkdirSync(onDisk(copy), 0o700);
      folders.push([copy, stats]);
    } else if (stats.isSymbolicLink())
      symlinkSync(readlinkSync(onDisk(source), 'buffer'), onDisk(copy));
    else {
      assertRegular(source, stats);
      await (stats.size < QUICK_COPY_BYTES ? copyFileSync : copyFile)(
        onDisk(source),
        onDisk(copy),
        constants.COPYFILE_FICLONE,
      );
      utimesSync(onDisk(copy), stats.atime, stats.mtime);
    }
    return undefined;
  });
  // Last, since a folder that is read-only could not have been filled.
  for (const [folder, { mode }] of folders.reverse()) chmodSync(onDisk(folder), mode);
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
    stats.isFile() ? withPlainPath(join(copy, relative), flush) : undefined,
  );
  const discarded = context.scratch(from);
  renameToVacant(copy, to);
  try {
    renameToVacant(from, discarded);
  } catch (error) {
    renameToVacant(to, copy);
    throw error;
  }
}
