import { mkdirSync, readdirSync, renameSync, rmdirSync } from 'node:fs';
import { readFile, truncate, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { assertWritable, isWithin, replaceFile, statsOf } from '@toolyard/host';
import type { ConfinedPath } from '@toolyard/kit';
import type { Changing } from '../changes/change.ts';
import { isPartway, overwriteInPlace } from '../changes/overwrite.ts';
import { discard, isSameEntry } from '../changes/rearrange.ts';
import { moveTree, surveyTree } from '../changes/trees.ts';
import { RegularFile } from '../text/regular-file.ts';
import { digestOf, digestOfBytes, digestOfFile, END_BYTES, outlineOf } from './digest.ts';
import type { Step } from './step.ts';
import type { StoredStep } from './store.ts';

/** `not in effect`: a crash came before the change, or someone has already put things back. */
export type Outcome = 'undone' | 'not in effect' | 'changed' | 'no copy';

type StepOf<Kind> = Extract<Step, { kind: Kind }>;

/** Takes a step back, if what is on the disk is what the step left there. */
export function revert(stored: StoredStep, context: Changing): Outcome | Promise<Outcome> {
  const { step } = stored;
  switch (step.kind) {
    case 'replace':
      return restoreContent(step, stored, context);
    case 'append':
      return cutAddition(step, stored, context);
    case 'create':
      return removeCreated(step, context);
    case 'mkdir':
      return removeFolders(step);
    case 'move':
      return moveBack(step, context);
    case 'delete':
      return restoreDeleted(step, stored, context);
    case 'permanent':
      return 'no copy';
  }
}

async function restoreContent(
  { path, ...digests }: StepOf<'replace'>,
  stored: StoredStep,
  { signal, scratch }: Changing,
): Promise<Outcome> {
  const stats = statsOf(path);
  if (!stats?.isFile()) return 'changed';
  const digest = await digestOf(path, signal);
  if (digest === digests.before) return digest === digests.after ? 'undone' : 'not in effect';

  const before = statsOf(stored.before) && (await readFile(stored.before));
  if (!before || (await digestOfBytes(before)) !== digests.before) return 'no copy';
  const interrupted = statsOf(stored.after) && (await readFile(stored.after));
  const isOurs =
    digest === digests.after ||
    (interrupted && isPartway(await readFile(path), before, interrupted));
  if (!isOurs) return 'changed';

  assertWritable(path, stats);
  if (
    !(await replaceFile(path, stats, scratch(path), (temporary) => writeFile(temporary, before)))
  ) {
    const after = interrupted ?? (await readFile(path));
    await overwriteInPlace(path, stats, stored, { after, goal: 'before' });
  }
  return 'undone';
}

async function cutAddition(
  { path, size, before, after }: StepOf<'append'>,
  stored: StoredStep,
  { signal }: Changing,
): Promise<Outcome> {
  const stats = statsOf(path);
  if (!stats?.isFile() || stats.size < size) return 'changed';
  const digest = await digestOfFile(path, signal, Math.max(0, size - END_BYTES));
  if (digest === before) return 'not in effect';
  if (digest !== after) {
    if (!statsOf(stored.after)) return 'changed';
    const interrupted = await readFile(stored.after);
    using file = new RegularFile(path as ConfinedPath);
    if (!isPartway(file.read(size, interrupted.length + 1), Buffer.of(), interrupted))
      return 'changed';
  }
  assertWritable(path, stats);
  await truncate(path, size);
  return 'undone';
}

async function removeCreated(
  { path, after }: StepOf<'create'>,
  context: Changing,
): Promise<Outcome> {
  if (!statsOf(path)) return 'not in effect';
  if ((await digestOf(path, context.signal)) !== after) return 'changed';
  await surveyTree(path, [path], context);
  await discard(path, context);
  return 'undone';
}

function removeFolders({ path, first }: StepOf<'mkdir'>): Outcome {
  const stats = statsOf(path);
  if (!stats) return 'not in effect';
  if (!stats.isDirectory() || readdirSync(path).length > 0) return 'changed';
  for (
    let folder = path;
    isWithin(first, folder) && readdirSync(folder).length === 0;
    folder = dirname(folder)
  ) {
    rmdirSync(folder);
  }
  return 'undone';
}

async function moveBack(
  { path, from, after }: StepOf<'move'>,
  context: Changing,
): Promise<Outcome> {
  if (!statsOf(path)) return statsOf(from) ? 'not in effect' : 'changed';
  if ((await outlineOf(path, context.signal)) !== after) return 'changed';
  if (isSameEntry(path, from)) renameSync(path, from);
  else if (statsOf(from)) return 'changed';
  else await putBack(path, from, [path, from], context);
  return 'undone';
}

async function restoreDeleted(
  { path }: StepOf<'delete'>,
  { before }: StoredStep,
  context: Changing,
): Promise<Outcome> {
  if (!statsOf(before)) return statsOf(path) ? 'not in effect' : 'no copy';
  if (statsOf(path)) {
    const isSame =
      (await digestOf(path, context.signal)) === (await digestOf(before, context.signal));
    return isSame ? 'not in effect' : 'changed';
  }
  await putBack(before, path, [path], context);
  return 'undone';
}

async function putBack(
  from: string,
  to: string,
  places: string[],
  context: Changing,
): Promise<void> {
  await surveyTree(from, places, context);
  mkdirSync(dirname(to), { recursive: true });
  await moveTree(from, to, context);
}
