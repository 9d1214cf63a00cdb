import { sep } from 'node:path';
import { excerpt } from '@toolyard/kit';

/** One line of the result, and the file that it is from. */
export interface Row {
  path: string;
  text: string;
}

/** Reads `PATH\0COUNT`, `PATH\0LINE:COLUMN:match` or `PATH\0LINE-context`. */
export function parseRow(line: string): Row | undefined {
  const divide = line.indexOf('\0');
  if (divide === -1) return undefined; // A remark, such as that a file is binary.
  const path = line.slice(0, divide);
  const rest = line.slice(divide + 1, line.endsWith('\r') ? -1 : undefined);
  const [prefix, number, column] = /^(\d+)(?::(\d+):|-)/.exec(rest) ?? [];
  if (!prefix) return { path, text: rest };
  const shown = excerpt(rest.slice(prefix.length), Number(column ?? 1) - 1);
  return { path, text: `${number}${column ? ':' : '-'}${shown}` };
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
