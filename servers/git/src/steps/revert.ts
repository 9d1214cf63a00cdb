import { existsSync } from 'node:fs';
import { ChangedSince, type History, type Recorder, type Step } from '@toolyard/history';
import { ToolError } from '@toolyard/host';
import { listRawPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { restoreBranchSettings } from '../state/branch-settings.ts';
import { refreshIndex, restoreEntries } from '../state/index-entries.ts';
import { restoreOperationFiles } from '../state/operation.ts';
import { restoreRefs } from '../state/refs.ts';
import { setStashes, stashesWithout } from '../state/stashes.ts';
import { namesOf } from '../state/values.ts';
import { WorkingTree } from '../state/working-tree.ts';
import { completeCopies } from './copies.ts';
import { changesOf } from './interrupted.ts';
import { bringBackObjects } from './objects.ts';
import { assertNoObstacle, isInEffect } from './obstacles.ts';
import { recordChange } from './record.ts';
import { restoreFiles } from './restore-files.ts';
import { takeSnapshot, type Watched } from './snapshot.ts';
import { type Changes, changesStashes, type GitDetail } from './step.ts';
import { indexLockOf } from './turns.ts';

/** Takes a step back, as a step of its own. Returns its id, or undefined if there was nothing to do. */
export async function revertStep(
  repository: Repository,
  step: Step<GitDetail>,
  recorder: Recorder<GitDetail>,
  history: History<GitDetail>,
): Promise<string | undefined> {
  const { layout } = repository;
  if (existsSync(indexLockOf(layout))) {
    throw new ToolError(`${indexLockOf(layout)} exists, so git may be at work.`, {
      hint: 'If no git is running, a crash left that file. Ask the user to delete it.',
    });
  }
  const changes = await changesOf(repository, step, history);
  if (!changes) return undefined;
  const tree = new WorkingTree(layout);
  const now = await takeSnapshot(repository, watchedIn(changes), tree);
  if (!isInEffect(changes, now)) return undefined;
  await assertNoObstacle(repository, changes, now, tree);

  if (!(await bringBackObjects(repository, step.folder, changes)))
    throw new ChangedSince('commits or staged versions that it needs are gone from the repository');
  const oldEntries = new Map(changes.index.map(([path, before]) => [path, before]));
  const oldEntryOf = (path: string): string | undefined =>
    oldEntries.get(path) ?? now.index.get(path);
  const lost = await completeCopies(repository, step.folder, changes.files, oldEntryOf);
  if (lost.length > 0) throw new ChangedSince(`the old content of ${listRawPaths(lost)} is gone`);

  const plan = { summary: step.record.summary, before: now, tree };
  const apply = (): Promise<void> =>
    restore(repository.uncancellable(), step.folder, changes, now.position.stashes);
  return (await recordChange(repository, recorder, plan, apply)).id;
}

function watchedIn(changes: Changes): Watched {
  const { refs, settings, operation, index, files } = changes;
  return {
    refs: [...new Set([...namesOf(refs), ...namesOf(settings)])],
    operation: operation.length > 0,
    stashes: changesStashes(changes),
    index: index.length + files.length > 0 ? 'files' : 'none',
    paths: namesOf(files),
    entries: namesOf(index),
  };
}

async function restore(
  repository: Repository,
  folder: string,
  changes: Changes,
  stashes: string[],
): Promise<void> {
  const { layout } = repository;
  await restoreFiles(layout, folder, changes.files);
  await restoreEntries(repository, changes.index);
  await restoreRefs(repository, changes.refs);
  restoreBranchSettings(layout, changes.settings);
  restoreOperationFiles(layout, changes.operation);
  await setStashes(
    repository,
    stashes,
    stashesWithout(changes.before.stashes, changes.after.stashes, stashes),
  );
  if (changes.files.length + changes.index.length > 0) await refreshIndex(repository);
}
