import { dirname } from 'node:path';
import type { Recorder } from '@toolyard/history';
import { hasEscapes, type Locks, type Scratch, upToFirstEscape } from '@toolyard/host';
import { type CallContext, type ConfinedPath, type Confinement, ToolError } from '@toolyard/kit';
import type { Context } from '../context.ts';
import type { FileStep } from '../undo/step.ts';

/** What every change needs, whether a tool or an undo makes it. */
export interface Changing extends Pick<CallContext, 'signal' | 'progress'> {
  confinement: Confinement;
  recorder: Recorder<FileStep>;
  scratch: Scratch;
}

/** Runs a tool's change in the caller's name. */
export function inTurn<T>(
  paths: ConfinedPath[],
  context: Context,
  work: (context: Changing) => Promise<T>,
): Promise<T> {
  const { history } = context;
  return whenFree(paths, history.locks, { ...context, recorder: history.by(context) }, work);
}

/** Runs a change when its paths are free, and if they still lead where they did. */
export function whenFree<T>(
  paths: ConfinedPath[],
  locks: Locks,
  context: Omit<Changing, 'scratch'>,
  work: (context: Changing) => Promise<T>,
): Promise<T> {
  // Locks and their scratch files take plain paths, so they go by the folder above any escapes.
  const keys = paths.map((path) => (hasEscapes(path) ? dirname(upToFirstEscape(path)) : path));
  return locks.hold(keys, context.signal, (scratch) => {
    const moved = paths.find((path) => context.confinement.resolveEntry(path, 'read') !== path);
    if (moved) throw new ToolError(`${moved} moved while this call waited. Try again.`);
    return work({ ...context, scratch: (beside) => scratch(upToFirstEscape(beside)) });
  });
}

/** The code that replaces a file's content takes plain paths only. */
export function assertPlainPath(path: string): void {
  if (!hasEscapes(path)) return;
  throw new ToolError(`${path} has a name that is not UTF-8, so its content cannot be changed.`, {
    hint: `Rename ${upToFirstEscape(path)} with move_file first.`,
  });
}
