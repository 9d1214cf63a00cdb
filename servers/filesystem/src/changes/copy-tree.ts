import {
  chmodSync,
  constants,
  copyFileSync,
  lchownSync,
  linkSync,
  lstatSync,
  mkdirSync,
  type Stats,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import {
  assertNoWriter,
  assertRegular,
  assertUnchanged,
  errorCode,
  flush,
  identityOf,
  onDisk,
  readLink,
  renameToVacant,
} from '@toolyard/host';
import { withPlainPath } from '../plain-path.ts';
import { copyAttributes } from './attributes.ts';
import type { Changing } from './change.ts';
import { visitTree } from './trees.ts';

/** A file below this is copied without letting other calls in. */
const QUICK_COPY_BYTES = 1_000_000;

interface Copying {
  keep?: (source: string) => boolean;
  /** Names that are one file in the tree stay one file in the copy. */
  keepHardLinks?: boolean;
}

/**
 * Copies what `keep` lets through, and returns each source as it was seen. A link is copied as a
 * link, so nothing outside is read. Node's `cp` would wait for its thread pool several times a
 * file, and take three times as long.
 */
export async function copyTree(
  from: string,
  to: string,
  { signal, progress }: Changing,
  { keep = () => true, keepHardLinks = false }: Copying,
): Promise<Map<string, Stats>> {
  const seen = new Map<string, Stats>();
  const folders: [string, Stats][] = [];
  const copiesByInode = new Map<string, string>();
  await visitTree(from, signal, async (relative, stats) => {
    const [source, copy] = [join(from, relative), join(to, relative)];
    if (!keep(source)) return 'skip';
    progress(seen.set(source, stats).size);
    const inode = keepHardLinks && stats.isFile() && stats.nlink > 1 && identityOf(source);
    const twin = inode && copiesByInode.get(inode);
    if (twin) linkSync(onDisk(twin), onDisk(copy));
    else if (stats.isDirectory()) {
      mkdirSync(onDisk(copy), 0o700);
      await copyAttributes(source, copy);
      folders.push([copy, stats]);
    } else if (stats.isSymbolicLink()) {
      copyLink(source, copy);
      keepOwner(copy, stats);
    } else {
      await copyOneFile(source, copy, stats);
      await copyAttributes(source, copy);
      if (inode) copiesByInode.set(inode, copy);
    }
    return undefined;
  });
  // Last, since a folder that is read-only could not have been filled.
  for (const [folder, stats] of folders.reverse()) {
    chmodSync(onDisk(folder), stats.mode);
    utimesSync(onDisk(folder), stats.atime, stats.mtime);
    keepOwner(folder, stats);
  }
  return seen;
}

/** Node gives the copy the mode and, where it may, the owner. */
async function copyOneFile(source: string, copy: string, stats: Stats): Promise<void> {
  assertRegular(source, stats);
  await (stats.size < QUICK_COPY_BYTES ? copyFileSync : copyFile)(
    onDisk(source),
    onDisk(copy),
    constants.COPYFILE_FICLONE,
  );
  utimesSync(onDisk(copy), stats.atime, stats.mtime);
}

/** Windows lets few users make a symbolic link, and all a junction, as pnpm and npm do. */
function copyLink(source: string, copy: string): void {
  const target = readLink(source);
  const isJunction =
    process.platform === 'win32' &&
    isAbsolute(target) &&
    statSync(source, { throwIfNoEntry: false })?.isFile() !== true;
  symlinkSync(onDisk(target), onDisk(copy), isJunction ? 'junction' : undefined);
}

function keepOwner(copy: string, { uid, gid }: Stats): void {
  try {
    lchownSync(onDisk(copy), uid, gid);
  } catch {
    // Only root may give something away, and some disks have no owners.
  }
}

/** Moves a tree, also to another disk. At every moment one of the two places holds all of it. */
export async function moveTree(from: string, to: string, context: Changing): Promise<void> {
  try {
    return renameToVacant(from, to);
  } catch (error) {
    if (errorCode(error) !== 'EXDEV') throw error;
  }
  assertNoWriter(from, lstatSync(onDisk(from)));
  const copy = context.scratch(to);
  const seen = await copyTree(from, copy, context, { keepHardLinks: true });
  await visitTree(copy, context.signal, (relative, stats) =>
    stats.isFile() ? withPlainPath(join(copy, relative), flush) : undefined,
  );
  // What was written or added during the copy would go with the source.
  for (const [source, stats] of seen) assertUnchanged(source, stats);
  const discarded = context.scratch(from);
  renameToVacant(copy, to);
  try {
    renameToVacant(from, discarded);
  } catch (error) {
    renameToVacant(to, copy);
    throw error;
  }
}
