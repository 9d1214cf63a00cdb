import { isUtf8 } from 'node:buffer';
import { headOf, statsOf } from '@toolyard/host';
import type { ConfinedPath } from '@toolyard/kit';
import { byteOrderMark } from '../text/encoding.ts';

/**
 * A read hides a byte order mark, and gives U+FFFD for bytes that are not UTF-8. So text that is
 * read and written back can change a file in ways that its writer cannot see. This names them.
 */
export function unseenChange(
  path: ConfinedPath,
  bytes: Buffer,
  encodingName: string | undefined,
): string | undefined {
  if (!statsOf(path)) return undefined;
  const old = headOf(path);
  const mark = byteOrderMark(old);
  if (mark) {
    if (bytes.length === 0 || byteOrderMark(bytes)?.name === mark.name) return undefined;
    return `The file was ${mark.name} with a byte order mark, and is now ${encodingName ?? 'utf-8'}${byteOrderMark(bytes) ? '' : ' without one'}. To keep that, write it with encoding=${mark.name} and U+FEFF first, or undo and use edit_file.`;
  }
  if (encodingName || old.includes(0) || isUtf8(withoutCutCharacter(old))) return undefined;
  const loss = bytes.includes('\ufffd') ? ', with \ufffd in place of what was not read' : '';
  return `The file was not UTF-8, and now is${loss}. To keep its encoding, undo, then read and write it with encoding.`;
}

/** The start of a file may end in the middle of a character. */
function withoutCutCharacter(head: Buffer): Buffer {
  return head.subarray(0, head.findLastIndex((byte) => byte < 0x80) + 1);
}
