import { readFileSync } from 'node:fs';
import { ToolError } from '@toolyard/kit';
import { onlyIf } from '../git/arguments.ts';
import { diskPathOf } from '../git/bytes.ts';
import { hasWildcard } from '../git/globs.ts';
import { entryOnDisk, isBehindLink, isOnDisk } from '../reading/disk.ts';
import { changesOf, choosePaths, INDEX, UNTRACKED } from '../reading/paths.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { namesInIndex, refuseMarkers } from './conflict-markers.ts';
import { isCredentialFile, leftOutNotice, unstagedFiles, writeWithout } from './left-out.ts';
import { changedPaths, listPaths, operationUnderWay, save } from './safeguards.ts';

/** A larger file is checked for conflict markers only when it is committed. */
const MAX_CHECKED_BYTES = 32 * 1024 * 1024;
const MARKERS = ['<<<<<<<', '=======', '>>>>>>>'];
const STATES = [
  '--porcelain',
  '-z',
  '--no-renames',
  '--untracked-files=no',
  '--ignore-submodules=dirty',
];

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

/** A stash is a commit, so a new or changed credential file stays out of it, and where it is. */
export async function stashChanges(
  repository: Repository,
  command: string[],
  withUntracked = false,
): Promise<string> {
  const files = repository.hidesCredentials
    ? await unstagedFiles(repository, ['.'], withUntracked)
    : [];
  const shut = files.filter((name) => isCredentialFile(repository, name));
  const args = [...command, ...onlyIf(withUntracked, '--include-untracked')];
  const { said } = await (shut.length > 0
    ? writeWithout(repository, args, ['.'], shut)
    : repository.write(args));
  return said + leftOutNotice(shut);
}

/** Unstages paths, or all. A staged version that exists nowhere else is saved first. */
export async function unstage(
  repository: Repository,
  requested: string[] | undefined,
): Promise<string> {
  const operation = await operationUnderWay(repository);
  if (operation && !requested) {
    throw new ToolError(
      `A ${operation} is under way, and this would drop its changes from the next commit.`,
      {
        hint: 'git_abort gives it up.',
      },
    );
  }
  // A staged deletion has left the index.
  const chosen = await choosePaths(repository, requested ?? ['.'], [
    INDEX,
    changesOf('diff', '--cached'),
  ]);
  if (chosen.unmatched.length > 0) {
    throw new ToolError(
      `Nothing is staged in ${listPaths(chosen.unmatched)}: no tracked file matches.`,
    );
  }
  const pathspecs = ['--', ...chosen.pathspecs];
  const states = await repository.read(['status', ...STATES, ...pathspecs], { separator: '\0' });
  // A record starts with a letter for the index and one for the file; a space means unchanged.
  const staged = states.filter((record) => record[0] !== ' ');
  if (staged.length === 0) {
    if (requested) throw new ToolError(`Nothing is staged in ${listPaths(requested)}.`);
    return '';
  }
  const isChangedAgain = staged.some((record) => record[1] !== ' ');
  // An index with conflicts cannot be saved.
  const saved =
    isChangedAgain && (await changedPaths(repository, '--diff-filter=U')).length === 0
      ? await save(repository, 'index')
      : '';
  await repository.write(['reset', '--quiet', ...pathspecs]);
  return saved;
}
