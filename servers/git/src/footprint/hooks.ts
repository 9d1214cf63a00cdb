// A hook may do anything to the working tree. Many put unstaged edits aside while they run.

import { readdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Repository } from '../repository/repository.ts';
import type { WorkingTree } from '../state/working-tree.ts';
import { type Uncommitted, uncommittedIn, unwatchedEdits } from './uncommitted.ts';

/** Untracked files may be a whole build that nobody has ignored, and hooks seldom touch them. */
const MAX_UNTRACKED = { files: 1000, bytes: 32 * 1024 * 1024 };

export async function hasHooks(repository: Repository): Promise<boolean> {
  const { root, commonDir, isBare } = repository.layout;
  if (isBare) return false;
  const settings = await repository.read(
    ['config', '-z', '--type=path', '--get-regexp', '^(core\\.hookspath|hook\\..*\\.event)$'],
    { separator: '\0' },
  );
  if (settings.some((setting) => setting.startsWith('hook.'))) return true;
  const folder = settings.at(-1)?.split('\n')[1] ?? resolve(commonDir, 'hooks');
  const names = await readdir(resolve(root, folder)).catch(() => []);
  return names.some((name) => !name.endsWith('.sample'));
}

/** The files with uncommitted work, as far as they fit in `maxBytes`. Unstaged edits come first. */
export async function exposedToHooks(
  repository: Repository,
  tree: WorkingTree,
  maxBytes: number,
): Promise<{ edited: string[]; others: string[] }> {
  const [changes, unwatched] = await Promise.all([
    uncommittedIn(repository, { withUntracked: true }),
    unwatchedEdits(repository),
  ]);
  const pathsWhere = (isMeant: (change: Uncommitted) => boolean): string[] =>
    changes
      .filter((change) => isMeant(change) && !change.path.endsWith('/'))
      .map(({ path }) => path);
  const sizeOf = (path: string): number => tree.statsOf(path)?.size ?? 0;
  let room = maxBytes;
  const smallest = (paths: string[], { files = Infinity, bytes = Infinity } = {}): string[] => {
    const floor = Math.max(0, room - bytes);
    const chosen: string[] = [];
    for (const path of paths.sort((a, b) => sizeOf(a) - sizeOf(b))) {
      if (chosen.length === files || room - sizeOf(path) < floor) break;
      room -= sizeOf(path);
      chosen.push(path);
    }
    return chosen;
  };
  return {
    edited: smallest([...pathsWhere(({ unstaged }) => !' ?'.includes(unstaged)), ...unwatched]),
    others: [
      ...smallest(
        pathsWhere(({ unstaged }) => unstaged === '?'),
        MAX_UNTRACKED,
      ),
      ...smallest(pathsWhere(({ unstaged }) => unstaged === ' ')),
    ],
  };
}
