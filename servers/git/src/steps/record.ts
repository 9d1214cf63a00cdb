import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Draft, Recorder } from '@toolyard/history';
import { removeFile } from '@toolyard/host';
import type { Repository } from '../repository/repository.ts';
import type { WorkingTree } from '../state/working-tree.ts';
import { keepCopiesOf, saveCopies } from './copies.ts';
import { keepObjects } from './objects.ts';
import { changesSince, type Snapshot, storeSnapshot } from './snapshot.ts';
import {
  BEFORE_FILE,
  CHANGES_FILE,
  type Changes,
  COPIES_FOLDER,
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
 * `review` gives the changes that the step is to hold, if not all.
 */
export function recordChange(
  repository: Repository,
  recorder: Recorder<GitDetail>,
  plan: Plan,
  change: (draft: Draft<GitDetail>) => Promise<void>,
  review?: (changes: Changes, draft: Draft<GitDetail>) => Promise<Changes>,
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
    const found = await changesSince(steady, before);
    const changes = (await review?.(found, draft)) ?? found;
    draft.isEmpty = !hasChanges(changes);
    if (!draft.isEmpty) await writeDown(steady, draft, changes, plan.keepsObjects);
    return { id, changes };
  });
}

/** Makes a step of some changes, whose old files are among the copies in another step's folder. */
export function recordApart(
  repository: Repository,
  recorder: Recorder<GitDetail>,
  summary: string,
  changes: Changes,
  source: string,
): Promise<string> {
  return recorder.record(detailOf(repository, summary), 0, async (draft) => {
    const copies = join(source, COPIES_FOLDER);
    if (existsSync(copies))
      await cp(copies, join(draft.folder, COPIES_FOLDER), { recursive: true });
    await writeDown(repository, draft, changes);
    return draft.id;
  });
}

async function writeDown(
  repository: Repository,
  draft: Draft<GitDetail>,
  changes: Changes,
  keepsObjects = false,
): Promise<void> {
  const { folder } = draft;
  draft.bytes = writeJson(folder, CHANGES_FILE, changes) + keepCopiesOf(folder, changes.files);
  for (const name of [BEFORE_FILE, INDEX_FILE]) removeFile(join(folder, name));
  // The change is made, so a failure here is not the call's. Undo checks for each object anyway.
  if (!keepsObjects) draft.bytes += await keepObjects(repository, folder, changes).catch(() => 0);
}
