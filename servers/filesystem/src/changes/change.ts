import type { Scratch } from '@toolyard/host';
import { type ConfinedPath, ToolError } from '@toolyard/kit';
import type { Context } from '../context.ts';

export type Changing = Context & { scratch: Scratch };

/** Runs a change when its paths are free, and if they still lead where they did. */
export function inTurn<T>(
  paths: ConfinedPath[],
  context: Context,
  work: (context: Changing) => Promise<T>,
): Promise<T> {
  return context.locks.hold(paths, context.signal, (scratch) => {
    const moved = paths.find((path) => context.confinement.resolveEntry(path, 'read') !== path);
    if (moved) throw new ToolError(`${moved} moved while this call waited. Try again.`);
    return work({ ...context, scratch });
  });
}
