import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { errorCode, headOf, statsOf } from '@toolyard/host';
import type { ConfinedPath } from '@toolyard/kit';
import { byteOrderMark } from '../text/encoding.ts';

/** No request can carry a larger file back. */
const MAX_CHECKED_BYTES = 64 * 1024 * 1024;

/**
 * A read hides a byte order mark, and gives U+FFFD for bytes that are not UTF-8. So text that is
 * read and written back can change a file in ways that its writer cannot see. This names them.
 */
export async function unseenChange(
  path: ConfinedPath,
  bytes: Buffer,
  encodingName: string | undefined,
): Promise<string | undefined> {
  const stats = statsOf(path);
  if (!stats?.isFile()) return undefined;
  const old = headOf(path);
  const mark = byteOrderMark(old);
  if (mark) {
    if (bytes.length === 0 || byteOrderMark(bytes)?.name === mark.name) return undefined;
    return `The file was ${mark.name} with a byte order mark, and is now ${encodingName ?? 'utf-8'}${byteOrderMark(bytes) ? '' : ' without one'}. To keep that, write it with encoding=${mark.name} and U+FEFF first, or undo and use edit_file.`;
  }
  if (encodingName || old.includes(0)) return undefined;
  if (await isUtf8Throughout(path, old, stats.size)) return changedLineEnds(old, bytes);
  const loss = bytes.includes('\ufffd') ? ', with \ufffd in place of what was not read' : '';
  return `The file was not UTF-8, and now is${loss}. To keep its encoding, undo, then read and write it with encoding.`;
}

function changedLineEnds(old: Buffer, bytes: Buffer): string | undefined {
  if (!old.includes('\r\n') || !bytes.includes('\n') || bytes.includes('\r\n')) return undefined;
  return 'The file had CRLF line ends, and now has LF. To keep them, undo and use edit_file.';
}

async function isUtf8Throughout(path: ConfinedPath, head: Buffer, size: number): Promise<boolean> {
  if (size <= head.length) return isUtf8(head);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of createReadStream(path, { end: MAX_CHECKED_BYTES }))
      decoder.decode(chunk, { stream: true });
    return true;
  } catch (error) {
    // Any other failure is the write's to report.
    return errorCode(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA';
  }
}
