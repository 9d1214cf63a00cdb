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

/** One entry of an index file, with the bytes that it was read from. */
interface Row {
  raw: string;
  path: string;
  line: string;
}

/** Few entries differ from one index to the next. Reusing the rest makes reading and comparing quick. */
let known: Row[] = [];

/** A value for each raw path. Undefined for a split or sparse index, which holds only some entries. */
export function parseIndex(bytes: Buffer, algorithm: Algorithm): Values | undefined {
  const version = bytes.length > HEADER_BYTES ? bytes.readUInt32BE(4) : 0;
  if (version < 2 || version > 4)
    throw new ToolError('The index is damaged, or of an unknown version. Nothing was changed.');
  const idBytes = algorithm === 'sha1' ? 20 : 32;
  const text = bytes.toString('latin1');
  const values: Values = new Map();
  const rows: Row[] = [];
  let at = HEADER_BYTES;
  let next = 0;
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const last = rows.at(-1);
    // In version 4 the same bytes can mean another path.
    let row = version === 4 ? undefined : known[next];
    if (row && text.slice(at, at + row.raw.length) === row.raw) next++;
    else {
      row = rowAt(bytes, at, idBytes, version === 4 ? (last?.path ?? '') : undefined);
      while (next < known.length && (known[next] as Row).path <= row.path) next++;
    }
    const { raw, path, line } = row;
    values.set(path, last?.path === path ? `${values.get(path)}\n${line}` : line);
    rows.push(row);
    at += raw.length;
  }
  known = version === 4 ? [] : rows;
  for (; at < bytes.length - idBytes; at += 8 + bytes.readUInt32BE(at + 4)) {
    // An extension whose name is in lower case changes what the entries mean.
    if (/[a-z]/.test(text.charAt(at))) return undefined;
  }
  return values;
}

/** `pathBefore` is for version 4, which gives the number of bytes to drop from it, and a new ending. */
function rowAt(bytes: Buffer, start: number, idBytes: number, pathBefore?: string): Row {
  const mode = bytes.readUInt32BE(start + MODE_OFFSET).toString(8);
  let at = start + ID_OFFSET + idBytes;
  const id = bytes.toString('hex', start + ID_OFFSET, at);
  const bits = bytes.readUInt16BE(at);
  const moreBits = bits & HAS_MORE_FLAGS ? bytes.readUInt16BE(at + 2) : 0;
  at += bits & HAS_MORE_FLAGS ? 4 : 2;

  let shared = '';
  if (pathBefore !== undefined) {
    let dropped = -1;
    do dropped = (dropped + 1) * 128 + (bytes.readUInt8(at) & 0x7f);
    while (bytes.readUInt8(at++) & 0x80);
    shared = pathBefore.slice(0, pathBefore.length - dropped);
  }
  const pathEnd = bytes.indexOf(0, at);
  const end = pathBefore === undefined ? start + ((pathEnd - start + 8) & ~7) : pathEnd + 1;
  const flags =
    (bits & ASSUME_UNCHANGED ? 'a' : '') +
    (moreBits & SKIP_WORKTREE ? 's' : '') +
    (moreBits & INTENT_TO_ADD ? 'i' : '');
  return {
    raw: bytes.toString('latin1', start, end),
    path: shared + bytes.toString('latin1', at, pathEnd),
    line: `${mode} ${id} ${(bits >> 12) & 3} ${flags}`,
  };
}
