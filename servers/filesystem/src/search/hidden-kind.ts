import { isPackedDocument, mailFormatOf } from '@toolyard/documents/names';
import { type ConfinedPath, headOf, statsOf } from '@toolyard/host';
import { byteOrderMark } from '../text/encoding.ts';

/** How gzip, compress, bzip2, xz, Zstandard, LZ4, 7-Zip and RAR files begin, in hex. */
const COMPRESSED = /^(1f8b|1f9d|425a683.3141|fd377a585a|28b52ffd|04224d18|377abcaf|526172211a)/;
const SAMPLE_BYTES = 64;
const HEADER_BYTES = 1024;
const MAX_REMEMBERED = 5000;
/** A disk's clock may tick this slowly, so a newer file can change and keep its time. */
const SETTLED_MS = 2000;

/** What hides a file's text from ripgrep. Each is the name of a list in `Skipped`. */
type HiddenKind = 'misnamed' | 'compressed' | 'mail' | 'otherEncoding';

/** Searches meet the same files again and again, and opening each costs more than the search. */
const remembered = new Map<string, { version: string; kind: HiddenKind | undefined }>();

export function hiddenKindOf(path: ConfinedPath): HiddenKind | undefined {
  const version = settledVersionOf(path);
  const known = remembered.get(path);
  if (known && known.version === version) return known.kind;
  const head = headOf(path);
  const kind = kindByHead(head);
  // A file that could not be opened has an empty head too.
  if (version && head.length > 0) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(path, { version, kind });
  }
  return kind;
}

function settledVersionOf(path: ConfinedPath): string | undefined {
  try {
    const stats = statsOf(path);
    if (!stats || Date.now() - stats.ctimeMs < SETTLED_MS) return undefined;
    return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  } catch {
    return undefined; // ripgrep names what cannot be read.
  }
}

function kindByHead(head: Buffer): HiddenKind | undefined {
  const sample = head.subarray(0, SAMPLE_BYTES);
  if (isPackedDocument(sample)) return 'misnamed';
  if (COMPRESSED.test(sample.toString('hex'))) return 'compressed';
  if (isUnmarkedUtf16(sample)) return 'otherEncoding';
  return mailFormatOf(head.toString('latin1', 0, HEADER_BYTES)) && 'mail';
}

/** In UTF-16, every other byte of Latin text is a NUL. */
function isUnmarkedUtf16(head: Buffer): boolean {
  if (!head.includes(0) || byteOrderMark(head)) return false;
  return /(?:[\t\r\n -~]\0){4}/.test(head.toString('latin1')) && !head.includes('\0\0');
}
