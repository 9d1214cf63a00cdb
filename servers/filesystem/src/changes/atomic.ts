import { accessSync, constants, lstatSync, renameSync, type Stats, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { errorCode, ToolError } from '@toolyard/kit';

const ANY_WRITE_BIT = 0o222;
/** The folder is not ours to write, the owner is not ours to set, or the file is a mount point. */
const CANNOT_REPLACE = ['EACCES', 'EPERM', 'EBUSY', 'EROFS'];

export function statsOf(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

/** A rename would get past a file's mode, and so would root. Neither should. */
export function assertWritable(path: string, { mode }: Stats): void {
  if ((mode & ANY_WRITE_BIT) === 0) {
    throw new ToolError(`${path} is read-only (mode ${(mode & 0o777).toString(8)}).`);
  }
  accessSync(path, constants.W_OK);
}

export function assertVacant(path: string): void {
  if (statsOf(path)) {
    throw new ToolError(`${path} already exists.`, {
      hint: 'Choose another name, or delete it first.',
    });
  }
  if (!statSync(dirname(path), { throwIfNoEntry: false })) {
    throw new ToolError(`The parent directory ${dirname(path)} does not exist.`, {
      hint: 'Make it with create_directory.',
    });
  }
}

/** Renames without overwriting. Nothing is awaited between the look and the rename. */
export function renameToVacant(from: string, to: string): void {
  assertVacant(to);
  renameSync(from, to);
}

export function assertUnchanged(path: string, seen: Stats): void {
  const now = lstatSync(path);
  if (now.ino === seen.ino && now.size === seen.size && now.mtimeMs === seen.mtimeMs) return;
  throw new ToolError(`Another program changed ${path} just now, so it was left alone. Try again.`);
}

/** Makes sure that a file's bytes are on the disk, and not just on their way. */
export async function flush(path: string): Promise<void> {
  await using file = await open(path, process.platform === 'win32' ? 'r+' : 'r');
  await file.datasync();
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
    {
      await using file = await open(temporary, 'wx', 0o600);
      await fill(temporary);
      const own = await file.stat();
      if (own.uid !== old.uid || own.gid !== old.gid) await file.chown(old.uid, old.gid);
      await file.chmod(old.mode & 0o7777);
      await file.datasync();
    }
    assertUnchanged(path, old);
    renameSync(temporary, path);
    return true;
  } catch (error) {
    if (CANNOT_REPLACE.includes(errorCode(error) ?? '')) return false;
    throw error;
  }
}
