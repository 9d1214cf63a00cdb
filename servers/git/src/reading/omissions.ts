// Notices about files that git leaves out of an answer without a word.
import { clip, notice } from '@toolyard/kit';
import { listRawPaths, RAW_NAMES, textOf } from '../git/bytes.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { renamesIn } from '../history/renames.ts';
import type { Repository } from '../repository/repository.ts';
import { SUBMODULE_MODE } from '../state/index-format.ts';
import { conflictedPaths } from '../writing/conflicts.ts';
import { isOnDisk } from './disk.ts';

const MAX_LIST_LENGTH = 120;
/** Kept free in the budget, so that untracked files can be listed while the answer is read. */
export const UNTRACKED_ROOM = 160;
export const CONFLICTS_ROOM = 180;
export const STASH: RegExp = /^(refs\/)?stash(@\{[^}]*\})?$/;

export const shortened = (list: string): string =>
  list.length > MAX_LIST_LENGTH ? `${clip(list, MAX_LIST_LENGTH)}…` : list;

export async function untrackedNotice(
  repository: Repository,
  pathspecs: string[],
): Promise<string> {
  const args = ['ls-files', '-z', '--others', '--exclude-standard', '--', ...pathspecs];
  const names = (await repository.read(args, RAW_NAMES)).filter(
    (name) => !repository.isShut(textOf(name)),
  );
  if (names.length === 0) return '';
  return notice(`Untracked, so not included: ${shortened(listRawPaths(names))}.`);
}

/** A stash keeps untracked files in a third parent, and not in its own tree. Takes a range too. */
export async function stashNotice(repository: Repository, revision = ''): Promise<string> {
  for (const end of revision.split(/\.{2,3}/)) {
    if (STASH.test(end) && (await repository.idOf(`${end}^3`)))
      return notice(
        `This stash also holds untracked files, which are not included. They are in ${end}^3.`,
      );
  }
  return '';
}

/** git counts no lines for a file in conflict, so a summary shows it as if it were unchanged. */
export async function conflictsNotice(repository: Repository, summary: string): Promise<string> {
  if (!/ \+0 -0$/m.test(summary)) return '';
  const names = await conflictedPaths(repository);
  if (names.length === 0) return '';
  return notice(`In conflict, so the counts do not hold for: ${shortened(listRawPaths(names))}.`);
}

export async function submodulesNotice(
  repository: Repository,
  pathspecs: string[],
): Promise<string> {
  if (!isOnDisk(repository, '.gitmodules')) return '';
  const names: string[] = [];
  const take = (entry: string): boolean => {
    if (entry.startsWith(SUBMODULE_MODE)) names.push(entry.slice(entry.indexOf('\t') + 1));
    return true;
  };
  await repository.stream(['ls-files', '-z', '--stage', '--', ...pathspecs], take, RAW_NAMES);
  if (names.length === 0) return '';
  return notice(
    `Submodules were not searched: ${shortened(listRawPaths(names))}. Give one as repo_path.`,
  );
}

/** Where the paths hold only one name of a renamed file, a diff shows it as added or deleted. */
export async function halfRenamesNotice(
  repository: Repository,
  command: string[],
  pathspecs: string[],
): Promise<string> {
  if (pathspecs.length === 0) return '';
  const args = [...command, ...DIFF_FLAGS, '--format=', '--name-only', '-z', '--diff-filter=AD'];
  const halves = new Set(await repository.read([...args, '--', ...pathspecs], { separator: '\0' }));
  if (halves.size === 0) return '';
  const renames = (await renamesIn(repository, command))
    .filter((names) => names.some((name) => halves.has(name)))
    .map((names) => names.join(' -> '));
  if (renames.length === 0) return '';
  return notice(
    `Renamed: ${shortened(renames.join(', '))}. Give both names in paths to compare them.`,
  );
}
