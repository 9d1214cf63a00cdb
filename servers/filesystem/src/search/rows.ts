import { sep } from 'node:path';
import { pathOfBytes } from '@toolyard/host';
import { excerpt } from '@toolyard/kit';

/** One line of the result, and the file that it is from. */
export interface Row {
  path: string;
  /** Absent where the file matches, but ripgrep holds its lines back because of a NUL byte. */
  text?: string;
}

const HELD_BACK = /: binary file matches \(found "\\0" byte around offset \d+\)\r?$/;
const NOT_ASCII = /[\x80-\xff]/;

/**
 * Reads `PATH\0COUNT`, `PATH\0LINE:COLUMN:match` or `PATH\0LINE-context`, given with one character
 * for each byte. A name may hold line ends, so a row can take several lines.
 */
export function rowReader(): (line: string) => Row | undefined {
  let unfinished = '';
  let last = { bytes: '', path: '' };
  return (line) => {
    const divide = line.includes('\0') ? line.indexOf('\0') : line.search(HELD_BACK);
    if (divide === -1) {
      unfinished += `${line}\n`;
      return undefined;
    }
    const bytes = unfinished + line.slice(0, divide);
    unfinished = '';
    if (bytes !== last.bytes) last = { bytes, path: pathOfBytes(Buffer.from(bytes, 'latin1')) };
    const { path } = last;
    if (line[divide] !== '\0') return { path };
    return { path, text: textOf(line.slice(divide + 1, line.endsWith('\r') ? -1 : undefined)) };
  };
}

function textOf(bytes: string): string {
  const text = NOT_ASCII.test(bytes) ? Buffer.from(bytes, 'latin1').toString() : bytes;
  const [prefix, number, column] = /^(\d+)(?::(\d+):|-)/.exec(text) ?? [];
  if (!prefix) return text;
  const shown = excerpt(text.slice(prefix.length), Number(column ?? 1) - 1);
  return `${number}${column ? ':' : '-'}${shown.replace(/\0+/g, '␀')}`;
}

/** The order of ripgrep's `--sort=path`: name by name, in code points. Rows of a file keep theirs. */
export function inPathOrder(rows: Row[]): Row[] {
  const keys = new Map<string, Buffer>();
  for (const { path } of rows) {
    if (!keys.has(path)) keys.set(path, Buffer.from(path.replaceAll(sep, '\0')));
  }
  const keyOf = ({ path }: Row): Buffer => keys.get(path) as Buffer;
  return rows.sort((a, b) => (a.path === b.path ? 0 : Buffer.compare(keyOf(a), keyOf(b))));
}
