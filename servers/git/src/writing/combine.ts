import { ToolError } from '@toolyard/kit';
import { commitOf, flag, onlyIf, plainName } from '../git/arguments.ts';
import type { Outcome, Repository } from '../repository/repository.ts';
import {
  changedPaths,
  operationUnderWay,
  refuseIfBusy,
  refuseOverwritingIgnored,
  save,
} from './safeguards.ts';

export async function merge(
  repository: Repository,
  source: string,
  fastForwardOnly = false,
): Promise<string> {
  await refuseIfBusy(repository);
  await refuseOverwritingIgnored(repository, `HEAD...${commitOf(source)}`);
  // An automatic stash could leave the user's changes tangled in conflicts.
  const args = [
    'merge',
    '--no-edit',
    '--no-autostash',
    '--no-stat',
    ...onlyIf(fastForwardOnly, '--ff-only'),
    plainName(source),
  ];
  const outcome = await repository.attempt(args);
  await refuseFailure(
    repository,
    outcome,
    'Resolve them, git_add and git_commit; or call git_abort.',
  );
  return `${outcome.said}\nHEAD is ${await repository.idOf('HEAD')}`;
}

/** Applies one commit, or its opposite, as a new commit. Returns that commit's id. */
export async function replay(
  repository: Repository,
  command: 'cherry-pick' | 'revert',
  revision: string,
  mainline?: number,
): Promise<string | undefined> {
  const commit = await repository.idOf(commitOf(revision));
  if (!commit)
    throw new ToolError(`${revision} is not a commit.`, { hint: 'Give one commit a call.' });
  await refuseIfBusy(repository);
  const parent = `${commit}^${mainline ?? 1}`;
  await refuseOverwritingIgnored(
    repository,
    ...(command === 'revert' ? [commit, parent] : [parent, commit]),
  );
  const outcome = await repository.attempt([
    command,
    '--no-edit',
    ...flag('mainline', mainline),
    commit,
  ]);
  await refuseFailure(
    repository,
    outcome,
    'Resolve them, git_add and git_commit; or call git_abort.',
  );
  return repository.idOf('HEAD');
}

/** Aborting throws away any resolving that was done, so that is saved first. */
export async function abort(repository: Repository): Promise<string> {
  const operation = await operationUnderWay(repository);
  if (!operation) throw new ToolError('No merge, cherry-pick or revert is under way.');
  const saved = await save(repository, 'working tree');
  await repository.write([operation, '--abort']);
  return `Aborted the ${operation}${saved}`;
}

/** Turns a failure into an error that lists the conflicts, or says what state it left. */
export async function refuseFailure(
  repository: Repository,
  { succeeded, said }: Outcome,
  howToResolve: string,
): Promise<void> {
  if (succeeded) return;
  const conflicts = new Set(await changedPaths(repository, '--diff-filter=U'));
  if (conflicts.size > 0)
    throw new ToolError(`Conflicts in:\n${[...conflicts].join('\n')}`, { hint: howToResolve });
  const operation = await operationUnderWay(repository);
  throw new ToolError(said, {
    hint:
      operation &&
      `The ${operation} is still under way: git_commit ends it, and git_abort gives it up.`,
  });
}
