import { lstatSync, type Stats } from 'node:fs';
import { diskPathOf, rawOf } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';

/** What the working tree has at a raw name. A link stands for itself. */
export function entryOnDisk({ layout }: Repository, name: string): Stats | undefined {
  try {
    return layout.isBare
      ? undefined
      : lstatSync(diskPathOf(layout.root, name), { throwIfNoEntry: false });
  } catch {
    return undefined; // Below a file, or not a name that this system allows.
  }
}

export function isOnDisk(repository: Repository, path: string): boolean {
  return entryOnDisk(repository, rawOf(path)) !== undefined;
}

/**
 * Whether a link has taken the place of a folder above a raw name. `git grep` and `git blame` would
 * read through it, wherever it leads.
 */
export function isBehindLink(repository: Repository, name: string): boolean {
  const folders = name.split('/').slice(0, -1);
  return folders.some((_, at) =>
    entryOnDisk(repository, folders.slice(0, at + 1).join('/'))?.isSymbolicLink(),
  );
}
