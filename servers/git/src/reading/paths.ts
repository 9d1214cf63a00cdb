import { clip, notice } from '@toolyard/kit';
import { DIFF_FLAGS } from '../git/environment.ts';
import { globPathspecs, hasWildcard } from '../git/globs.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { isOnDisk } from './disk.ts';

/** Where files are looked for: it gives the git command that lists their names. */
export type Place = () => string[] | Promise<string[]>;

export interface ChosenPaths {
  /** The paths that are meant literally. */
  names: string[];
  /** The pathspecs of the others. */
  globs: string[];
  /** Both kinds, to follow `--`. */
  pathspecs: string[];
  /** The paths for which no place has a file. */
  unmatched: string[];
  /** Whether a name is that of a folder, which need not be on disk. */
  hasFolder: boolean;
}

const NAMES_ONLY = [...DIFF_FLAGS, '--name-only', '--no-renames', '-z'];
const MAX_NOTICE_LENGTH = 150;

export const INDEX: Place = () => ['ls-files', '-z'];
export const UNTRACKED: Place = () => ['ls-files', '-z', '--others', '--exclude-standard'];

/** The files that a `diff`, `show` or `log` touches. */
export function changesOf(command: string, ...args: string[]): Place {
  return () => [command, ...NAMES_ONLY, '--format=', ...args];
}

/** The files of a commit, or of both ends of a range. */
export function treesOf(repository: Repository, range: string): Place[] {
  // `ls-tree` takes no globs, so the commit is compared with the empty tree.
  return range.split(/\.{2,3}/).map((commit) => async () => {
    const empty = await repository.read(['hash-object', '-t', 'tree', '--stdin'], { input: '' });
    return ['diff-tree', '-r', ...NAMES_ONLY, ...empty, commit];
  });
}

/** Every file that a range of history has had, with the quickest places first. */
export function historyOf(repository: Repository, range: string): Place[] {
  return [INDEX, ...treesOf(repository, range), changesOf('log', '--full-history', range)];
}

/** A path that exists, in the working tree or in one of the places, is literal. Any other is a glob. */
export async function choosePaths(
  repository: Repository,
  requested: string[] | undefined,
  places: Place[],
): Promise<ChosenPaths> {
  const paths = [...new Set(requested?.map((path) => repository.pathOf(path)))];
  const isGlobLike = (path: string): boolean => hasWildcard(path) && !isOnDisk(repository, path);
  const { missing, hasFolder } = await lookUpNames(repository, paths, places);
  const chosen: ChosenPaths = { names: [], globs: [], pathspecs: [], unmatched: [], hasFolder };
  for (const path of paths) {
    if (missing.has(path) && isGlobLike(path)) {
      const globs = globsOf(repository, path);
      chosen.globs.push(...globs);
      if (!(await matchesAny(repository, globs, places))) chosen.unmatched.push(path);
    } else {
      chosen.names.push(path);
      if (missing.has(path)) chosen.unmatched.push(path);
    }
  }
  return { ...chosen, pathspecs: [...chosen.names.map(literal), ...chosen.globs] };
}

export function unmatchedNotice({ unmatched }: ChosenPaths, where = ''): string {
  if (unmatched.length === 0) return '';
  const list = unmatched.join(', ');
  const cut = list.length > MAX_NOTICE_LENGTH ? `… (${unmatched.length} paths)` : '';
  const advice = unmatched.some((path) => /^(!|:[!^]|:\(exclude)/.test(path))
    ? ' Paths cannot exclude files: name those that you want.'
    : '';
  return notice(`No tracked file matches ${clip(list, MAX_NOTICE_LENGTH)}${cut}${where}.${advice}`);
}

async function matchesAny(
  repository: Repository,
  pathspecs: string[],
  places: Place[],
): Promise<boolean> {
  let isFound = false;
  await visitNames(
    repository,
    places,
    () => (isFound ? [] : pathspecs),
    () => {
      isFound = true;
      return false;
    },
  );
  return isFound;
}

/** In `app/[id]/*.ts` the folders that exist are literal too. */
function globsOf(repository: Repository, path: string): string[] {
  const parts = path.split('/');
  const first = parts.findIndex((_, at) => !isOnDisk(repository, parts.slice(0, at + 1).join('/')));
  return globPathspecs(parts.slice(0, first).join('/'), parts.slice(first).join('/'));
}

async function lookUpNames(
  repository: Repository,
  paths: string[],
  places: Place[],
): Promise<{ missing: Set<string>; hasFolder: boolean }> {
  let hasFolder = false;
  const missing = new Set(paths.filter((path) => path !== '.'));
  await visitNames(
    repository,
    places,
    () => [...missing].map(literal),
    (name) => {
      for (let end = name.length; end > 0; end = name.lastIndexOf('/', end - 1)) {
        if (missing.delete(name.slice(0, end)) && end < name.length) hasFolder = true;
      }
      return missing.size > 0;
    },
  );
  return { missing, hasFolder };
}

/** Goes through the places while any pathspec is still wanted, and through each while `visit` returns true. */
async function visitNames(
  repository: Repository,
  places: Place[],
  wanted: () => string[],
  visit: (name: string) => boolean,
): Promise<void> {
  for (const place of places) {
    const pathspecs = wanted();
    if (pathspecs.length === 0) return;
    await repository.stream([...(await place()), '--', ...pathspecs], visit, { separator: '\0' });
  }
}
