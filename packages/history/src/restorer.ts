import type { Recorder } from './recorder.ts';
import type { Detail, Step } from './step.ts';

/**
 * `not in effect`: things are already as they were before the step, so nothing was done.
 * `no copy`: the step kept nothing to restore.
 */
export type Outcome = 'reverted' | 'not in effect' | 'no copy';

/** What a server knows about its own steps. Its undo tool and `toolyard undo` both work through this. */
export interface Restorer<Own extends Detail> {
  /** A noun phrase on one line, such as "the edit of /notes/a.txt". */
  describe(detail: Own): string;
  /** Every path that the step touched, where that is more than `path`. */
  pathsOf?(detail: Own): string[];
  /** If the step moved what is now at or below `path`, where that was before. */
  earlierPathOf?(detail: Own, path: string): string | undefined;
  /** What the step changed, for a person to read. Changes nothing. */
  diff(step: Step<Own>, signal: AbortSignal): Promise<string>;
  /**
   * Makes the opposite change, and records it through `recorder` as exactly one step, which can be
   * reverted in its turn. Throws `ChangedSince`, with nothing changed, rather than lose later work.
   */
  revert(step: Step<Own>, recorder: Recorder<Own>, signal: AbortSignal): Promise<Outcome>;
}

/** A step cannot be reverted as things stand. The message is a clause: "a.txt has changed since". */
export class ChangedSince extends Error {}
