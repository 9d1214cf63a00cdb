import { explain, statsOf } from '@toolyard/host';
import type { ConfinedPath, Confinement } from '@toolyard/kit';
import { find } from './find.ts';
import { Walker } from './walker.ts';

export interface FolderSize {
  bytes: number;
  files: number;
  /** False if time ran out, or something in it is blocked or could not be read. */
  isWhole: boolean;
}

/** Adds up the files at any depth, ignored ones too, until `deadline`. Links are not followed. */
export async function folderSize(
  folder: ConfinedPath,
  confinement: Confinement,
  signal: AbortSignal,
  deadline: number,
): Promise<FolderSize> {
  const size = { bytes: 0, files: 0, isWhole: false };
  try {
    const walker = new Walker(folder, { includeIgnored: true }, confinement);
    let isLate = false;
    await find(
      walker,
      () => true,
      signal,
      (path, entry) => {
        if (entry.isFile()) {
          size.bytes += statsOf(path)?.size ?? 0;
          size.files++;
        }
        isLate = Date.now() > deadline;
        return !isLate;
      },
    );
    const { blocked, unreadable } = walker.skipped;
    size.isWhole = !isLate && blocked === 0 && unreadable.length === 0;
  } catch (error) {
    if (signal.aborted || !explain(error)) throw error;
  }
  return size;
}
