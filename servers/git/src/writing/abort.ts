import { notice, ToolError } from '@toolyard/kit';
import { differences, footprintOf, fromIndexTo, reversed } from '../footprint/differences.ts';
import { type FileFootprint, joinFiles } from '../footprint/footprint.ts';
import { refsOfRebase } from '../footprint/replaying.ts';
import { autostashFootprint } from '../footprint/stashing.ts';
import { unwatchedEdits } from '../footprint/uncommitted.ts';
import { listRawPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import { type Operation, operationFile, operationUnderWay } from '../state/operation.ts';
import { readHead, readRef } from '../state/refs.ts';
import type { Writer } from '../steps/writer.ts';
import { watchAbort } from './abort-remarks.ts';
import { AFTER_STASH, conflictedPaths } from './conflicts.ts';
import { oneCommitOf } from './revisions.ts';

/** Aborting throws away any resolving that was done. The step keeps it. */
export async function abort(writer: Writer, only?: Operation): Promise<string> {
  const { repository } = writer;
  const operation = await operationUnderWay(repository);
  if (only && operation !== only) throw new ToolError(`No ${only} is under way.`);
  if (!operation) {
    const conflicts = await conflictedPaths(repository);
    throw new ToolError('No merge, rebase, cherry-pick or revert is under way.', {
      hint:
        conflicts.length > 0
          ? `There are conflicts in ${listRawPaths(conflicts)}. ${AFTER_STASH}`
          : undefined,
    });
  }
  const refs = operation === 'bisect' ? ['refs/bisect/'] : refsOfRebase(repository);
  const [files, remarksAfter] = await Promise.all([
    abortFootprint(repository, operation),
    watchAbort(repository, operation),
  ]);

  const footprint = { head: true, refs, stashes: true, files, discards: true };
  return writer.step(`the abort of the ${operation}`, footprint, async () => {
    const { said } = await repository.write(
      operation === 'bisect' ? ['bisect', 'reset'] : [operation, '--abort'],
    );
    writer.remarks.push(...(await remarksAfter()));
    const kept = notice('git_undo brings it back, with any resolving that was done.');
    return `Aborted the ${operation}${said && `\n${said}`}${kept}`;
  });
}

async function abortFootprint(
  repository: Repository,
  operation: Operation,
): Promise<FileFootprint> {
  const head = (await readHead(repository)).commit ?? emptyTreeOf(repository.layout);
  const start = (await startOf(repository, operation)) ?? head;
  // Where the user has moved HEAD since, git goes back no further than that.
  const targets = operation === 'rebase' || operation === 'bisect' ? [start] : [start, head];
  const resetsAll = operation === 'rebase' || operation === 'am';
  const [toTargets, edits, spares, autostash] = await Promise.all([
    Promise.all([...new Set(targets)].map((target) => fromIndexTo(repository, target))),
    resetsAll ? differences(repository, ['diff-files']) : [],
    resetsAll ? unwatchedEdits(repository) : [],
    autostashFootprint(repository, start),
  ]);
  const edited: FileFootprint =
    operation === 'rebase'
      ? footprintOf(reversed(edits))
      : { nearby: edits.map(({ path }) => path) };
  return joinFiles(footprintOf(toTargets.flat()), edited, { spares }, autostash ?? {});
}

/** The commit that an operation began on, where that is not HEAD. */
async function startOf(repository: Repository, operation: Operation): Promise<string | undefined> {
  const file = (name: string): string | undefined => operationFile(repository.layout, name);
  if (operation === 'merge') return undefined;
  if (operation === 'am') return readRef(repository, 'ORIG_HEAD');
  if (operation === 'rebase')
    return file('rebase-merge/orig-head') ?? file('rebase-apply/orig-head');
  if (operation !== 'bisect') return file('sequencer/head');
  const name = file('BISECT_START') ?? 'HEAD';
  return (await readRef(repository, `refs/heads/${name}`)) ?? oneCommitOf(repository, name);
}
