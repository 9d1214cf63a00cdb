// Every rename and removal goes through here, so that each waits for a virus scanner.
import { lstatSync, readdirSync, renameSync, rmdirSync, unlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { sep } from 'node:path';
import { errorCode } from '../errors.ts';
import { patiently, patientlyAsync } from './patience.ts';

type DiskPath = string | Buffer;

/** `check` runs right before each try, with nothing awaited in between, and may throw. */
export function rename(from: DiskPath, to: DiskPath, check: () => void = () => {}): void {
  patiently(() => {
    check();
    renameSync(from, to);
  });
}

/** Removes a file or a link, if there is one. */
export function removeFile(path: DiskPath): void {
  try {
    patiently(() => unlinkSync(path));
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

export function removeEmptyFolder(path: DiskPath): void {
  patiently(() => rmdirSync(path));
}

/**
 * Removes whatever is at a path, and follows no link. On Windows the `rmSync` of several Node.js
 * releases crashes, or does nothing, when the path is not ASCII (nodejs/node#61067).
 */
export function removeTree(path: DiskPath): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    removeFile(path);
    return;
  }
  for (const name of readdirSync(path, 'buffer')) {
    removeTree(Buffer.concat([Buffer.from(path), Buffer.from(sep), name]));
  }
  removeEmptyFolder(path);
}

/** As `removeTree`, for what may be large: other calls go on meanwhile. */
export function removeTreeAsync(path: DiskPath): Promise<void> {
  return patientlyAsync(() => rm(path, { recursive: true, force: true }));
}
