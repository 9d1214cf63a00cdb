import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { nativePath } from '@toolyard/host';
import { type ConfinedPath, type Confinement, ToolError } from '@toolyard/kit';

/** The files that a path may mean, in the order of the folders. With none, where the first would be. */
export function findFile(files: Confinement, path: string): [ConfinedPath, ...ConfinedPath[]] {
  const inFirst = files.resolve(path, 'read');
  if (isAbsolute(nativePath(path))) return [inFirst];
  const inOthers = files.folders.slice(1).flatMap((folder) => {
    try {
      return [files.resolve(join(folder.path, path), 'read')];
    } catch (error) {
      if (error instanceof ToolError) return []; // It is blocked there.
      throw error;
    }
  });
  const [found = inFirst, ...others] = new Set([inFirst, ...inOthers].filter(existsSync));
  return [found, ...others];
}
