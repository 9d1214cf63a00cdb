import { lstatSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { assertVacant, isWithin, renameToVacant, statsOf } from '@toolyard/host';
import { type ConfinedPath, ToolError } from '@toolyard/kit';
import { digestOf, outlineOf } from '../undo/digest.ts';
import { Skipped } from '../walk/skipped.ts';
import type { Changing } from './change.ts';
import { copyTree, moveTree, surveyTree } from './trees.ts';

export async function makeDirectory(
  path: ConfinedPath,
  { undoStore, caller }: Changing,
): Promise<void> {
  const existing = statsOf(path);
  if (existing?.isDirectory()) return;
  if (existing) throw new ToolError(`${path} already exists, and is not a directory.`);
  let first: string = path;
  while (!statsOf(dirname(first))) first = dirname(first);
  await undoStore.record(
    { kind: 'mkdir', action: 'creation', caller, path, first },
    0,
    async () => {
      mkdirSync(path, { recursive: true });
    },
  );
}

/** Returns a notice about what was left out, if anything was. */
export async function copy(
  from: ConfinedPath,
  to: ConfinedPath,
  context: Changing,
): Promise<string> {
  const { confinement, undoStore, caller, scratch, signal } = context;
  lstatSync(from);
  assertApart(from, to);
  assertVacant(to);
  const skipped = new Skipped();
  const temporary = scratch(to);
  await copyTree(from, temporary, context, (source) => {
    const target = join(to, relative(from, source));
    const refusal = confinement.refusal(source, 'read') ?? confinement.refusal(target, 'write');
    if (refusal) skipped.shut++;
    return !refusal;
  });
  const after = await digestOf(temporary, signal);
  const step = { kind: 'create', action: 'copy', caller, path: to, after } as const;
  await undoStore.record(step, 0, async () => renameToVacant(temporary, to));
  return skipped.describe();
}

export async function move(from: ConfinedPath, to: ConfinedPath, context: Changing): Promise<void> {
  const { undoStore, caller, signal } = context;
  assertNotAllowedFolder(from, context);
  await surveyTree(from, [from, to], context);
  const after = await outlineOf(from, signal);
  const step = { kind: 'move', action: 'move', caller, path: to, from, after } as const;
  if (isSameEntry(from, to)) return undoStore.record(step, 0, async () => renameSync(from, to));
  assertVacant(to);
  assertApart(from, to);
  await undoStore.record(step, 0, () => moveTree(from, to, context));
}

/** Whether two names differ only in letter case, on a disk that ignores it. */
export function isSameEntry(a: string, b: string): boolean {
  if (a === b || a.toLowerCase() !== b.toLowerCase()) return false;
  const names = readdirSync(dirname(a)).map((name) => join(dirname(a), name));
  return (
    statsOf(a) !== undefined && statsOf(b) !== undefined && names.includes(a) !== names.includes(b)
  );
}

export async function remove(
  path: ConfinedPath,
  { recursive, skipUndo }: { recursive?: boolean | undefined; skipUndo?: boolean | undefined },
  context: Changing,
): Promise<void> {
  const { undoStore, caller } = context;
  assertNotAllowedFolder(path, context);
  if (!recursive && lstatSync(path).isDirectory() && readdirSync(path).length > 0) {
    throw new ToolError(`${path} is not empty.`, {
      hint: 'Set recursive=true to delete all in it.',
    });
  }
  const bytes = await surveyTree(path, [path], context);
  const about = { action: 'deletion', caller, path } as const;
  if (skipUndo) return undoStore.recordPermanent(about, () => discard(path, context));
  undoStore.assertFits(path, bytes);
  await undoStore.record({ kind: 'delete', ...about }, bytes, ({ before }) =>
    moveTree(path, before, context),
  );
}

/** Deletes a tree so that it is never seen half gone. */
export async function discard(path: string, { scratch }: Changing): Promise<void> {
  const aside = scratch(path);
  renameSync(path, aside);
  await rm(aside, { recursive: true });
}

function assertApart(from: string, to: string): void {
  if (from !== to && isWithin(from, to)) throw new ToolError(`${to} is inside ${from} itself.`);
}

function assertNotAllowedFolder(path: string, { confinement }: Changing): void {
  const folder = confinement.folders.find((allowed) => isWithin(path, allowed.path));
  if (folder) throw new ToolError(`Access denied: the allowed directory ${folder.path} must stay.`);
}
