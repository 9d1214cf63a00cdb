import { lstatSync, readlinkSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import {
  assertVacant,
  isWithin,
  namesIn,
  onDisk,
  removeTreeAsync,
  rename,
  renameToVacant,
  statsOf,
  withForwardSlashes,
} from '@toolyard/host';
import { type ConfinedPath, type Confinement, notice, ToolError } from '@toolyard/kit';
import { digestOf, outlineOf } from '../undo/digest.ts';
import { savedIn } from '../undo/step.ts';
import { Skipped, somePaths } from '../walk/skipped.ts';
import type { Changing } from './change.ts';
import { copyTree, moveTree } from './copy-tree.ts';
import { withoutUndo } from './recording.ts';
import { surveyTree } from './trees.ts';

/** Returns a notice about what was left out, if anything was. */
export async function copy(
  from: ConfinedPath,
  to: ConfinedPath,
  context: Changing,
): Promise<string> {
  const { confinement, recorder, scratch, signal } = context;
  lstatSync(onDisk(from));
  assertApart(from, to);
  assertVacant(to, basename(from));
  const skipped = new Skipped();
  const temporary = scratch(to);
  const keep = (source: string): boolean => {
    const target = join(to, relative(from, source));
    const refusal = confinement.refusal(source, 'read') ?? confinement.refusal(target, 'write');
    if (refusal) skipped.blocked++;
    return !refusal;
  };
  await copyTree(from, temporary, context, { keep });
  const after = await digestOf(temporary, signal);
  const step = { kind: 'create', action: 'copy', path: to, source: from, after } as const;
  await recorder.record(step, 0, async () => renameToVacant(temporary, to));
  return skipped.describe();
}

export interface Route {
  from: ConfinedPath;
  to: ConfinedPath;
  /** The destination as the disk spells it now, which is what a lock must name. */
  locked: ConfinedPath;
}

export function routeOf(source: string, destination: string, confinement: Confinement): Route {
  const from = confinement.resolveEntry(source, 'write');
  const locked = confinement.resolveEntry(destination, 'write');
  // On a disk that ignores letter case, `a` to `A` resolves to one path: keep the name as written.
  const parent = locked === from && confinement.parent(from);
  const to = (parent && confinement.child(parent, basename(destination), 'write')) || locked;
  return { from, to, locked };
}

/**
 * Returns the links that now point to another place.
 * `first` is the outermost of the folders that were made to receive it.
 */
export async function move(
  from: ConfinedPath,
  to: ConfinedPath,
  context: Changing,
  first?: string,
): Promise<string[]> {
  const { recorder, signal } = context;
  assertNotAllowedFolder(from, context);
  const diverted: string[] = [];
  await surveyTree(from, [from, to], context, (link) => {
    const target = readlinkSync(onDisk(join(from, link)));
    const [old, now] = [resolve(from, link, '..', target), resolve(to, link, '..', target)];
    if (now !== (isWithin(from, old) ? join(to, relative(from, old)) : old))
      diverted.push(join(to, link));
  });
  const after = await outlineOf(from, signal);
  const step = { kind: 'move', action: 'move', path: to, from, after, first } as const;
  if (isSameEntry(from, to)) {
    await recorder.record(step, 0, async () => rename(onDisk(from), onDisk(to)));
    return diverted;
  }
  assertVacant(to, basename(from));
  assertApart(from, to);
  await recorder.record(step, 0, () => moveTree(from, to, context));
  return diverted;
}

export function divertedNotice(links: string[]): string {
  if (links.length === 0) return '';
  return notice(
    `Symbolic links are not rewritten, so these may now be broken: ${somePaths(links)}.`,
  );
}

export function meansFolder(destination: string): boolean {
  return withForwardSlashes(destination).endsWith('/');
}

/** A file should not take a name that was meant for a folder. */
export function assertNamesTheFile(from: ConfinedPath, destination: string): void {
  if (!meansFolder(destination) || !statsOf(from)?.isFile()) return;
  throw new ToolError(`${destination} names a directory.`, {
    hint: `To put something into it, add the file's name: ${destination}${basename(from)}`,
  });
}

/** Whether two names differ only in letter case, on a disk that ignores it. */
export function isSameEntry(a: string, b: string): boolean {
  if (a === b || a.toLowerCase() !== b.toLowerCase()) return false;
  const names = namesIn(dirname(a)).map((name) => join(dirname(a), name));
  return (
    statsOf(a) !== undefined && statsOf(b) !== undefined && names.includes(a) !== names.includes(b)
  );
}

export async function remove(
  path: ConfinedPath,
  { recursive, skipUndo }: { recursive?: boolean | undefined; skipUndo?: boolean | undefined },
  context: Changing,
): Promise<void> {
  const { recorder } = context;
  assertNotAllowedFolder(path, context);
  if (!recursive && lstatSync(onDisk(path)).isDirectory() && namesIn(path).length > 0) {
    throw new ToolError(`${path} is not empty.`, {
      hint: 'Set recursive=true to delete all in it.',
    });
  }
  const bytes = await surveyTree(path, [path], context);
  const about = { action: 'deletion', path } as const;
  if (skipUndo) return withoutUndo(about, context, () => discard(path, context));
  recorder.assertFits(path, bytes, 'skipUndo');
  await recorder.record({ kind: 'delete', ...about }, bytes, ({ folder }) =>
    moveTree(path, savedIn(folder).before, context),
  );
}

/** Deletes a tree so that it is never seen half gone. */
async function discard(path: string, { scratch }: Changing): Promise<void> {
  const aside = scratch(path);
  rename(onDisk(path), aside);
  await removeTreeAsync(aside);
}

function assertApart(from: string, to: string): void {
  if (from !== to && isWithin(from, to)) throw new ToolError(`${to} is inside ${from} itself.`);
}

function assertNotAllowedFolder(path: string, { confinement }: Changing): void {
  const folder = confinement.folders.find((allowed) => isWithin(path, allowed.path));
  if (folder) throw new ToolError(`Access denied: the allowed directory ${folder.path} must stay.`);
}
