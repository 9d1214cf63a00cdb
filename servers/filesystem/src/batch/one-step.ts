import { dirname } from 'node:path';
import { explain, isWithin, type Scratch, statsOf } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import type { Changing } from '../changes/change.ts';
import { revert } from '../undo/revert.ts';
import { type StepOf, savedIn } from '../undo/step.ts';
import { hasParts, PartRecorder, partsIn } from './parts.ts';

/**
 * Makes many changes as one step of the history. If `work` throws, those made so far are taken
 * back, so that it is all or nothing. `work` also gets the step's own folder.
 */
export function asOneStep<Result>(
  step: StepOf<'batch'>,
  context: Changing,
  work: (context: Changing, folder: string) => Promise<Result>,
): Promise<Result> {
  return context.recorder.record(step, 0, async (draft) => {
    const recorder = new PartRecorder(draft, context.recorder.maxStepBytes);
    const inBatch = { ...context, recorder, scratch: reusing(context.scratch) };
    try {
      const result = await work(inBatch, draft.folder);
      draft.isEmpty = !hasParts(draft.folder);
      return result;
    } catch (error) {
      draft.keepOnError = true;
      await rollBack(draft.folder, inBatch).catch((cause) => {
        const reason = explain(cause) ?? cause.message;
        throw new ToolError(`It failed partway, and could not be taken back: ${reason}`, {
          hint: `Some files are changed. When the cause is gone, call undo with id=${draft.id}.`,
          cause,
        });
      });
      draft.keepOnError = false;
      throw error;
    }
  });
}

/** Each reversal is one more part, so a crash in the middle still leaves an exact record. */
async function rollBack(folder: string, context: Changing): Promise<void> {
  // A cancelled call must be taken back too.
  const unstoppable = { ...context, signal: new AbortController().signal };
  for (const part of partsIn(folder).reverse())
    await revert(part.record, savedIn(part.folder), unstoppable);
}

/** A lock writes down all its temporary names for each new one, so a folder's name is used again. */
function reusing(scratch: Scratch): Scratch {
  const names = new Map<string, string>();
  return (beside) => {
    const known = names.get(dirname(beside));
    const name = known && !statsOf(known) ? known : scratch(beside);
    names.set(dirname(beside), name);
    return name;
  };
}

/** The innermost folder that holds all of these, or as many as are on the first one's drive. */
export function folderAround(paths: string[]): string {
  return paths.reduce(
    (folder, path) => {
      let outer = folder;
      while (!isWithin(outer, dirname(path)) && dirname(outer) !== outer) outer = dirname(outer);
      return outer;
    },
    dirname(paths[0] ?? ''),
  );
}
