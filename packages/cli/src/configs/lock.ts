import { mkdirSync, rmdirSync, statSync } from 'node:fs';
import { Failure } from '../errors.ts';

/** A lock is held for milliseconds, so one this old is of a process that was killed. */
const STALE_MS = 10_000;
const RETRY_MS = 10;

/**
 * Does some work while no other process does, by the rule that proper-lockfile keeps: whoever makes
 * the folder `PATH.lock` holds the file. That library would take a sixth of a run.
 */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const lock = `${path}.lock`;
  const deadline = Date.now() + 2 * STALE_MS;
  while (!take(lock)) {
    if (Date.now() > deadline) throw new Failure(`another program holds ${lock}`);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  try {
    return await work();
  } finally {
    rmdirSync(lock);
  }
}

function take(lock: string): boolean {
  try {
    const held = statSync(lock, { throwIfNoEntry: false });
    if (held?.isDirectory() && Date.now() - held.mtimeMs > STALE_MS) rmdirSync(lock);
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (['EEXIST', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}
