import { isWithin, overlaps, statsOf } from '@toolyard/host';
import { type ConfinedPath, type Confinement, ToolError } from '@toolyard/kit';

import type { Context } from '../context.ts';
import { revert } from './revert.ts';
import { describeStep, pathsOf, type Step } from './step.ts';
import type { StoredStep } from './store.ts';

const MAX_NAMED_PATHS = 5;

/** Takes back the caller's latest change in the allowed folders, or the latest at or below `path`. */
export function undoLast(path: string | undefined, context: Context): Promise<string> {
  const { confinement, locks, undoStore, signal } = context;
  // Which paths it will touch is not known until the changes under way have ended.
  const everywhere = confinement.folders.map((folder) => folder.path);
  return locks.hold(everywhere, signal, async (scratch) => {
    const stored = choose(path === undefined ? undefined : meantBy(path, context), context);
    const what = describeStep(stored.step);
    const outcome = await revert(stored, { ...context, scratch });
    if (outcome === 'changed') {
      throw new ToolError(`Cannot undo ${what}: it has changed since, and that would be lost.`, {
        hint: otherPaths(stored.step, context),
      });
    }
    await undoStore.forget(stored);
    if (outcome === 'no copy') {
      throw new ToolError(`Cannot undo ${what}: no copy of the old content is left.`, {
        hint: 'The next undo goes on to the change before it.',
      });
    }
    return outcome === 'undone' ? `Undid ${what}` : `Nothing to change: ${what} is not in effect`;
  });
}

function* ownSteps({ undoStore, caller, confinement }: Context): Generator<StoredStep> {
  for (const stored of undoStore.steps()) {
    const { step } = stored;
    const isOurs = pathsOf(step).every((path) => !confinement.refusal(path, 'write'));
    if (step.caller === caller && isOurs) yield stored;
  }
}

/** A link stands for itself if it was moved, and for its target if that was written through it. */
function meantBy(path: string, context: Context): ConfinedPath {
  const entry = context.confinement.resolveEntry(path, 'write');
  if (!statsOf(entry)?.isSymbolicLink()) return entry;
  for (const { step } of ownSteps(context)) if (pathsOf(step).includes(entry)) return entry;
  return context.confinement.resolve(path, 'write');
}

function choose(path: ConfinedPath | undefined, context: Context): StoredStep {
  const later: Step[] = [];
  for (const stored of ownSteps(context)) {
    const { step } = stored;
    const paths = pathsOf(step);
    if (!path || paths.some((touched) => isWithin(path, touched))) {
      const blocker = later.find((other) => overlaps(pathsOf(other), paths));
      if (blocker) throw new ToolError(`Undo ${describeStep(blocker)} first: it came later.`);
      assertStillDirect(paths, context.confinement);
      return stored;
    }
    if (step.kind !== 'mkdir' && overlaps(paths, [path])) {
      throw new ToolError(`The last change to ${path} was part of ${describeStep(step)}.`, {
        hint: "Give that folder's path to take back all of it.",
      });
    }
    later.push(step);
  }
  throw new ToolError(`Nothing to undo${path ? ` for ${path}` : ''}.`);
}

/** A folder on the way may since have been replaced by a link to somewhere else. */
function assertStillDirect(paths: string[], confinement: Confinement): void {
  for (const path of paths) {
    if (confinement.resolveEntry(path, 'write').toLowerCase() === path.toLowerCase()) continue;
    throw new ToolError(`Cannot undo: ${path} has changed since, and now leads elsewhere.`);
  }
}

function otherPaths(blocked: Step, context: Context): string | undefined {
  const paths = new Set<string>();
  for (const { step } of ownSteps(context)) {
    if (!overlaps(pathsOf(step), pathsOf(blocked))) paths.add(step.path);
    if (paths.size === MAX_NAMED_PATHS) break;
  }
  if (paths.size === 0) return undefined;
  return `Other changes can still be undone by their path: ${[...paths].join(', ')}`;
}
