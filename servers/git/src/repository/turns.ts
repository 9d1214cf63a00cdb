import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Claim } from '@toolyard/kit';
import type { Layout } from './repository.ts';

/** An editor's `git status` holds the index for a moment. One that was killed holds it for good. */
const INDEX_PATIENCE_MS = 2000;
const RETRY_MS = 20;

const lastWrites = new Map<string, Promise<unknown>>();

/** Waits for other changes to a repository, whose locks git would trip over: this server's, another's, and an editor's. */
export function inTurn<T>(
  { commonDir, gitDir }: Layout,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  const turn = Promise.allSettled([lastWrites.get(commonDir)]).then(async () => {
    // Where no claim can be written git cannot write either, and it says why.
    await using _claim = await Claim.stake(
      join(commonDir, 'toolyard/locks'),
      [commonDir],
      signal,
    ).catch(() => signal.throwIfAborted() as undefined);
    for (
      let waited = 0;
      waited < INDEX_PATIENCE_MS && existsSync(join(gitDir, 'index.lock'));
      waited += RETRY_MS
    ) {
      await sleep(RETRY_MS, undefined, { signal });
    }
    return await work();
  });
  lastWrites.set(commonDir, turn);
  return turn;
}
