import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { notice, ToolError } from '@toolyard/kit';
import { DIFF_FLAGS } from '../git/environment.ts';
import type { Repository } from '../repository/repository.ts';

/** Its reflog keeps what was saved from git's garbage collection. */
const SAVED_REF = 'refs/toolyard/saved';
/** Saving must work where no identity is set, and must not wait for a signer. */
const SAVER = {
  GIT_AUTHOR_NAME: 'toolyard-git',
  GIT_AUTHOR_EMAIL: 'toolyard@localhost',
  GIT_COMMITTER_NAME: 'toolyard-git',
  GIT_COMMITTER_EMAIL: 'toolyard@localhost',
};
const OPERATIONS = { MERGE_HEAD: 'merge', CHERRY_PICK_HEAD: 'cherry-pick', REVERT_HEAD: 'revert' };
const MAX_NAMED = 20;

export function listPaths(paths: string[]): string {
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '';
  return paths.slice(0, MAX_NAMED).join(', ') + more;
}

/** The paths that `git diff` names for these arguments. */
export function changedPaths(repository: Repository, ...args: string[]): Promise<string[]> {
  return repository.read(['diff', ...DIFF_FLAGS, '--name-only', '--no-renames', '-z', ...args], {
    separator: '\0',
  });
}

/** The merge, cherry-pick or revert that waits to be committed, if one does. */
export async function operationUnderWay(repository: Repository): Promise<string | undefined> {
  const { gitDir, commonDir } = repository.layout;
  // Asking git takes a process for each. Only a reftable keeps them anywhere but in a file.
  const hasReftable = existsSync(join(commonDir, 'reftable'));
  const exists = async (ref: string): Promise<unknown> =>
    hasReftable ? repository.idOf(ref) : existsSync(join(gitDir, ref));
  const found = await Promise.all(Object.keys(OPERATIONS).map(exists));
  return Object.values(OPERATIONS)[found.findIndex(Boolean)];
}

/** git refuses to overwrite an untracked file, unless it is ignored, as local settings often are. */
export async function refuseOverwritingIgnored(
  repository: Repository,
  ...comparison: string[]
): Promise<void> {
  // If the two cannot be compared, the command itself will say why.
  const added = await changedPaths(repository, '--diff-filter=A', ...comparison, '--').catch(
    () => [],
  );
  const present = added.filter((path) => existsSync(join(repository.layout.root, path)));
  if (present.length === 0) return;
  const input = present.map((path) => `./${path}`).join('\0');
  const ignored = await repository.read(['check-ignore', '-z', '--stdin'], {
    input,
    separator: '\0',
  });
  if (ignored.length === 0) return;
  throw new ToolError(
    `This would overwrite ignored files: ${listPaths(ignored)}. Nothing was changed.`,
    { hint: 'Move them aside first.' },
  );
}

/** Whether a commit is on some branch, remote branch or tag other than `except`. */
export async function isKept(
  repository: Repository,
  commit: string,
  except = '',
): Promise<boolean> {
  const args = [
    'for-each-ref',
    '--count=2',
    '--format=%(refname)',
    `--contains=${commit}`,
    'refs/heads',
    'refs/remotes',
    'refs/tags',
  ];
  return (await repository.read(args)).some((ref) => ref !== except);
}

/** Commits what is about to be dropped, on no branch, and returns a notice that says where. */
export async function save(
  repository: Repository,
  what: 'index' | 'working tree',
): Promise<string> {
  const { gitDir } = repository.layout;
  const index = join(gitDir, `toolyard-index-${process.pid}`);
  const env = { ...SAVER, GIT_INDEX_FILE: index };
  const output = async (...args: string[]): Promise<string> =>
    (await repository.write(args, { env })).records[0] ?? '';
  try {
    copyFileSync(join(gitDir, 'index'), index);
    if (what === 'working tree') await output('add', '--update');
    const commit = await output(
      'commit-tree',
      '--no-gpg-sign',
      '-m',
      `The ${what}, saved`,
      await output('write-tree'),
    );
    await output('update-ref', '--create-reflog', SAVED_REF, commit);
    return notice(
      `The ${what} as it was is saved: git_show ${commit.slice(0, 12)}:PATH gives a file of it.`,
    );
  } finally {
    rmSync(index, { force: true });
  }
}

export async function refuseIfBusy(repository: Repository): Promise<void> {
  const operation = await operationUnderWay(repository);
  if (operation)
    throw new ToolError(`A ${operation} is under way.`, {
      hint: 'End it with git_commit or git_abort first.',
    });
}
