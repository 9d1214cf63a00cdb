// A merge, a pick, a rebase and a stash all bring the changes of some commits onto a tree.
import type { Repository } from '../repository/repository.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import { foldersOf } from '../state/values.ts';
import {
  ABSENT,
  betweenCommits,
  betweenTrees,
  type Difference,
  footprintOf,
  type Pair,
} from './differences.ts';
import type { FileFootprint } from './footprint.ts';

/**
 * The files that change when the difference within each pair is merged onto a commit, in order.
 * An empty id stands for no commit. `staged` is what the index adds to `onto`.
 */
export async function mergeFootprint(
  repository: Repository,
  onto: string,
  pairs: Pair[],
  staged: Difference[] = [],
): Promise<FileFootprint> {
  // A pair that starts where another ends finds nothing on our side that the first did not.
  const reached = new Set([onto, ...pairs.map(([, to]) => to)]);
  const bases = new Set(pairs.map(([from]) => from).filter((from) => !reached.has(from)));
  const all = [...pairs, ...[...bases].map((base): Pair => [base, onto])];
  const lists = await listsOf(repository, all);
  const theirs = lists.slice(0, pairs.length).flat();
  const ours = [...lists.slice(pairs.length).flat(), ...staged];
  return { ...footprintOf(theirs), nearby: renameTargets(ours, theirs) };
}

async function listsOf(repository: Repository, pairs: Pair[]): Promise<Difference[][]> {
  const lists = await betweenCommits(
    repository,
    pairs.filter((pair) => pair.every(Boolean)),
  );
  const orEmpty = (id: string): string => id || emptyTreeOf(repository.layout);
  let next = 0;
  return Promise.all(
    pairs.map(([from, to]) =>
      from && to ? (lists[next++] ?? []) : betweenTrees(repository, [orEmpty(from), orEmpty(to)]),
    ),
  );
}

const added = (list: Difference[]): string[] =>
  list.filter(({ from }) => from === ABSENT).map(({ path }) => path);
const deleted = (list: Difference[]): string[] =>
  list.filter(({ to }) => to === ABSENT).map(({ path }) => path);

/** Where git may write besides, whichever of the deleted and added files it takes for renames. */
function renameTargets(ours: Difference[], theirs: Difference[]): string[] {
  const gone = new Set(deleted(ours));
  const mayFollowRename = theirs.some(({ path }) => gone.has(path));
  // Where one side has a file and the other a folder, git moves the file aside.
  const folders = new Set(added(theirs).flatMap(foldersOf));
  const removed = new Set([...gone, ...deleted(theirs)]);
  return [
    ...added(ours).filter((path) => mayFollowRename || folders.has(path)),
    ...movedWithFolder(added(theirs), ours, removed),
    ...movedWithFolder(added(ours), theirs, removed),
  ];
}

/** A file that one side adds to a folder follows that folder, if the other side has renamed it. */
function movedWithFolder(
  newFiles: string[],
  otherSide: Difference[],
  removed: Set<string>,
): string[] {
  const sources = new Set(deleted(otherSide).flatMap(foldersOf));
  // A folder in which that side edited a file is still there, unless some commit removes the file.
  for (const { path, from } of otherSide) {
    if (from !== ABSENT && !removed.has(path))
      for (const kept of foldersOf(path)) sources.delete(kept);
  }
  const targets = ['', ...new Set(added(otherSide).flatMap(foldersOf))];
  return newFiles.flatMap((path) =>
    foldersOf(path)
      .filter((folder) => sources.has(folder))
      .flatMap((folder) => [
        path,
        ...targets.map((target) => (target + path.slice(folder.length)).replace(/^\//, '')),
      ]),
  );
}
