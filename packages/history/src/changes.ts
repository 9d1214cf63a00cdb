import type { Restorer } from './restorer.ts';
import type { Detail, Direction, Step } from './step.ts';

/** A step, with what has become of the change that it made, undid or redid. */
export interface Entry<Own extends Detail = Detail> {
  step: Step<Own>;
  /** The id and description of the first step of that change. */
  change: { id: string; summary: string };
  /** The newest step of that change. Reverting it undoes the change, or redoes it. */
  latest: Step<Own>;
}

/** Takes steps newest first, and keeps that order. */
export function* entriesOf<Own extends Detail>(
  steps: Iterable<Step<Own>>,
  { describe }: Pick<Restorer<Own>, 'describe'>,
): Generator<Entry<Own>> {
  const latestByChange = new Map<string, Step<Own>>();
  for (const step of steps) {
    const { id, summary } = step.record.reverses ?? { id: step.id, summary: describe(step.record) };
    const latest = latestByChange.get(id) ?? step;
    latestByChange.set(id, latest);
    yield { step, change: { id, summary }, latest };
  }
}

/** What reverting a step would do to its change. */
export function directionOfReverting({ record }: Step): Direction {
  return record.reverses?.direction === 'undo' ? 'redo' : 'undo';
}

export function pathsOf<Own extends Detail>(
  { record }: Step<Own>,
  restorer: Restorer<Own>,
): string[] {
  return restorer.pathsOf?.(record) ?? [record.path];
}

/** What a step did, and whether that still holds: "the edit of /a.txt (undone)". */
export function describeEntry({ step, change, latest }: Entry): string {
  const { reverses } = step.record;
  const what = reverses
    ? `${reverses.direction} of ${change.id}, ${change.summary}`
    : change.summary;
  if (step.state !== 'finished') return `${what} (${step.state})`;
  if (reverses || directionOfReverting(latest) === 'undo') return what;
  return `${what} (${latest.state === 'finished' ? 'undone' : `undo ${latest.state}`})`;
}
