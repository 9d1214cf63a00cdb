import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Failure } from '../errors.ts';

const MAX_BYTES = 100_000_000;
const MAX_LINKS = 40;
const ANY_WRITE_BIT = 0o222;

/** A file's text with its byte order mark, or undefined where there is no file. */
export function readText(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Failure('it is not a file');
  if (stats.size > MAX_BYTES) throw new Failure('it is over 100 MB');
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Failure('it is not UTF-8, which clients expect. Save it as that');
  }
}

/** Where a write to this path lands. A link may point at a file that is yet to be made. */
export function targetOf(path: string): string {
  let target = path;
  for (
    let links = 0;
    lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink() && links < MAX_LINKS;
    links++
  ) {
    target = resolve(realpathSync(dirname(target)), readlinkSync(target));
  }
  return target;
}

/** A rename would get past a file's mode, and so would root. Neither should. */
export function assertWritable(path: string): void {
  if (!existsSync(path)) return;
  if ((statSync(path).mode & ANY_WRITE_BIT) === 0) throw new Failure('it is read-only');
  accessSync(path, constants.W_OK);
}

/**
 * Puts new text in a file in one step, with the same mode and owner. Only one process at a time
 * may write a path: the temporary file has a fixed name, so that a crash leaves at most one.
 */
export function writeText(path: string, text: string, newMode: number): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A rename would part a file from its other names.
  if (old && old.nlink > 1) overwrite(path, text);
  else replace(path, text, old, newMode);
}

function replace(path: string, text: string, old: Stats | undefined, newMode: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = join(dirname(path), `.${basename(path)}.toolyard-tmp`);
  rmSync(temporary, { force: true });
  try {
    withFlushed(openSync(temporary, 'wx', old ? 0o600 : newMode), (descriptor) => {
      writeFileSync(descriptor, text);
      if (old) copyOwnership(descriptor, old);
    });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function overwrite(path: string, text: string): void {
  const put = (content: Buffer): void =>
    withFlushed(openSync(path, 'r+'), (descriptor) => {
      writeFileSync(descriptor, content);
      ftruncateSync(descriptor, content.length);
    });
  const before = readFileSync(path);
  try {
    put(Buffer.from(text));
  } catch (error) {
    // The old text fits where it was, even on a full disk.
    put(before);
    throw error;
  }
}

function copyOwnership(descriptor: number, { uid, gid, mode }: Stats): void {
  const own = fstatSync(descriptor);
  if (own.uid !== uid || own.gid !== gid) fchownSync(descriptor, uid, gid);
  fchmodSync(descriptor, mode & 0o7777);
}

function withFlushed(descriptor: number, work: (descriptor: number) => void): void {
  try {
    work(descriptor);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
