// Reads the file that `man gitformat-index` describes. Asking git would take two more processes
// for each change, and `ls-files` does not show the intent-to-add flag.
import { ToolError } from '@toolyard/host';
import type { Algorithm } from './object-ids.ts';
import type { Values } from './values.ts';

export interface IndexEntry {
  mode: string;
  id: string;
  /** 0, or 1 to 3 for the sides of a conflict. */
  stage: string;
  /** `a` for assume-unchanged, `s` for skip-worktree and `i` for intent-to-add. */
  flags: string;
}

export const SUBMODULE_MODE = '160000';

const HEADER_BYTES = 12;
const MODE_OFFSET = 24;
const ID_OFFSET = 40;
const [ASSUME_UNCHANGED, HAS_MORE_FLAGS] = [0x8000, 0x4000];
const [SKIP_WORKTREE, INTENT_TO_ADD] = [0x4000, 0x2000];

/** The entries that a path's value stands for: one, or one for each side of a conflict. */
export function entriesOf(value: string | null | undefined): IndexEntry[] {
  return (value?.split('\n') ?? []).map((line) => {
    const [mode = '', id = '', stage = '', flags = ''] = line.split(' ');
    return { mode, id, stage, flags };
  });
}

/** Whether git has been told not to look at the file, so that its edits show in no status. */
export function isUnwatched(value: string): boolean {
  return /[as]/.test(value.slice(value.lastIndexOf(' ')));
}

export function isConflicted(value: string): boolean {
  return value[value.lastIndexOf(' ') - 1] !== '0';
}

/** A value for each raw path. Undefined for a split or sparse index, which holds only some entries. */
export function parseIndex(bytes: Buffer, algorithm: Algorithm): Values | undefined {
  const version = bytes.length > HEADER_BYTES ? bytes.readUInt32BE(4) : 0;
  if (version < 2 || version > 4)
    throw new ToolError('The index is damaged, or of an unknown version. Nothing was changed.');
  const idBytes = algorithm === 'sha1' ? 20 : 32;
  const values: Values = new Map();
  let at = HEADER_BYTES;
  let path = '';
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const start = at;
    const mode = bytes.readUInt32BE(start + MODE_OFFSET).toString(8);
    const id = bytes.toString('hex', start + ID_OFFSET, start + ID_OFFSET + idBytes);
    at += ID_OFFSET + idBytes;
    const bits = bytes.readUInt16BE(at);
    const moreBits = bits & HAS_MORE_FLAGS ? bytes.readUInt16BE(at + 2) : 0;
    at += bits & HAS_MORE_FLAGS ? 4 : 2;

    // Version 4 gives the number of bytes to drop from the path before, and then the new ending.
    let shared = '';
    if (version === 4) {
      let dropped = -1;
      do dropped = (dropped + 1) * 128 + (bytes.readUInt8(at) & 0x7f);
      while (bytes.readUInt8(at++) & 0x80);
      shared = path.slice(0, path.length - dropped);
    }
    const end = bytes.indexOf(0, at);
    path = shared + bytes.toString('latin1', at, end);
    at = version === 4 ? end + 1 : start + ((end - start + 8) & ~7);

    const stage = (bits >> 12) & 3;
    const flags =
      (bits & ASSUME_UNCHANGED ? 'a' : '') +
      (moreBits & SKIP_WORKTREE ? 's' : '') +
      (moreBits & INTENT_TO_ADD ? 'i' : '');
    const line = `${mode} ${id} ${stage} ${flags}`;
    values.set(path, stage > 0 && values.has(path) ? `${values.get(path)}\n${line}` : line);
  }
  for (; at < bytes.length - idBytes; at += 8 + bytes.readUInt32BE(at + 4)) {
    // An extension whose name is in lower case changes what the entries mean.
    if (/[a-z]/.test(bytes.toString('latin1', at, at + 1))) return undefined;
  }
  return values;
}
