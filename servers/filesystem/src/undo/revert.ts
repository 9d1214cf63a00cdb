import { readdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ChangedSince, type Outcome } from '@toolyard/history';
import { onDisk, statsOf } from '@toolyard/host';
import type { ConfinedPath } from '@toolyard/kit';
import type { Changing } from '../changes/change.ts';
import { moveTree } from '../changes/copy-tree.ts';
import { makeDirectory, removeEmptyFolders, withParents } from '../changes/folders.ts';
import { isSameEntry, move, remove } from '../changes/rearrange.ts';
import { surveyTree } from '../changes/trees.ts';
import { digestOf, outlineOf } from './digest.ts';
import { cutAddition, restoreAddition, restoreContent } from './revert-content.ts';
import type { FileStep, Saved, StepOf } from './step.ts';

/**
 * Makes the opposite of a step, if what is on the disk is what the step left there. The step's paths
 * have passed the confinement.
 */
export function revert(step: FileStep, saved: Saved, context: Changing): Promise<Outcome> {
  switch (step.kind) {
    case 'replace':
      return restoreContent(step, saved, context);
    case 'append':
      return cutAddition(step, saved, context);
    case 'cut':
      return restoreAddition(step, saved, context);
    case 'create':
      return removeCreated(step, context);
    case 'mkdir':
      return removeFolders(step, context);
    case 'rmdir':
      return restoreFolders(step, context);
    case 'move':
      return moveBack(step, context);
    case 'delete':
      return restoreDeleted(step, saved, context);
    case 'permanent':
      return Promise.resolve('no copy');
    default:
      throw new ChangedSince('a later release made this step, and only that can take it back');
  }
}

async function removeCreated(
  { path, after, first }: StepOf<'create'>,
  context: Changing,
): Promise<Outcome> {
  if (!statsOf(path)) return 'not in effect';
  if ((await digestOf(path, context.signal)) !== after)
    throw new ChangedSince('it has changed since, and that would be lost');
  await remove(path as ConfinedPath, { recursive: true }, context);
  removeEmptyFolders(dirname(path), first);
  return 'reverted';
}

async function removeFolders(
  { path, first }: StepOf<'mkdir'>,
  { recorder }: Changing,
): Promise<Outcome> {
  const stats = statsOf(path);
  if (!stats) return 'not in effect';
  if (!stats.isDirectory() || (await readdir(onDisk(path))).length > 0)
    throw new ChangedSince('it has changed since, and is no empty folder now');
  await recorder.record({ kind: 'rmdir', action: 'deletion', path, first }, 0, async () =>
    removeEmptyFolders(path, first),
  );
  return 'reverted';
}

async function restoreFolders(
  { path, first }: StepOf<'rmdir'>,
  context: Changing,
): Promise<Outcome> {
  if (statsOf(path)?.isDirectory()) return 'not in effect';
  await makeDirectory(path as ConfinedPath, context, first);
  return 'reverted';
}

async function moveBack(
  { path, from, after, first }: StepOf<'move'>,
  context: Changing,
): Promise<Outcome> {
  const isAt = async (place: string): Promise<boolean> =>
    statsOf(place) !== undefined && (await outlineOf(place, context.signal)) === after;
  if (!statsOf(path) && (await isAt(from))) return 'not in effect';
  if (!(await isAt(path))) throw new ChangedSince(`${path} has changed since`);
  if (statsOf(from) && !isSameEntry(path, from))
    throw new ChangedSince(`${from} has changed since, and something else is there now`);
  await withParents(from, async (made) => {
    await move(path as ConfinedPath, from as ConfinedPath, context, made);
  });
  removeEmptyFolders(dirname(path), first);
  return 'reverted';
}

async function restoreDeleted(
  { path }: StepOf<'delete'>,
  { before }: Saved,
  context: Changing,
): Promise<Outcome> {
  if (!statsOf(before)) return statsOf(path) ? 'not in effect' : 'no copy';
  const after = await digestOf(before, context.signal);
  if (statsOf(path)) {
    if ((await digestOf(path, context.signal)) === after) return 'not in effect';
    throw new ChangedSince('it has changed since, and something else is there now');
  }
  await surveyTree(before, [path], context);
  await withParents(path, (first) =>
    context.recorder.record({ kind: 'create', action: 'creation', path, after, first }, 0, () =>
      moveTree(before, path, context),
    ),
  );
  return 'reverted';
}
