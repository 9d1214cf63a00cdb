import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fdatasync,
  fstatSync,
  lstatSync,
  openSync,
  renameSync,
  type Stats,
} from 'node:fs';
import { promisify } from 'node:util';
import { errorCode, ToolError } from '../errors.ts';

const ANY_WRITE_BIT = 0o222;
/** The folder is not ours to write, the owner is not ours to set, or the file is a mount point. */
const CANNOT_REPLACE = ['EACCES', 'EPERM', 'EBUSY', 'EROFS'];

/** A rename would get past a file's mode, and so would root. Neither should. */
export function assertWritable(path: string, { mode }: Stats): void {
  if ((mode & ANY_WRITE_BIT) === 0) {
    throw new ToolError(`${path} is read-only (mode ${(mode & 0o777).toString(8)}).`);
  }
  accessSync(path, constants.W_OK);
}

export function assertUnchanged(path: string, seen: Stats): void {
  const now = lstatSync(path);
  if (now.ino === seen.ino && now.size === seen.size && now.mtimeMs === seen.mtimeMs) return;
  throw new ToolError(`Another program changed ${path} just now, so it was left alone. Try again.`);
}

/** Makes sure that a file's bytes are on the disk, and not just on their way. */
export async function flush(path: string): Promise<void> {
  await withFlushed(openSync(path, process.platform === 'win32' ? 'r+' : 'r'));
}

async function withFlushed(descriptor: number, work?: () => Promise<void>): Promise<void> {
  try {
    await work?.();
    await promisify(fdatasync)(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Puts a new file, which `fill` writes, in place of an old one, with the same mode and owner.
 * Returns false, with nothing changed, where that would break links or is not permitted.
 */
export async function replaceFile(
  path: string,
  old: Stats,
  temporary: string,
  fill: (temporary: string) => Promise<void>,
): Promise<boolean> {
  if (old.nlink > 1) return false;
  try {
    const descriptor = openSync(temporary, 'wx', 0o600);
    await withFlushed(descriptor, async () => {
      await fill(temporary);
      const own = fstatSync(descriptor);
      if (own.uid !== old.uid || own.gid !== old.gid) fchownSync(descriptor, old.uid, old.gid);
      fchmodSync(descriptor, old.mode & 0o7777);
    });
    assertUnchanged(path, old);
    renameSync(temporary, path);
    return true;
  } catch (error) {
    if (CANNOT_REPLACE.includes(errorCode(error) ?? '')) return false;
    throw error;
  }
}
