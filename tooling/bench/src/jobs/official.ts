import { relative } from 'node:path';
import type { Desk } from './job.ts';

/** Finds files by name with the official server, and reads them. It cannot search their text. */
export async function readAll({ call, root }: Desk, pattern: string): Promise<string> {
  const found = await call('official', 'search_files', { path: '.', pattern });
  const paths = found.split('\n').map((path) => relative(root, path));
  return call('official', 'read_multiple_files', { paths });
}

/** The parts of that reply, one for each file, that match. Each starts with its path. */
export const partsWith = (reply: string, pattern: RegExp): string[] =>
  reply.split(/\n---\n(?=\S+\.\w+:\n)/).filter((part) => pattern.test(part));
