import { join } from 'node:path';
import { statsOf } from '@toolyard/host';
import { DIFF_FLAGS } from '../git/environment.ts';
import { literal, type Repository } from '../repository/repository.ts';

/** git can follow only a single file. For a folder, it would drop the merges and gain nothing. */
export function isOneFile({ layout }: Repository, paths: string[]): boolean {
  const [path] = paths;
  return (
    paths.length === 1 && path !== '.' && !statsOf(join(layout.root, path as string))?.isDirectory()
  );
}

/** A file's name, and those that it had before. */
export async function formerNames(
  repository: Repository,
  path: string,
  range: string,
): Promise<string[]> {
  const args = [
    'log',
    ...DIFF_FLAGS,
    '--follow',
    '--diff-filter=R',
    '--name-status',
    '-z',
    '--format=',
    range,
    '--',
    literal(path),
  ];
  // Each rename is three records: R and its likeness, the old name and the new.
  const records = await repository.read(args, { separator: '\0' });
  return [...new Set([path, ...records.filter((_, at) => at % 3 === 1)])];
}
