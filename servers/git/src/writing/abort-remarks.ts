// An abort goes by the index, so it can discard more than the operation brought in, or less.
import type { Pair } from '../footprint/differences.ts';
import { mergeFootprint } from '../footprint/merging.ts';
import { uncommittedIn } from '../footprint/uncommitted.ts';
import { listRawPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { type Operation, operationFile } from '../state/operation.ts';
import { readHead } from '../state/refs.ts';

const REPLAYED: Partial<Record<Operation, string>> = {
  rebase: 'REBASE_HEAD',
  'cherry-pick': 'CHERRY_PICK_HEAD',
  revert: 'REVERT_HEAD',
};

/** Call before the abort. The function that it returns says, afterwards, what else happened. */
export async function watchAbort(
  repository: Repository,
  operation: Operation,
): Promise<() => Promise<string[]>> {
  if (operation === 'am' || operation === 'bisect') return async () => [];
  const head = (await readHead(repository)).commit ?? '';
  const [before, { writes = [], removes = [], nearby = [] }] = await Promise.all([
    changedPaths(repository, false),
    incomingPairs(repository, operation).then((pairs) => mergeFootprint(repository, head, pairs)),
  ]);
  const incoming = new Set([...writes, ...removes]);
  const reached = new Set([...incoming, ...nearby]);
  return async () => {
    const after = await changedPaths(repository.uncancellable(), true);
    const lost = [...before].filter((path) => !after.has(path) && !reached.has(path));
    const left = [...after].filter((path) => incoming.has(path));
    const remarks: string[] = [];
    if (lost.length > 0)
      remarks.push(
        `It also discarded changes or new files outside the ${operation}: ${listRawPaths(lost)}. To keep them, call git_undo and ${operation === 'rebase' ? 'copy them' : 'git_reset those paths'} first.`,
      );
    if (left.length > 0)
      remarks.push(
        `Not put back, so these may still hold the ${operation}'s changes or markers: ${listRawPaths(left)}.`,
      );
    return remarks;
  };
}

async function changedPaths(repository: Repository, withUntracked: boolean): Promise<Set<string>> {
  const changes = await uncommittedIn(repository, { withUntracked });
  return new Set(changes.filter(({ isSubmodule }) => !isSubmodule).map(({ path }) => path));
}

/** The changes that the operation was bringing in when it stopped. */
async function incomingPairs(repository: Repository, operation: Operation): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const tip of operationFile(repository.layout, 'MERGE_HEAD')?.split('\n') ?? []) {
    const bases = await repository.read(['merge-base', '--all', 'HEAD', tip]);
    pairs.push(...(bases.length > 0 ? bases : ['']).map((base): Pair => [base, tip]));
  }
  const name = REPLAYED[operation];
  const commit = name && (await repository.idOf(name));
  if (!commit) return pairs;
  const parents = await repository.read(['rev-parse', `${commit}^@`]);
  for (const parent of parents.length > 0 ? parents : [''])
    pairs.push(operation === 'revert' ? [commit, parent] : [parent, commit]);
  return pairs;
}
