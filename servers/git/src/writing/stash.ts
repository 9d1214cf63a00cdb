import { notice, ToolError } from '@toolyard/kit';
import { stashFootprint } from '../footprint/stashing.ts';
import { uncommittedIn, unwatchedEdits } from '../footprint/uncommitted.ts';
import { flag, onlyIf } from '../git/arguments.ts';
import { listRawPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { readHead } from '../state/refs.ts';
import { idOfStash, readStashes } from '../state/stashes.ts';
import type { Writer } from '../steps/writer.ts';
import { conflictedPaths, refuseFailure } from './conflicts.ts';
import { isCredentialFile, leftOutNotice, writeWithout } from './left-out.ts';
import { refuseIfBusy } from './safeguards.ts';

/** A stash is a commit, so a new or changed credential file stays out of it, and where it is. */
export async function pushStash(
  writer: Writer,
  message: string | undefined,
  withUntracked = false,
): Promise<string> {
  const { repository } = writer;
  // Stashing would make git forget that a merge is under way.
  await refuseIfBusy(repository, 'bisect');
  const [changes, spares] = await Promise.all([
    uncommittedIn(repository, { withUntracked }),
    unwatchedEdits(repository),
  ]);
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
    return said + leftOutNotice([...shut]) + unwatched;
  });
}

export async function applyStash(writer: Writer, number: number, drops: boolean): Promise<string> {
  const { repository } = writer;
  await refuseIfBusy(repository, 'bisect');
  const { name, id } = await stashAt(repository, number);
  const conflicts = await conflictedPaths(repository);
  if (conflicts.length > 0)
    throw new ToolError(`Resolve the conflicts first, in ${listRawPaths(conflicts)}.`);
  const files = await stashFootprint(repository, id, (await readHead(repository)).commit ?? '');

  const action = drops ? 'pop' : 'apply';
  const footprint = { stashes: true, index: true, files };
  return writer.step(`the ${action} of ${name}`, footprint, async () => {
    let outcome = await repository.attempt(['stash', action, '--index', name]);
    // What was staged cannot be staged again. Applying keeps the stash, and so that version too.
    const isKept = !outcome.succeeded && /without --index/.test(outcome.said);
    if (isKept) outcome = await repository.attempt(['stash', 'apply', name]);
    await refuseFailure(repository, outcome, 'Resolve them and git_add. The stash is kept.');
    return `Applied ${name}, and ${drops && !isKept ? 'dropped' : 'kept'} it`;
  });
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
