// git refuses to overwrite an edit that it can see. This finds the work that it cannot see.

import { ToolError } from '@toolyard/host';
import { listRawPaths, textOf } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { isUnwatched } from '../state/index-format.ts';
import { folded } from '../state/letter-case.ts';
import { foldersOf, type Values } from '../state/values.ts';
import type { WorkingTree } from '../state/working-tree.ts';
import type { FileFootprint } from './footprint.ts';
import { isOnlyConflict, isOnlyStaged, unsavedAmong } from './unsaved.ts';

const SUFFIX_START = /~.|\.stash\.\w{6}$/g;

export interface Reach {
  /** Every path to record, with or without a file. */
  paths: Set<string>;
  /** The files that are sure to be overwritten or deleted. */
  doomed: Set<string>;
  /** Other spellings of doomed files, on a disk that ignores letter case. */
  aliases: Set<string>;
}

/** Adds what the disk shows to a footprint: the files that are in the way of others. */
export function reachOf(footprint: FileFootprint, tree: WorkingTree, index: Values): Reach {
  const { writes = [], removes = [], nearby = [], takes = [], spares = [] } = footprint;
  const doomed = new Set([
    ...writes.flatMap((path) => tree.inTheWayOf(path)),
    ...removes.filter((path) => index.has(path) && tree.isFile(path)),
  ]);
  const named = [...writes, ...removes, ...nearby];
  const folders = new Set([...named, ...spares].flatMap(foldersOf));
  const paths = new Set([...named, ...takes, ...spares, ...doomed]);
  for (const path of nearby.flatMap((target) => tree.inTheWayOf(target))) paths.add(path);
  for (const folder of folders) if (tree.isFile(folder)) paths.add(folder);
  for (const path of setAsideNear([...paths], tree)) paths.add(path);
  const aliases = aliasesAmong([...doomed], tree, index);
  for (const alias of aliases) doomed.delete(alias);
  return { paths, doomed, aliases };
}

function aliasesAmong(paths: string[], tree: WorkingTree, index: Values): Set<string> {
  const identity = (path: string): string => `${tree.statsOf(path)?.ino} ${folded(textOf(path))}`;
  const untracked = paths.filter((path) => !index.has(path));
  const tracked = untracked.length > 0 ? paths.filter((path) => index.has(path)) : [];
  const identities = new Set(tracked.map(identity));
  return new Set(untracked.filter((path) => identities.has(identity(path))));
}

/**
 * The files that git has made, or may overwrite, beside some paths. It writes `NAME~SIDE` in a
 * conflict between a file and a folder or a link, and `NAME.stash.XXXXXX` over a skip-worktree file.
 */
export function setAsideNear(paths: string[], tree: WorkingTree): string[] {
  const folders = new Set(paths.flatMap(foldersOf));
  const stems = new Set([...paths, ...folders]);
  return ['', ...folders].flatMap((folder) => {
    const prefix = folder && `${folder}/`;
    const hasStem = (name: string): boolean =>
      [...name.matchAll(SUFFIX_START)].some(({ index }) =>
        stems.has(prefix + name.slice(0, index)),
      );
    const names = tree.namesIn(folder).filter((name) => name.search(SUFFIX_START) > 0);
    return names.filter(hasStem).map((name) => prefix + name);
  });
}

/** The files with work that git does not guard: untracked or ignored ones, and unwatched edits. */
export function hiddenWork(
  repository: Repository,
  paths: string[],
  state: { files: Values; index: Values },
): Promise<string[]> {
  const unguarded = paths.filter((path) => {
    const entry = state.index.get(path);
    return entry === undefined || isUnwatched(entry);
  });
  return unsavedAmong(repository, unguarded, state);
}

export function overwriteRefusal(paths: string[]): ToolError {
  return new ToolError(
    `This would overwrite or delete content that git does not have, in: ${listRawPaths(paths)}. Nothing was changed.`,
    {
      hint: 'These files are untracked, ignored, assume-unchanged or skip-worktree. Move them aside first.',
    },
  );
}

/** Needs no content, so it comes first: what is in the way may be a large folder. */
export function refuseUntracked({ doomed }: Reach, { takes }: FileFootprint, index: Values): void {
  const taken = new Set(takes);
  const untracked = [...doomed].filter((path) => !index.has(path) && !taken.has(path));
  if (untracked.length > 0) throw overwriteRefusal(untracked);
}

export async function refuseUnsaved(
  repository: Repository,
  { doomed }: Reach,
  { takes }: FileFootprint,
  tree: WorkingTree,
  state: { files: Values; index: Values },
): Promise<void> {
  const credentials = [...doomed].filter((path) => repository.isShut(textOf(path)));
  const edited: string[] = [];
  for (const path of await unsavedAmong(repository, credentials, state)) {
    if (!(await isOnlyConflict(repository, tree, path, state.index.get(path)))) edited.push(path);
  }
  if (edited.length > 0) {
    throw new ToolError(
      `This would overwrite or delete credentials that exist nowhere else, in: ${listRawPaths(edited)}. Nothing was changed.`,
      { hint: 'Ask the user to move these files aside first.' },
    );
  }
  await refuseOnlyStaged(repository, credentials, 'overwrite or delete');
  const taken = new Set(takes);
  const unasked = [...doomed].filter((path) => !taken.has(path));
  const special = [...doomed].filter((path) => state.files.get(path) === 'special');
  const lost = [...new Set([...special, ...(await hiddenWork(repository, unasked, state))])];
  if (lost.length > 0) throw overwriteRefusal(lost);
}

/** The index is no place of safety for credentials, since they may go on into no commit or stash. */
export async function refuseOnlyStaged(
  repository: Repository,
  credentials: string[],
  action: string,
): Promise<void> {
  const staged: string[] = [];
  for (const path of credentials) if (await isOnlyStaged(repository, path)) staged.push(path);
  if (staged.length === 0) return;
  throw new ToolError(
    `This would ${action} credentials that are staged, and in no commit: ${listRawPaths(staged)}. Nothing was changed.`,
    { hint: 'Unstage them with git_reset {paths} first.' },
  );
}
