import type { Stats } from 'node:fs';
import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Draft } from '@toolyard/history';
import { flush, removeTreeAsync, ToolError, writeInPlace } from '@toolyard/host';
import { type FileStep, savedIn } from '../undo/step.ts';

/**
 * Gives a file new content in place. The step has both contents on the disk first. `after` is
 * removed at the end, so finding it later means that the write was cut short.
 */
export async function overwriteInPlace(
  path: string,
  seen: Stats,
  bytes: Buffer,
  draft: Draft<FileStep>,
): Promise<void> {
  const saved = savedIn(draft.folder);
  await writeFile(saved.after, bytes, { mode: 0o600 });
  await Promise.all(readdirSync(draft.folder).map((name) => flush(join(draft.folder, name))));
  try {
    await writeInPlace(path, bytes, seen);
  } catch (error) {
    // A refusal comes before the first byte. After any other failure the file may be half written.
    if (error instanceof ToolError) throw error;
    draft.keepOnError = true;
    await writeInPlace(path, await readFile(saved.before));
    draft.keepOnError = false;
    throw error;
  }
  await removeTreeAsync(saved.after);
}

/** Whether `current` is what a write from `a` to `b`, or back, leaves when it is cut short. */
export function isPartway(current: Buffer, a: Buffer, b: Buffer): boolean {
  if (current.length < Math.min(a.length, b.length)) return false;
  return current.every((byte, at) => byte === a[at] || byte === b[at]);
}
