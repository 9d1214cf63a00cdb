import { RAW_NAMES } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { entriesOf, isUnwatched, SUBMODULE_MODE } from '../state/index-format.ts';
import { WorkingTree } from '../state/working-tree.ts';
import { ABSENT } from './differences.ts';
import { unsavedAmong } from './unsaved.ts';

export interface Uncommitted {
  /** Raw. It ends in a slash for a repository inside this one. */
  path: string;
  /** git's letters for the index and for the file. A space means unchanged, and `?` untracked. */
  staged: string;
  unstaged: string;
  /** HEAD has a submodule there, or has nothing and the index has one. */
  isSubmodule: boolean;
}

/** For a changed, a conflicted and an untracked path. */
const FIELDS_BEFORE_PATH: Record<string, number> = { 1: 8, u: 10, '?': 1 };

export async function uncommittedIn(
  repository: Repository,
  { withUntracked = false, insideSubmodules = false, pathspecs = [] as string[] } = {},
): Promise<Uncommitted[]> {
  const submodules = `--ignore-submodules=${insideSubmodules ? 'none' : 'dirty'}`;
  const form = ['--porcelain=v2', '-z', '--no-renames', '--no-branch', submodules];
  const untracked = `--untracked-files=${withUntracked ? 'all' : 'no'}`;
  const records = await repository.read(
    ['status', ...form, untracked, '--', ...pathspecs],
    RAW_NAMES,
  );
  return records
    .filter((record) => record.charAt(0) in FIELDS_BEFORE_PATH)
    .map((record) => {
      const fields = record.split(' ');
      const path = fields.slice(FIELDS_BEFORE_PATH[record.charAt(0)]).join(' ');
      const [, letters = '', , headMode, indexMode] = fields[0] === '?' ? ['', '??'] : fields;
      const [staged = '', unstaged = ''] = letters.replaceAll('.', ' ');
      const isSubmodule = (headMode === ABSENT ? indexMode : headMode) === SUBMODULE_MODE;
      return { path, staged, unstaged, isSubmodule };
    });
}

/** The assume-unchanged and skip-worktree files that are edited. No status shows them. */
export async function unwatchedEdits(repository: Repository): Promise<string[]> {
  const index = (await readIndex(repository)).entries;
  const paths: string[] = [];
  for (const [path, entry] of index) if (isUnwatched(entry)) paths.push(path);
  if (paths.length === 0) return [];
  const tree = new WorkingTree(repository.layout);
  const files = await tree.read(paths, repository.signal);
  // A sparse checkout has no file for a skip-worktree entry.
  const deleted = paths.filter(
    (path) => !files.has(path) && !entriesOf(index.get(path))[0]?.flags.includes('s'),
  );
  return [...deleted, ...(await unsavedAmong(repository, paths, { files, index }))];
}
