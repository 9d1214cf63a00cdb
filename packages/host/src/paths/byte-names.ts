import { isUtf8 } from 'node:buffer';
import { type Dirent, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';

// On Linux a name is any bytes, and Node.js turns those that are not UTF-8 into U+FFFD, which names
// no file. Our paths spell such a byte as `\xE9`, which a caller can read and send back. A
// backslash that would look like such an escape is spelled `\x5C`.

const HAS_BYTE_NAMES = process.platform !== 'win32' && process.platform !== 'darwin';
const ESCAPE = /\\x([89A-F][\dA-F]|5C)/;
const MAY_NEED_ESCAPES = /[\ufffd\\]/;
/** In a text of one character for each byte: what may be a UTF-8 character, or needs an escape. */
const SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]|\\(?=x(?:[89A-F][\dA-F]|5C))/g;

export type FolderEntry = Pick<Dirent, 'name' | 'isDirectory' | 'isFile' | 'isSymbolicLink'>;

export function hasEscapes(path: string): boolean {
  return HAS_BYTE_NAMES && ESCAPE.test(path);
}

/** What to give `node:fs` for a path. */
export function onDisk(path: string): string | Buffer {
  if (!hasEscapes(path)) return path;
  const parts = path.split(ESCAPE);
  return Buffer.concat(parts.map((part, at) => Buffer.from(part, at % 2 ? 'hex' : 'utf8')));
}

/** The opposite of `onDisk`. */
export function pathOfBytes(bytes: Buffer): string {
  if (!HAS_BYTE_NAMES) return bytes.toString();
  const escaped = bytes.toString('latin1').replace(SEQUENCE, (sequence) => {
    const own = Buffer.from(sequence, 'latin1');
    if (own.length > 1 && isUtf8(own)) return sequence;
    return own.toString('hex').toUpperCase().replace(/../g, '\\x$&');
  });
  return Buffer.from(escaped, 'latin1').toString();
}

/** The path itself, or else the folder entry on the way to it where the escapes begin. */
export function upToFirstEscape(path: string): string {
  return hasEscapes(dirname(path)) ? upToFirstEscape(dirname(path)) : path;
}

export function entriesIn(folder: string): FolderEntry[] {
  const entries = readdirSync(onDisk(folder), { withFileTypes: true });
  if (!entries.some(({ name }) => MAY_NEED_ESCAPES.test(name))) return entries;
  return readdirSync(onDisk(folder), { withFileTypes: true, encoding: 'buffer' }).map((entry) =>
    Object.assign(entry as Omit<Dirent<Buffer>, 'name'>, { name: pathOfBytes(entry.name) }),
  );
}

export function namesIn(folder: string): string[] {
  return entriesIn(folder).map(({ name }) => name);
}

export function readLink(path: string): string {
  return pathOfBytes(readlinkSync(onDisk(path), 'buffer'));
}

export function followLinks(path: string): string {
  const real = realpathSync.native(onDisk(path));
  if (!HAS_BYTE_NAMES || !MAY_NEED_ESCAPES.test(real)) return real;
  return pathOfBytes(realpathSync.native(onDisk(path), 'buffer'));
}
