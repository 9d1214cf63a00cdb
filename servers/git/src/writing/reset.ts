import { notice, plural, ToolError } from '@toolyard/kit';
import { unsavedAmong } from '../footprint/unsaved.ts';
import { listPaths, listRawPaths } from '../git/bytes.ts';
import { changesOf, choosePaths, INDEX } from '../reading/paths.ts';
import type { Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { entriesOf, isConflicted, SUBMODULE_MODE } from '../state/index-format.ts';
import { operationUnderWay } from '../state/operation.ts';
import { readHead } from '../state/refs.ts';
import { changesBetween, namesOf, type Values } from '../state/values.ts';
import { WorkingTree } from '../state/working-tree.ts';
import type { Writer } from '../steps/writer.ts';
import { pushedRemarks } from './pushed.ts';
import { oneCommitOf } from './revisions.ts';
import { busyError, refuseIfBusy } from './safeguards.ts';

/** Unstages paths, or all. Returns a notice if a staged version is then only in the step. */
export async function unstage(writer: Writer, requested: string[] | undefined): Promise<string> {
  const { repository } = writer;
  // A staged deletion has left the index.
  const chosen = await choosePaths(repository, requested ?? ['.'], [
    INDEX,
    changesOf('diff', '--cached'),
  ]);
  const operation = await operationUnderWay(repository);
  if (operation && operation !== 'bisect' && chosen.names.includes('.'))
    throw busyError(operation, ', and this would drop its changes from the next commit');
  if (chosen.unmatched.length > 0) {
    throw new ToolError(
      `Nothing is staged in ${listPaths(chosen.unmatched)}: no tracked file matches.`,
    );
  }
  const summary = `the unstaging of ${requested ? listPaths(requested) : 'everything'}`;
  const index = (await readIndex(repository)).entries;
  await writer.step(summary, { index: true }, () =>
    repository.write(['reset', '--quiet', '--', ...chosen.pathspecs]),
  );
  // The index tells what was staged, with no look at the whole working tree.
  const steady = repository.uncancellable();
  const staged = namesOf(changesBetween(index, (await readIndex(steady)).entries));
  if (requested && staged.length === 0)
    throw new ToolError(`Nothing is staged in ${listPaths(requested)}.`);
  const conflicts = staged.filter((path) => index.has(path) && isConflicted(index.get(path) ?? ''));
  if (conflicts.length > 0) {
    writer.remarks.push(
      `git no longer sees the conflicts in ${listRawPaths(conflicts)}. Unless you resolve and git_add them, a commit leaves out the other side's changes.`,
    );
  }
  return (await differsFromFiles(steady, staged, index))
    ? notice('A staged version differed from its file. git_undo brings it back.')
    : '';
}

async function differsFromFiles(
  repository: Repository,
  staged: string[],
  index: Values,
): Promise<boolean> {
  const paths = staged.filter((path) =>
    entriesOf(index.get(path)).some(
      ({ mode, flags }) => mode !== SUBMODULE_MODE && !flags.includes('i'),
    ),
  );
  const files = await new WorkingTree(repository.layout).read(paths);
  if (files.size < paths.length) return true;
  return (await unsavedAmong(repository, paths, { files, index })).length > 0;
}

/** Moves the branch back to an earlier commit. The index and the files stay as they are. */
export async function takeBackCommits(writer: Writer, revision: string): Promise<string> {
  const { repository } = writer;
  await refuseIfBusy(repository);
  const target = await oneCommitOf(repository, revision);
  const { commit: head } = await readHead(repository);
  const [counts = ''] = await repository.read([
    'rev-list',
    '--count',
    '--left-right',
    `${target}...HEAD`,
  ]);
  const [ahead, count = 0] = counts.split('\t').map(Number);
  if (ahead !== 0 || count === 0) {
    throw new ToolError(`${revision} is not an earlier commit of this branch.`, {
      hint: 'Name the commit that is to be the last one, such as HEAD~1.',
    });
  }
  const commits = plural(count, 'commit');
  await writer.step(`the reset of ${commits}`, { head: true }, () =>
    repository.write(['reset', '--quiet', '--soft', target, '--']),
  );
  writer.remarks.push(...(await pushedRemarks(repository, `${target}..${head}`)));
  return `Took back ${commits}, and kept the changes staged\nHEAD is ${target}, and was ${head}`;
}
