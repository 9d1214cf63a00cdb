import { notice, plural, ToolError } from '@toolyard/kit';
import { type Commit, commitsOf, replayFootprint } from '../footprint/replaying.ts';
import { flag, onlyIf, rangeOf } from '../git/arguments.ts';
import type { Outcome, Repository } from '../repository/repository.ts';
import { operationFile, operationUnderWay } from '../state/operation.ts';
import { readHead } from '../state/refs.ts';
import type { Writer } from '../steps/writer.ts';
import { conflictedPaths, refuseFailure, THEN_COMMIT } from './conflicts.ts';
import { refuseIfBusy } from './safeguards.ts';

export type Replay = 'cherry-pick' | 'revert';

const MAX_COMMITS = 5000;
const IS_EMPTY = /is now empty|^(nothing to commit|(nothing|no changes) added to commit)/m;

/** Applies a commit or a range, or the opposite, as new commits. */
export async function replay(
  writer: Writer,
  command: Replay,
  revision: string,
  mainline?: number,
): Promise<string> {
  const { repository } = writer;
  await refuseIfBusy(repository);
  const reverts = command === 'revert';
  const commits = await commitsToReplay(repository, revision, reverts, mainline);
  const { commit: head } = await readHead(repository);
  const files = await replayFootprint(repository, head, commits, { reverts, mainline });

  const footprint = { head: true, commits: true, files, keepsObjects: true };
  return writer.step(`the ${command} of ${revision}`, footprint, async () => {
    const outcome = await repository.attempt(
      [command, '--no-edit', ...flag('mainline', mainline), '--stdin'],
      { input: commits.map(({ id }) => `${id}\n`).join('') },
    );
    const skipped = await seeThrough(repository, command, outcome);
    if (skipped === commits.length)
      throw new ToolError(`The ${command} of ${revision} would change nothing.`);
    const count = revision.includes('..') ? ` (${plural(commits.length - skipped, 'commit')})` : '';
    const { commit } = await readHead(repository);
    const done = reverts ? `Reverted ${revision}${count} with` : `Picked ${revision}${count} as`;
    return `${done} ${commit}${skippedNotice(skipped)}`;
  });
}

/** Picks go from the oldest commit to the newest, and reverts the other way. */
async function commitsToReplay(
  repository: Repository,
  revision: string,
  reverts: boolean,
  mainline: number | undefined,
): Promise<Commit[]> {
  const hint = 'Give a commit, or a range a..b for the commits of b that a lacks.';
  const order = revision.includes('..')
    ? ['--topo-order', `--max-count=${MAX_COMMITS + 1}`, ...onlyIf(!reverts, '--reverse')]
    : ['--no-walk'];
  const commits = revision.includes('...')
    ? []
    : await commitsOf(repository, [...order, rangeOf(revision)]).catch((cause) => {
        repository.signal.throwIfAborted();
        throw new ToolError(`${revision} is not a commit.`, { hint, cause });
      });
  if (commits.length === 0) throw new ToolError(`${revision} names no commits.`, { hint });
  if (commits.length > MAX_COMMITS)
    throw new ToolError(`${revision} has more than ${MAX_COMMITS} commits.`);
  const merge = commits.find(({ parents }) => parents.length > 1);
  if (merge && !mainline) {
    throw new ToolError(`${merge.id.slice(0, 12)} is a merge. Nothing was changed.`, {
      hint: 'Say in mainline which parent to compare it with, usually 1.',
    });
  }
  return commits;
}

/** Goes on past the commits that would change nothing, and returns their number. */
export async function seeThrough(
  repository: Repository,
  command: Replay,
  first: Outcome,
): Promise<number> {
  let skipped = 0;
  let outcome = first;
  for (; await isEmptyStop(repository, outcome); skipped++) {
    // A single revert that is empty leaves nothing to skip.
    if (!(await operationUnderWay(repository))) return skipped + 1;
    outcome = await repository.attempt([command, '--skip']);
  }
  const left = (operationFile(repository.layout, 'sequencer/todo') ?? '').split('\n').length - 1;
  const rest = left > 0 ? ` git_commit goes on with the ${plural(left, 'commit')} left.` : '';
  await refuseFailure(repository, outcome, THEN_COMMIT + rest);
  return skipped;
}

/** The words alone could be a hook's, and skipping would then drop a commit. So the index is asked too. */
export async function isEmptyStop(repository: Repository, outcome: Outcome): Promise<boolean> {
  if (outcome.succeeded || (await conflictedPaths(repository)).length > 0) return false;
  if (!IS_EMPTY.test(outcome.said)) return false;
  return (await repository.attempt(['diff-index', '--cached', '--quiet', 'HEAD', '--'])).succeeded;
}

export function skippedNotice(skipped: number): string {
  return skipped > 0
    ? notice(`Skipped ${plural(skipped, 'commit')} that would change nothing.`)
    : '';
}
