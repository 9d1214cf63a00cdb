import { clip, notice, ToolError } from '@toolyard/kit';
import type { Footprint } from '../footprint/footprint.ts';
import { hasHooks } from '../footprint/hooks.ts';
import { remainingFootprint } from '../footprint/replaying.ts';
import { autostashFootprint } from '../footprint/stashing.ts';
import { onlyIf } from '../git/arguments.ts';
import { failureOf } from '../git/output.ts';
import type { Repository } from '../repository/repository.ts';
import { type Operation, operationFile, operationUnderWay } from '../state/operation.ts';
import { readHead } from '../state/refs.ts';
import type { Writer } from '../steps/writer.ts';
import { checkStaged } from './commit-check.ts';
import { conflictedPaths } from './conflicts.ts';
import { preparedMessage } from './messages.ts';
import { pushedRemarks } from './pushed.ts';
import { isEmptyStop, seeThrough, skippedNotice } from './replay.ts';
import { busyError, HOW_TO_END } from './safeguards.ts';

export interface CommitRequest {
  message?: string | undefined;
  amend?: boolean | undefined;
  allow_markers?: boolean | undefined;
}

const MAX_SUBJECT_LENGTH = 60;
const AFTER_HOOK =
  'Nothing was committed. If a hook refused, git_add the files that you fix before you commit again.';

/** Commits what is staged. In a range of picks or reverts, it then goes on with the rest. */
export async function commit(writer: Writer, request: CommitRequest): Promise<string> {
  const { repository } = writer;
  const { message, amend } = request;
  const operation = await operationUnderWay(repository);
  if (operation && !mayCommit(repository, operation, amend)) throw busyError(operation);
  const prepared =
    operation && operation !== 'rebase' ? preparedMessage(repository.layout) : undefined;
  const input = message?.trim() ? message : prepared;
  if (!input && !amend) throw new ToolError('A commit needs a message.');
  await checkStaged(repository, request.allow_markers);

  const { commit: head } = await readHead(repository);
  const isRange = operationFile(repository.layout, 'sequencer/todo') !== undefined;
  const range = isRange && (operation === 'cherry-pick' || operation === 'revert') && operation;
  const footprint: Footprint = {
    head: true,
    index: true,
    commits: true,
    keepsObjects: !amend && !operation,
  };
  // With conflicts left git commits nothing, so nothing follows.
  if (operation && (await conflictedPaths(repository)).length === 0) {
    const files = range
      ? await remainingFootprint(repository, head, 'sequencer/todo')
      : operation === 'merge' && (await autostashFootprint(repository, head ?? ''));
    if (files) Object.assign(footprint, { files, stashes: true });
  }

  const subject = message?.trim()
    ? ` "${clip(message.trim().split('\n')[0] ?? '', MAX_SUBJECT_LENGTH)}"`
    : '';
  return writer.step(`the ${amend ? 'amended ' : ''}commit${subject}`, footprint, async () => {
    const outcome = await repository.attempt(
      ['commit', '--quiet', ...onlyIf(amend, '--amend'), input ? '--file=-' : '--no-edit'],
      { input },
    );
    if (!outcome.succeeded && !(range && (await isEmptyStop(repository, outcome)))) {
      if (outcome.said && (await hasHooks(repository))) writer.remarks.push(AFTER_HOOK);
      throw failureOf(outcome.said || 'git commit failed, and a hook may be why.');
    }
    const done = `Changes committed successfully with hash ${(await readHead(repository)).commit}`;
    if (amend) writer.remarks.push(...(await pushedRemarks(repository, `${head}^!`)));
    if (!range) {
      const rest =
        operation === 'rebase' ? notice(`A rebase is under way. ${HOW_TO_END.rebase}`) : '';
      return done + (amend ? notice(`It replaces ${head}.`) : '') + rest;
    }
    const goesOn = outcome.succeeded && (await operationUnderWay(repository)) === range;
    const next = goesOn ? await repository.attempt([range, '--continue']) : outcome;
    const skipped = await seeThrough(repository, range, next);
    const end = `The ${range} is finished, and HEAD is ${(await readHead(repository)).commit}`;
    return (outcome.succeeded ? `${done}\n${end}` : end) + skippedNotice(skipped);
  });
}

/** While an operation is stopped, HEAD is often someone else's commit, or on no branch. */
function mayCommit({ layout }: Repository, operation: Operation, amend = false): boolean {
  if (operation === 'am' || operation === 'bisect') return false;
  if (operation !== 'rebase') return !amend;
  // An `edit` or a `break` stops a rebase so that the user can commit. A conflict does not.
  const done = operationFile(layout, 'rebase-merge/done')?.split('\n').at(-1) ?? '';
  const isEdit = /^(e|edit) /.test(done) && operationFile(layout, 'rebase-merge/amend');
  return Boolean(isEdit) || /^(b|break|x|exec)\b/.test(done);
}
