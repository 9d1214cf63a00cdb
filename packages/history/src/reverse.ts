import { explain, overlaps, ToolError } from '@toolyard/host';
import { directionOfReverting, type Entry, entriesOf, pathsOf } from './changes.ts';
import type { History } from './history.ts';
import { ChangedSince, type Outcome, type Restorer } from './restorer.ts';
import type { Author, Detail, Direction, Step } from './step.ts';

const MAX_NAMED_STEPS = 5;

/** A history as one author sees it. */
export interface View<Own extends Detail> {
  history: History<Own>;
  restorer: Restorer<Own>;
  author: Author;
  signal: AbortSignal;
  /** Whether the author may see a step, and take it back. */
  reaches(step: Step<Own>): boolean;
}

/** The steps within reach, newest first. */
export function* entriesIn<Own extends Detail>(view: View<Own>): Generator<Entry<Own>> {
  for (const entry of entriesOf(view.history.steps(), view.restorer)) {
    if (view.reaches(entry.step)) yield entry;
  }
}

/** Runs work that chooses steps and reverses them, while no other undo of this history does. */
export function whileReversing<Own extends Detail, Result>(
  { history, signal }: View<Own>,
  work: () => Promise<Result>,
): Promise<Result> {
  return history.undoLocks.hold(['history'], signal, work);
}

/** Whether there is anything to do, to undo or redo a change. After a crash there may be either way. */
export function canReverse({ latest }: Entry, direction: Direction): boolean {
  if (latest.state === 'interrupted' && latest.record.reverses) return true;
  return latest.state !== 'under way' && directionOfReverting(latest) === direction;
}

/** Undoes or redoes one change, and says what happened. Call it within `whileReversing`. */
export async function reverse<Own extends Detail>(
  entry: Entry<Own>,
  direction: Direction,
  view: View<Own>,
): Promise<string> {
  const { change, latest } = entry;
  const outcome = await revertLatest(entry, direction, view);
  const neverBegan = outcome === 'not in effect' && latest.state === 'interrupted';
  if (neverBegan) await view.history.forget(latest);

  // An interrupted undo or redo has now been cleared away, and the change may need one more step.
  if (latest.state === 'interrupted' && latest.record.reverses && outcome !== 'no copy') {
    for (const now of entriesIn(view)) {
      if (now.change.id !== change.id) continue;
      if (now.latest.id !== latest.id && canReverse(now, direction))
        return reverse(now, direction, view);
      break;
    }
  }

  if (outcome === 'reverted')
    return `${direction === 'undo' ? 'Undid' : 'Redid'} ${change.summary}`;
  view.history.passedOver.add(latest.id);
  if (outcome === 'not in effect') {
    const state = direction === 'undo' ? 'is not in effect' : 'is in effect already';
    return `Nothing to change: ${change.summary} ${state}`;
  }
  throw new ToolError(
    `Cannot ${direction} ${change.summary}: no copy of the old content is left.`,
    {
      hint: `The next ${direction} goes on to the change before it.`,
    },
  );
}

async function revertLatest<Own extends Detail>(
  entry: Entry<Own>,
  wanted: Direction,
  view: View<Own>,
): Promise<Outcome> {
  const { change, latest } = entry;
  // The new step stays in sight of whoever made the change, also when a person takes it back.
  const author = { caller: latest.record.caller, client: view.author.client };
  const recorder = view.history.by(author, { ...change, direction: directionOfReverting(latest) });
  try {
    return await view.restorer.revert(latest, recorder, view.signal);
  } catch (cause) {
    const isConflict = cause instanceof ChangedSince;
    const reason = isConflict ? `${cause.message}. Nothing was changed.` : explain(cause);
    if (!reason) throw cause;
    const hint = isConflict ? laterSteps(entry, view) : undefined;
    throw new ToolError(`Cannot ${wanted} ${change.summary}: ${reason}`, { hint, cause });
  }
}

/** The changes that may be in the way. */
function laterSteps<Own extends Detail>({ latest }: Entry<Own>, view: View<Own>): string {
  const touched = pathsOf(latest, view.restorer);
  const named: string[] = [];
  for (const later of entriesIn(view)) {
    if (later.step.id === latest.id || named.length === MAX_NAMED_STEPS) break;
    const isInEffect = later.step === later.latest && directionOfReverting(later.step) === 'undo';
    if (isInEffect && overlaps(touched, pathsOf(later.step, view.restorer)))
      named.push(`${later.change.id}  ${later.change.summary}`);
  }
  return named.length === 0
    ? 'Other steps can still be reached by their id.'
    : `These came later, and can be undone first by their id:\n${named.join('\n')}`;
}
