import type { Hash } from 'node:crypto';
import { createReadStream, lstatSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { onDisk, readLink } from '@toolyard/host';
import { visitTree } from '../changes/trees.ts';

/** How much of the end of a file stands for it, where reading all would outweigh the change. */
export const END_BYTES: number = 1024 * 1024;

/** Loading node:crypto would add a tenth to the start-up, and only changes need it. */
async function sha256(): Promise<Hash> {
  return (await import('node:crypto')).createHash('sha256');
}

export async function digestOfBytes(bytes: Buffer): Promise<string> {
  return (await sha256()).update(bytes).digest('hex');
}

/** The digest of a file's bytes from `start` on. */
export async function digestOfFile(path: string, signal: AbortSignal, start = 0): Promise<string> {
  if (lstatSync(onDisk(path)).size <= END_BYTES)
    return digestOfBytes(readFileSync(onDisk(path)).subarray(start));
  const hash = await sha256();
  for await (const chunk of createReadStream(onDisk(path), {
    start,
    signal,
    highWaterMark: END_BYTES,
  })) {
    hash.update(chunk);
  }
  return hash.digest('hex');
}

/** Stands for the content of a file or tree. Times do not count, since undoing a later step moves them. */
export function digestOf(path: string, signal: AbortSignal): Promise<string> {
  if (lstatSync(onDisk(path)).isFile()) return digestOfFile(path, signal);
  return digestOfTree(path, signal, (file) => digestOfFile(file, signal));
}

/**
 * A quicker digest, for a move, which loses nothing when it is taken back: the names and sizes in a
 * tree, or the size and end of a file.
 */
export function outlineOf(path: string, signal: AbortSignal): Promise<string> {
  return digestOfTree(path, signal, async (file, size) =>
    file === path
      ? `${size} ${await digestOfFile(file, signal, Math.max(0, size - END_BYTES))}`
      : `${size}`,
  );
}

async function digestOfTree(
  root: string,
  signal: AbortSignal,
  describeFile: (path: string, size: number) => Promise<string>,
): Promise<string> {
  const hash = await sha256();
  await visitTree(root, signal, async (relative, stats) => {
    const path = join(root, relative);
    let content = 'other';
    if (stats.isFile()) content = `file ${await describeFile(path, stats.size)}`;
    else if (stats.isSymbolicLink()) content = `link ${readLink(path)}`;
    // Stored digests are of the names as Node.js decodes them, without our escapes.
    hash.update(onDisk(`${relative.replaceAll(sep, '/')}\0${content}\0`).toString());
  });
  return hash.digest('hex');
}
