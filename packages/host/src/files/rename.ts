import { renameSync } from 'node:fs';
import { errorCode } from '../errors.ts';

const PASSING_ERRORS = ['EACCES', 'EBUSY', 'EPERM'];
const PAUSES_MS = process.platform === 'win32' ? [10, 20, 40, 80, 160, 320] : [];

/**
 * Renames, and on Windows tries again while a virus scanner or indexer holds the file. `check` runs
 * right before each try, with nothing awaited in between, and may throw.
 */
export function rename(from: string, to: string, check: () => void = () => {}): void {
  for (const pauseMs of [...PAUSES_MS, undefined]) {
    check();
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (pauseMs === undefined || !PASSING_ERRORS.includes(errorCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
}
