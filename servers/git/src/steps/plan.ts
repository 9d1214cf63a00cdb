import type { Footprint } from '../footprint/footprint.ts';
import { hiddenWork, reachOf, refuseUnsaved, refuseUntracked } from '../footprint/risks.ts';
import type { Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { WorkingTree } from '../state/working-tree.ts';
import type { Plan } from './record.ts';
import { takeSnapshot, watchedBy } from './snapshot.ts';

/**
 * Looks at all that an operation may touch, and refuses if work is sure to be lost. `hidden` is
 * the work that git is not expected to touch, and would not guard.
 */
export async function planStep(
  repository: Repository,
  summary: string,
  footprint: Footprint,
): Promise<Plan & { hidden: Set<string> }> {
  const { files = {}, keepsObjects, discards } = footprint;
  const tree = new WorkingTree(repository.layout);
  const index = footprint.files ? (await readIndex(repository)).entries : new Map();
  const reach = reachOf(files, tree, index);
  refuseUntracked(reach, files, index);
  const watched = await watchedBy(repository, footprint, reach.paths);
  const before = await takeSnapshot(repository, watched, tree);
  await refuseUnsaved(repository, reach, files, tree, before);

  const { doomed, aliases } = reach;
  const others = watched.paths.filter((path) => !doomed.has(path) && !aliases.has(path));
  const hidden = new Set(await hiddenWork(repository, others, before));
  const precious = [...(discards ? doomed : []), ...(files.spares ?? [])];
  return { summary, keepsObjects, before, tree, hidden, precious };
}
