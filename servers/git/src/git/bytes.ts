import { sep } from 'node:path';

// To git a file name is bytes, which need not be UTF-8. A "raw" name is a string with one character
// for each byte, as git's output gives it with `RAW_NAMES`.

/** For a command with `-z` whose input or output is file names. */
export const RAW_NAMES = { encoding: 'latin1', separator: '\0' } as const;

const MAX_NAMED = 20;

export function rawOf(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** For showing and judging a name. Bytes that are not UTF-8 are lost, so never pass it back to git. */
export function textOf(raw: string): string {
  return Buffer.from(raw, 'latin1').toString();
}

/** The path that `node:fs` needs for a raw name in a working tree. */
export function diskPathOf(root: string, raw: string): Buffer {
  return Buffer.from(rawOf(root + sep) + raw, 'latin1');
}

export function listPaths(paths: string[]): string {
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '';
  return paths.slice(0, MAX_NAMED).join(', ') + more;
}

export function listRawPaths(raw: string[]): string {
  return listPaths(raw.map(textOf));
}
