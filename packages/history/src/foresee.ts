import { explain } from '@toolyard/host';
import type { Entry } from './changes.ts';
import type { Recorder } from './recorder.ts';
import { ChangedSince } from './restorer.ts';
import type { View } from './reverse.ts';
import type { Detail } from './step.ts';

class WouldGoAhead extends Error {}

/**
 * Why a change could not be reversed right now, if that is known beforehand. A restorer changes
 * nothing before it has written its step down, so it is stopped there.
 */
export async function obstacleTo<Own extends Detail>(
  { latest }: Entry<Own>,
  { history, restorer, author, signal }: View<Own>,
): Promise<string | undefined> {
  const recorder: Recorder<Own> = history.by(author, { direction: 'undo', id: '', summary: '' });
  recorder.record = () => Promise.reject(new WouldGoAhead());
  try {
    const outcome = await restorer.revert(latest, recorder, signal);
    return outcome === 'no copy' ? 'no copy of the old content is left' : undefined;
  } catch (error) {
    if (error instanceof WouldGoAhead) return undefined;
    const reason = error instanceof ChangedSince ? error.message : explain(error);
    if (!reason) throw error;
    return reason;
  }
}
