import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../errors.ts';

// On Windows a virus scanner, an indexer or a sync client opens each new file for a moment. Until it
// lets go, neither the file nor a folder above it can be renamed or removed.

const PASSING_ERRORS = ['EACCES', 'EBUSY', 'EPERM'];
const PAUSES_MS = process.platform === 'win32' ? [10, 20, 40, 80, 160, 320, 640, 640] : [];

function mayPass(error: unknown): boolean {
  return PASSING_ERRORS.includes(errorCode(error) ?? '');
}

/** Runs a file operation, and on Windows runs it again while another program holds the file. */
export function patiently<T>(operation: () => T): T {
  for (const pauseMs of PAUSES_MS) {
    try {
      return operation();
    } catch (error) {
      if (!mayPass(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
  return operation();
}

export async function patientlyAsync<T>(operation: () => Promise<T>): Promise<T> {
  for (const pauseMs of PAUSES_MS) {
    try {
      return await operation();
    } catch (error) {
      if (!mayPass(error)) throw error;
      await sleep(pauseMs);
    }
  }
  return operation();
}
