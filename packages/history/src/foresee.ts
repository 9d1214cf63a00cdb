import { explain } from '@toolyard/host';
import type { Entry } from './changes.ts';
import type { Recorder } from './recorder.ts';
import { ChangedSince } from './restorer.ts';
import type { View } from './reverse.ts';
import type { Detail } from './step.ts';

class WouldGoAhead extends Error {}

/**
 * Runs a change only as far as its checks, and returns nothing if it passes them. A change touches
 * nothing before it has written its step down, so it is stopped there.
 */
export async function rehearse<Own extends Detail, Result>(
  recorder: Recorder<Own>,
  change: (recorder: Recorder<Own>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await change({
      maxStepBytes: recorder.maxStepBytes,
      assertFits: (...args) => recorder.assertFits(...args),
      record: () => Promise.reject(new WouldGoAhead()),
    });
  } catch (error) {
    if (error instanceof WouldGoAhead) return undefined;
    throw error;
  }
}

/** Why a change could not be reversed right now, if that is known beforehand. */
export async function obstacleTo<Own extends Detail>(
  { latest }: Entry<Own>,
  { history, restorer, author, signal }: View<Own>,
): Promise<string | undefined> {
  const recorder = history.by(author, { direction: 'undo', id: '', summary: '' });
  try {
    const outcome = await rehearse(recorder, (halting) => restorer.revert(latest, halting, signal));
    return outcome === 'no copy' ? 'no copy of the old content is left' : undefined;
  } catch (error) {
    const reason = error instanceof ChangedSince ? error.message : explain(error);
    if (!reason) throw error;
    return reason;
  }
}
