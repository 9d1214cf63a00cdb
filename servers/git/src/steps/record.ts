import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Draft, Recorder } from '@toolyard/history';
import type { Repository } from '../repository/repository.ts';
import type { WorkingTree } from '../state/working-tree.ts';
import { keepCopiesOf, saveCopies } from './copies.ts';
import { keepObjects } from './objects.ts';
import { changesSince, type Snapshot, storeSnapshot } from './snapshot.ts';
import {
  BEFORE_FILE,
  CHANGES_FILE,
  type Changes,
  type GitDetail,
  hasChanges,
  INDEX_FILE,
  writeJson,
} from './step.ts';

export interface Plan {
  summary: string;
  keepsObjects?: boolean | undefined;
  before: Snapshot;
  tree: WorkingTree;
  /** The files whose content will be nowhere but in the step. */
  precious?: string[] | undefined;
}

export function detailOf({ layout }: Repository, summary: string): GitDetail {
  return { path: layout.root, layout, summary };
}

/**
 * Saves a snapshot, makes a change, and writes down what differs. If `change` throws, or the
 * process dies, the step stays as an interrupted one, which undo can take back from the snapshot.
 */
export function recordChange(
  repository: Repository,
  recorder: Recorder<GitDetail>,
  plan: Plan,
  change: (draft: Draft<GitDetail>) => Promise<void>,
): Promise<{ id: string; changes: Changes }> {
  const { summary, before, tree } = plan;
  return recorder.record(detailOf(repository, summary), 0, async (draft) => {
    const { folder, id } = draft;
    await saveCopies(repository, folder, before, tree, {
      maxBytes: recorder.maxStepBytes,
      precious: new Set(plan.precious),
    });
    storeSnapshot(folder, before);
    repository.signal.throwIfAborted();
    draft.keepOnError = true;
    await change(draft);

    const steady = repository.uncancellable();
    const changes = await changesSince(steady, before);
    draft.isEmpty = !hasChanges(changes);
    if (draft.isEmpty) return { id, changes };
    draft.bytes = writeJson(folder, CHANGES_FILE, changes) + keepCopiesOf(folder, changes.files);
    for (const name of [BEFORE_FILE, INDEX_FILE]) rmSync(join(folder, name), { force: true });
    // The change is made, so a failure here is not the call's. Undo checks for each object anyway.
    if (!plan.keepsObjects)
      draft.bytes += await keepObjects(steady, folder, changes).catch(() => 0);
    return { id, changes };
  });
}
