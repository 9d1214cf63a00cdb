import { readFileSync } from 'node:fs';
import { errorCode } from '@toolyard/host';

/** One part of a repository's state, such as its refs: a value for each name that exists. */
export type Values = Map<string, string>;

/** `null` means that the name does not exist. */
export type Change = [name: string, before: string | null, after: string | null];

export function changesBetween(before: Values, after: Values): Change[] {
  const changes: Change[] = [];
  if (before === after) return changes;
  for (const [name, value] of before) {
    if (after.get(name) !== value) changes.push([name, value, after.get(name) ?? null]);
  }
  for (const [name, value] of after) {
    if (!before.has(name)) changes.push([name, null, value]);
  }
  return changes;
}

export function namesOf(changes: Change[]): string[] {
  return changes.map(([name]) => name);
}

/** The content of a file, if there is a file at that path. */
export function contentOf(path: string | Buffer): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'].includes(errorCode(error) ?? '')) return;
    throw error;
  }
}

/** The folders above a path in a repository, outermost first. */
export function foldersOf(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
    folders.push(path.slice(0, end));
  return folders;
}
