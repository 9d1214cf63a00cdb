import { notice, ToolError } from '@toolyard/kit';
import { betweenTrees, fromIndexTo } from '../footprint/differences.ts';
import { refuseOnlyStaged } from '../footprint/risks.ts';
import { stashFootprint } from '../footprint/stashing.ts';
import { uncommittedIn, unwatchedEdits } from '../footprint/uncommitted.ts';
import { flag, onlyIf } from '../git/arguments.ts';
import { listRawPaths, RAW_NAMES, textOf } from '../git/bytes.ts';
import { untrackedNotice } from '../reading/omissions.ts';
import { literal, type Outcome, type Repository } from '../repository/repository.ts';
import { readHead } from '../state/refs.ts';
import { idOfStash, readStashes } from '../state/stashes.ts';
import type { Writer } from '../steps/writer.ts';
import { conflictedPaths, refuseFailure } from './conflicts.ts';
import { isCredentialFile, leftOutNotice, writeWithout } from './left-out.ts';
import { refuseIfBusy, refuseIntentToAdd } from './safeguards.ts';

/** A stash is a commit, so a new or changed credential file stays out of it, and where it is. */
export async function pushStash(
  writer: Writer,
  message: string | undefined,
  withUntracked = false,
): Promise<string> {
  const { repository } = writer;
  // Stashing would make git forget that a merge is under way.
  await refuseIfBusy(repository, 'bisect');
  await refuseIntentToAdd(repository, 'stash');
  const [changes, spares] = await Promise.all([
    uncommittedIn(repository, { withUntracked }),
    unwatchedEdits(repository),
  ]);
  // A stash holds the whole index, whatever paths it is given.
  const credentials = changes
    .map(({ path }) => path)
    .filter((path) => repository.isShut(textOf(path)));
  await refuseOnlyStaged(repository, credentials, 'stash');
  const shut = new Set(
    changes
      .filter(({ staged, unstaged }) => unstaged !== ' ' || staged === 'D')
      .map(({ path }) => path)
      .filter((path) => isCredentialFile(repository, path)),
  );
  const nested = changes.filter(({ path }) => path.endsWith('/')).map(({ path }) => path);
  const taken = changes.filter(({ path }) => !shut.has(path) && !path.endsWith('/'));
  const paths = taken.map(({ path }) => path);
  const files = {
    writes: taken.filter(({ isSubmodule }) => !isSubmodule).map(({ path }) => path),
    takes: taken.filter(({ staged }) => '?D'.includes(staged)).map(({ path }) => path),
    removes: paths,
    spares,
  };

  return writer.step('the stash push', { stashes: true, files, keepsObjects: true }, async () => {
    const untracked = onlyIf(withUntracked, '--include-untracked');
    const args = ['stash', 'push', ...flag('message', message), ...untracked];
    const leftOut = [...shut, ...nested.map((path) => path.slice(0, -1))];
    const { said } = await (shut.size > 0
      ? writeWithout(repository, args, ['.'], leftOut)
      : repository.write(args));
    const unwatched =
      spares.length > 0
        ? notice(`Left in place, as assume-unchanged or skip-worktree: ${listRawPaths(spares)}.`)
        : '';
    const untouched =
      withUntracked || taken.length > 0
        ? ''
        : await untrackedNotice(repository.uncancellable(), []);
    return said + leftOutNotice([...shut]) + unwatched + untouched;
  });
}

export async function applyStash(writer: Writer, number: number, drops: boolean): Promise<string> {
  const { repository } = writer;
  await refuseIfBusy(repository, 'bisect');
  const { name, id } = await stashAt(repository, number);
  const conflicts = await conflictedPaths(repository);
  if (conflicts.length > 0)
    throw new ToolError(`Resolve the conflicts first, in ${listRawPaths(conflicts)}.`);
  const head = (await readHead(repository)).commit ?? '';
  const files = await stashFootprint(repository, id, head);

  const action = drops ? 'pop' : 'apply';
  const footprint = { stashes: true, index: true, files };
  return writer.step(`the ${action} of ${name}`, footprint, async () => {
    const isWhole = await applyWithIndex(repository, id, head);
    if (drops && isWhole) await repository.write(['stash', 'drop', '--quiet', name]);
    const remark = isWhole
      ? ''
      : notice('What it had staged could not be staged again, and is only in the stash.');
    return `Applied ${name}, and ${drops && isWhole ? 'dropped' : 'kept'} it${remark}`;
  });
}

/** Returns whether what the stash had staged is staged again. */
async function applyWithIndex(repository: Repository, id: string, head: string): Promise<boolean> {
  // Without --quiet git prints a status, which is untrue once a failure has been put back.
  const apply = (...flags: string[]): Promise<Outcome> =>
    repository.attempt(['stash', 'apply', '--quiet', ...flags, id]);
  const check = (outcome: Outcome): Promise<void> =>
    refuseFailure(
      repository,
      {
        ...outcome,
        said:
          outcome.said ||
          'git could not apply the stash, and a renamed folder may be why. The stash is kept.',
      },
      'Resolve them and git_add, or call git_undo. The stash is kept.',
    );
  // With --index, git fails if anything else is staged.
  if ((await fromIndexTo(repository, head)).length === 0) {
    const outcome = await apply('--index');
    const isRefused = !outcome.succeeded && /without --index/.test(outcome.said);
    await check(isRefused ? await apply() : outcome);
    return !isRefused;
  }
  const [staged, moved] = await Promise.all([
    betweenTrees(repository, [`${id}^1`, `${id}^2`]),
    fromIndexTo(repository, `${id}^1`),
  ]);
  await check(await apply());
  const paths = new Set(staged.map(({ path }) => path));
  if (moved.some(({ path }) => paths.has(path))) return false;
  if (paths.size > 0) {
    const args = ['reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', `${id}^2`];
    await repository.write(args, { ...RAW_NAMES, input: [...paths].map(literal).join('\0') });
  }
  return true;
}

export async function dropStash(writer: Writer, number: number): Promise<string> {
  const { repository } = writer;
  const { name, message } = await stashAt(repository, number);
  return writer.step(`the drop of ${name}`, { stashes: true }, async () => {
    await repository.write(['stash', 'drop', '--quiet', name]);
    return `Dropped ${name}: ${message}${notice('git_undo brings it back.')}`;
  });
}

async function stashAt(
  repository: Repository,
  number: number,
): Promise<{ name: string; id: string; message: string }> {
  const name = `stash@{${number}}`;
  const stash = (await readStashes(repository)).at(-1 - number);
  if (!stash) throw new ToolError(`There is no ${name}.`, { hint: 'git_list shows the stashes.' });
  const id = idOfStash(stash);
  return { name, id, message: stash.slice(id.length + 1) };
}
