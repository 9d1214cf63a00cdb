import { readFileSync } from 'node:fs';
import { notice, ToolError } from '@toolyard/kit';
import { unwatchedEdits } from '../footprint/uncommitted.ts';
import { diskPathOf, listPaths, listRawPaths } from '../git/bytes.ts';
import { hasWildcard } from '../git/globs.ts';
import { entryOnDisk, isBehindLink, isOnDisk } from '../reading/disk.ts';
import { choosePaths, INDEX, UNTRACKED } from '../reading/paths.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { SUBMODULE_MODE } from '../state/index-format.ts';
import { spellerOf } from '../state/letter-case.ts';
import { changesBetween, type Values } from '../state/values.ts';
import { namesInIndex, refuseMarkers } from './conflict-markers.ts';
import {
  isCredentialFile,
  leftOutNotice,
  namesFrom,
  unstagedFiles,
  writeWithout,
} from './left-out.ts';

/** A larger file is checked for conflict markers only when it is committed. */
const MAX_CHECKED_BYTES = 32 * 1024 * 1024;
const MARKERS = ['<<<<<<<', '=======', '>>>>>>>'];

/** Stages paths, and says what was left out. */
export async function stage(
  repository: Repository,
  requested: string[],
  allowMarkers = false,
): Promise<string> {
  const { pathspecs, globs } = await pathspecsToAdd(repository, requested);
  const all = [...pathspecs, ...globs];
  const before = (await readIndex(repository)).entries;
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
  const steady = repository.uncancellable();
  const after = (await readIndex(steady)).entries;
  const isSame = changesBetween(before, after).length === 0;
  const heading = isSame ? 'Nothing new was staged' : 'Files staged successfully';
  return (
    heading +
    leftOutNotice(shut) +
    embeddedNotice(before, after) +
    (await passedOverNotice(steady, all, before))
  );
}

/** A repository inside this one is staged as the id of its commit, which looks like success. */
function embeddedNotice(before: Values, after: Values): string {
  const names: string[] = [];
  for (const [path, entry] of after)
    if (entry.startsWith(SUBMODULE_MODE) && !before.has(path)) names.push(path);
  if (names.length === 0) return '';
  return notice(
    `Staged as a link to another repository, without its files: ${listRawPaths(names)}. git_reset unstages it.`,
  );
}

/** The edits that `git add` passes over without a word. */
async function passedOverNotice(
  repository: Repository,
  pathspecs: string[],
  index: Values,
): Promise<string> {
  const submodules = new Set<string>();
  for (const [path, entry] of index) if (entry.startsWith(SUBMODULE_MODE)) submodules.add(path);
  const remarkOn = async (
    words: string,
    paths: Set<string>,
    command: string[],
  ): Promise<string> => {
    const listed = paths.size > 0 ? await namesFrom(repository, command, pathspecs) : [];
    const names = listed.filter((name) => paths.has(name));
    return names.length > 0 ? notice(`Not staged, ${words}: ${listRawPaths(names)}.`) : '';
  };
  const unwatched = new Set(await unwatchedEdits(repository));
  const differing = ['diff-files', '--name-only', '--ignore-submodules=none'];
  return (
    (await remarkOn('as assume-unchanged or skip-worktree', unwatched, ['ls-files'])) +
    (await remarkOn(
      'as the changes must first be committed inside the submodule',
      submodules,
      differing,
    ))
  );
}

async function pathspecsToAdd(
  repository: Repository,
  requested: string[],
): Promise<{ pathspecs: string[]; globs: string[] }> {
  const spell = spellerOf(repository.layout, (await readIndex(repository)).entries.keys());
  const paths = requested.map((path) => spell(repository.pathOf(path)));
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
