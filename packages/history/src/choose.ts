import { ToolError } from '@toolyard/host';
import { directionOfReverting, type Entry } from './changes.ts';
import { canReverse, entriesIn, type View } from './reverse.ts';
import type { Detail, Direction } from './step.ts';

export interface Choice<Own extends Detail> {
  entry: Entry<Own>;
  direction: Direction;
}

/** The step with an id. To undo a step that was itself an undo is to redo its change. */
export function chooseById<Own extends Detail>(
  id: string,
  isRedo: boolean,
  view: View<Own>,
): Choice<Own> | undefined {
  const wanted = id.trim().toLowerCase();
  let entry: Entry<Own> | undefined;
  for (const candidate of entriesIn(view)) {
    // A change that was pruned lives on in the steps that undid and redid it.
    if (candidate.step.id !== wanted && candidate.change.id !== wanted) continue;
    entry = candidate;
    break;
  }
  if (!entry) return undefined;

  const isChange = entry.change.id === wanted;
  const direction = isRedo ? 'redo' : isChange ? 'undo' : directionOfReverting(entry.step);
  if (canReverse(entry, direction)) return { entry, direction };
  const { change, latest } = entry;
  if (latest.state === 'under way')
    throw new ToolError(`Nothing was changed: ${change.summary} is still under way.`);
  throw new ToolError(
    direction === 'undo'
      ? `Nothing was changed: ${change.summary} is already undone. It can be redone.`
      : `Nothing was changed: ${change.summary} is in effect, so there is nothing to redo.`,
  );
}

/**
 * The newest change that can be undone or redone, among those with a step that is `wanted`. Who
 * undid a change decides whose redo it is. A change that anyone has redone is its author's again.
 */
export function chooseNewest<Own extends Detail>(
  direction: Direction,
  wanted: (entry: Entry<Own>) => boolean,
  view: View<Own>,
): Choice<Own> | undefined {
  for (const entry of entriesIn(view)) {
    const { step, latest } = entry;
    const counts = step === latest || (direction === 'undo' && !step.record.reverses);
    const isOpen = canReverse(entry, direction) && !view.history.passedOver.has(latest.id);
    if (counts && isOpen && wanted(entry)) return { entry, direction };
  }
  return undefined;
}
