import { ToolError } from '@toolyard/kit';
import { listRawPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { type Operation, operationUnderWay } from '../state/operation.ts';

const BY_COMMIT = 'End it with git_commit or git_abort first.';
export const HOW_TO_END: Record<Operation, string> = {
  merge: BY_COMMIT,
  'cherry-pick': BY_COMMIT,
  revert: BY_COMMIT,
  rebase: 'End it with git_rebase {action: "continue"} or git_abort first.',
  am: 'Ask the user to finish it in a terminal, or end it with git_abort.',
  bisect: 'Ask the user to finish it in a terminal, or end it with git_abort.',
};

export function busyError(operation: Operation, consequence = ''): ToolError {
  const name = operation === 'am' ? '"git am"' : operation;
  return new ToolError(`A ${name} is under way${consequence}.`, { hint: HOW_TO_END[operation] });
}

export async function refuseIfBusy(repository: Repository, harmless?: Operation): Promise<void> {
  const operation = await operationUnderWay(repository);
  if (operation && operation !== harmless) throw busyError(operation);
}

/** git cannot stash an entry that has no content, and a true merge begins with a stash. */
export async function refuseIntentToAdd(repository: Repository, action: string): Promise<void> {
  const { entries } = await readIndex(repository);
  const paths = [...entries].flatMap(([path, entry]) => (entry.endsWith('i') ? path : []));
  if (paths.length === 0) return;
  throw new ToolError(
    `git cannot ${action} while files are marked as intent-to-add (git add -N): ${listRawPaths(paths)}. Nothing was changed.`,
    { hint: 'git_reset with these paths makes them untracked, and git_add stages them.' },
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
