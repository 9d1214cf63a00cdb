// On the usual disks of macOS and Windows, names that differ only in case are one file. git's index
// and its packed refs still tell them apart, and git acts on the wrong one without a word.
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { realEntry, realPath, ToolError, withForwardSlashes } from '@toolyard/host';
import { textOf } from '../git/bytes.ts';
import type { Layout, Repository } from '../repository/repository.ts';
import { foldersOf } from './values.ts';

export function ignoresCase({ commonDir }: Layout): boolean {
  return existsSync(join(commonDir, 'head'));
}

export function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/**
 * A ref is a file. So deleting `MAIN` deletes `main`, even while it is checked out, and making `MAIN`
 * hides a `main` that is packed.
 */
export async function refuseOtherCase(repository: Repository, refs: string[]): Promise<void> {
  const wanted = refs.filter((ref) => !ref.endsWith('/'));
  if (wanted.length === 0 || !ignoresCase(repository.layout)) return;
  const listed = await repository.read(['for-each-ref', '--format=%(refname)']);
  const known = listed.flatMap((ref) => [...foldersOf(ref), ref]);
  const short = (ref: string): string => ref.replace(/^refs\/\w+\//, '');
  for (const name of wanted.flatMap((ref) => [...foldersOf(ref), ref])) {
    const twins = known.filter((other) => folded(other) === folded(name));
    if (!twins[0] || twins.some((twin) => twin.normalize() === name.normalize())) continue;
    throw new ToolError(
      `This disk cannot tell ${short(name)} from ${short(twins[0])}, which exists. Nothing was changed.`,
      { hint: 'Write it in the same letter case, or choose another name.' },
    );
  }
}

/** Gives a path in the case that the index has it in, or else the disk. `tracked` has raw names. */
export function spellerOf(layout: Layout, tracked: Iterable<string>): (path: string) => string {
  if (!ignoresCase(layout)) return (path) => path;
  const names = new Set([...tracked].map(textOf).flatMap((name) => [...foldersOf(name), name]));
  const byFolded = new Map([...names].map((name) => [folded(name), name]));
  return (path) => {
    if (names.has(path)) return path;
    const written = join(layout.root, path);
    const [onDisk] = [realPath(written), realEntry(written)]
      .map((real) => withForwardSlashes(relative(layout.root, real)))
      .filter((name) => folded(name) === folded(path));
    return byFolded.get(folded(path)) ?? onDisk ?? path;
  };
}
