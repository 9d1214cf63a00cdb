import { readFileSync } from 'node:fs';
import { ToolError } from '@toolyard/kit';
import { diskPathOf, listPaths } from '../git/bytes.ts';
import { hasWildcard } from '../git/globs.ts';
import { entryOnDisk, isBehindLink, isOnDisk } from '../reading/disk.ts';
import { choosePaths, INDEX, UNTRACKED } from '../reading/paths.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { namesInIndex, refuseMarkers } from './conflict-markers.ts';
import { isCredentialFile, leftOutNotice, unstagedFiles, writeWithout } from './left-out.ts';

/** A larger file is checked for conflict markers only when it is committed. */
const MAX_CHECKED_BYTES = 32 * 1024 * 1024;
const MARKERS = ['<<<<<<<', '=======', '>>>>>>>'];

/** Stages paths, and returns a notice about the credential files that were left out. */
export async function stage(
  repository: Repository,
  requested: string[],
  allowMarkers = false,
): Promise<string> {
  const { pathspecs, globs } = await pathspecsToAdd(repository, requested);
  const files = new Set(await unstagedFiles(repository, pathspecs));
  const isOpen = (name: string): boolean => !isCredentialFile(repository, name);
  for (const glob of globs) {
    const matched = await unstagedFiles(repository, [glob]);
    for (const name of matched) files.add(name);
    // `git add` fails on a glob that has nothing left to match.
    if (matched.some(isOpen)) pathspecs.push(glob);
  }
  const shut = [...files].filter((name) => !isOpen(name));
  if (!allowMarkers) await checkMarkers(repository, [...files].filter(isOpen));
  // Exclusions alone would mean everything else.
  if (pathspecs.length > 0) await writeWithout(repository, ['add'], pathspecs, shut);
  return leftOutNotice(shut);
}

async function pathspecsToAdd(
  repository: Repository,
  requested: string[],
): Promise<{ pathspecs: string[]; globs: string[] }> {
  const paths = requested.map((path) => repository.pathOf(path));
  for (const path of paths) if (isOnDisk(repository, path)) repository.openPathOf(path);
  const isPlain = (path: string): boolean => !hasWildcard(path) || isOnDisk(repository, path);
  const { names, globs, unmatched } = await choosePaths(
    repository,
    paths.filter((path) => !isPlain(path)),
    [INDEX, UNTRACKED],
  );
  if (unmatched.length > 0) {
    throw new ToolError(
      `No file matches ${listPaths(unmatched)}, ignored ones aside. Nothing was staged.`,
    );
  }
  return { pathspecs: [...paths.filter(isPlain), ...names].map(literal), globs };
}

async function checkMarkers(repository: Repository, names: string[]): Promise<void> {
  const read = (name: string): Buffer => readFileSync(diskPathOf(repository.layout.root, name));
  const marked = names.filter((name) => {
    const stats = entryOnDisk(repository, name);
    if (!stats?.isFile() || stats.size > MAX_CHECKED_BYTES) return false;
    const content = read(name);
    return MARKERS.some((marker) => content.includes(marker)) && !isBehindLink(repository, name);
  });
  if (marked.length === 0) return;
  const unmerged = await namesInIndex(repository, '--unmerged');
  const suspects = marked.map((name) => ({
    name,
    content: () => read(name).toString('latin1'),
    hadConflict: unmerged.has(name),
  }));
  await refuseMarkers(repository, suspects, 'Nothing was staged');
}
