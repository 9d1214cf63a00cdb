import type { Stats } from 'node:fs';
import { open, readFile, rm, writeFile } from 'node:fs/promises';
import { assertUnchanged, flush } from '@toolyard/host';
import type { StoredStep } from '../undo/store.ts';

/** Writes over a file's own bytes, which keeps its hard links but can stop half way. */
async function writeInPlace(path: string, bytes: Buffer): Promise<void> {
  await using file = await open(path, 'r+');
  await file.writeFile(bytes);
  await file.truncate(bytes.length);
  await file.datasync();
}

/**
 * Turns a file from one of a step's two contents into the other, in place. Both are on the disk
 * first. `after` is removed at the end, so finding it later means that the write was cut short.
 */
export async function overwriteInPlace(
  path: string,
  seen: Stats,
  stored: StoredStep,
  { after, goal }: { after: Buffer; goal: 'before' | 'after' },
): Promise<void> {
  const before = await readFile(stored.before);
  await writeFile(stored.after, after, { mode: 0o600 });
  await Promise.all([stored.record, stored.before, stored.after].map(flush));
  let isWhole = true;
  try {
    assertUnchanged(path, seen);
    isWhole = false;
    await writeInPlace(path, goal === 'after' ? after : before);
    isWhole = true;
  } catch (error) {
    if (!isWhole) await writeInPlace(path, goal === 'after' ? before : after);
    isWhole = true;
    throw error;
  } finally {
    if (isWhole) await rm(stored.after);
  }
}

/** Whether `current` is what a write from `a` to `b`, or back, leaves when it is cut short. */
export function isPartway(current: Buffer, a: Buffer, b: Buffer): boolean {
  if (current.length < Math.min(a.length, b.length)) return false;
  return current.every((byte, at) => byte === a[at] || byte === b[at]);
}
