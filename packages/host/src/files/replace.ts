import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fdatasync,
  fstatSync,
  ftruncateSync,
  lstatSync,
  openSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { promisify } from 'node:util';
import { errorCode, ToolError } from '../errors.ts';
import { onDisk } from '../paths/byte-names.ts';
import { rename } from './entries.ts';
import { ReplacedFile } from './late-writes.ts';
import { patiently } from './patience.ts';
import { assertNoWriter, rememberAsOwn } from './writers.ts';

const ANY_WRITE_BIT = 0o222;
/** The folder is not ours to write, the owner is not ours to set, or the file is a mount point. */
const CANNOT_REPLACE = ['EACCES', 'EPERM', 'EBUSY', 'EROFS'];

function flushDescriptor(descriptor: number): Promise<void> {
  return promisify(fdatasync)(descriptor);
}

/** A rename would get past a file's mode, and so would root. Neither should. */
export function assertWritable(path: string, { mode }: Stats): void {
  if ((mode & ANY_WRITE_BIT) === 0) {
    throw new ToolError(`${path} is read-only (mode ${(mode & 0o777).toString(8)}).`);
  }
  accessSync(path, constants.W_OK);
}

export function assertUnchanged(path: string, seen: Stats): void {
  const now = lstatSync(onDisk(path));
  if (now.ino === seen.ino && now.size === seen.size && now.mtimeMs === seen.mtimeMs) return;
  throw new ToolError(`Another program changed ${path} just now, so it was left alone. Try again.`);
}

/** Makes sure that a file's bytes are on the disk, and not just on their way. */
export async function flush(path: string): Promise<void> {
  const descriptor = process.platform === 'win32' ? openToFlush(path) : openSync(path, 'r');
  await flushDescriptor(descriptor).finally(() => closeSync(descriptor));
}

/** Windows flushes only a file that is open for writing, which a copy of a read-only file refuses. */
function openToFlush(path: string): number {
  const { mode } = lstatSync(path);
  const isReadOnly = (mode & ANY_WRITE_BIT) === 0;
  if (isReadOnly) chmodSync(path, mode | ANY_WRITE_BIT);
  try {
    return patiently(() => openSync(path, 'r+'));
  } finally {
    if (isReadOnly) chmodSync(path, mode);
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
    try {
      await fill(temporary);
      const own = fstatSync(descriptor);
      if (own.uid !== old.uid || own.gid !== old.gid) fchownSync(descriptor, old.uid, old.gid);
      fchmodSync(descriptor, old.mode & 0o7777);
      // The search for writers runs while the disk is busy.
      const flushed = flushDescriptor(descriptor);
      try {
        assertNoWriter(path, old);
      } finally {
        await flushed;
      }
      rememberAsOwn(own);
    } finally {
      closeSync(descriptor);
    }
    renameOver(temporary, path, old);
    return true;
  } catch (error) {
    if (CANNOT_REPLACE.includes(errorCode(error) ?? '')) return false;
    throw error;
  }
}

function renameOver(temporary: string, path: string, old: Stats): void {
  // Windows does not rename over a file that anyone has open, so nothing can land there late.
  const replaced = process.platform === 'win32' ? undefined : new ReplacedFile(path, old);
  try {
    rename(temporary, path, () => assertUnchanged(path, old));
  } catch (error) {
    replaced?.close();
    throw error;
  }
  replaced?.watch();
}

/**
 * Writes over a file's own bytes, where `replaceFile` cannot be used. That can stop half way, so the
 * caller keeps the old content. `seen` is the file as the caller knows it.
 */
export async function writeInPlace(path: string, bytes: Buffer, seen?: Stats): Promise<void> {
  if (seen) assertNoWriter(path, seen);
  const descriptor = patiently(() => openSync(path, 'r+'));
  try {
    // Nothing is awaited between the check and the write, which leaves others the least time.
    if (seen) assertUnchanged(path, seen);
    const { size } = fstatSync(descriptor);
    writeFileSync(descriptor, bytes);
    if (bytes.length < size) ftruncateSync(descriptor, bytes.length);
    await flushDescriptor(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
