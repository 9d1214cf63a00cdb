import type { Footprint } from '../footprint/footprint.ts';
import { exposedToHooks, hasHooks } from '../footprint/hooks.ts';
import { hiddenWork, reachOf, refuseUnsaved, refuseUntracked } from '../footprint/risks.ts';
import type { Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { refuseOtherCase } from '../state/letter-case.ts';
import { WorkingTree } from '../state/working-tree.ts';
import type { Plan } from './record.ts';
import { takeSnapshot, watchedBy } from './snapshot.ts';

export interface StepPlan extends Plan {
  /** The work that git is not expected to touch, and would not guard. */
  hidden: Set<string>;
}

/** Looks at all that an operation may touch, and refuses if work is sure to be lost. */
export async function planStep(
  repository: Repository,
  summary: string,
  footprint: Footprint,
  maxBytes: number,
): Promise<StepPlan> {
  const { files = {}, head, hooks = head, discards } = footprint;
  await refuseOtherCase(repository, footprint.refs ?? []);
  const tree = new WorkingTree(repository.layout);
  const index = footprint.files ? (await readIndex(repository)).entries : new Map();
  const reach = reachOf(files, tree, index);
  refuseUntracked(reach, files, index);
  const isHooked = hooks && (await hasHooks(repository));
  // Half of the room is left for the operation's own files.
  const work = isHooked ? await exposedToHooks(repository, tree, maxBytes / 2) : undefined;
  const exposed = work && [...work.edited, ...work.others].filter((path) => !reach.paths.has(path));
  const watched = await watchedBy(repository, footprint, reach.paths, exposed);
  const before = await takeSnapshot(repository, watched, tree);
  await refuseUnsaved(repository, reach, files, tree, before);

  const { doomed, aliases } = reach;
  const others = watched.paths.filter((path) => !doomed.has(path) && !aliases.has(path));
  const hidden = new Set(await hiddenWork(repository, others, before));
  const precious = [...(discards ? doomed : []), ...(files.spares ?? []), ...(work?.edited ?? [])];
  // A hook may replace a staged version.
  const keepsObjects = footprint.keepsObjects && !isHooked;
  return { summary, keepsObjects, before, tree, hidden, precious };
}
