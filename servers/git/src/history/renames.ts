import { join } from 'node:path';
import { statsOf } from '@toolyard/host';
import { DIFF_FLAGS } from '../git/environment.ts';
import { literal, type Repository } from '../repository/repository.ts';

/** Without the order, a commit with a tied or skewed date is read before its rename, and missed. */
export const FOLLOW: string[] = ['--follow', '--date-order'];

/** Otherwise git skips a merged branch whose changes to the paths the merge did not keep. */
export const BOTH_SIDES = '--full-history';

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
  ...tips: string[]
): Promise<string[]> {
  const renames = await renamesIn(repository, ['log', ...FOLLOW, ...tips], [literal(path)]);
  return [...new Set([path, ...renames.map(([from]) => from)])];
}

/** Whether one of these merges changed a file that a parent did not have under its name. */
export async function joinsTwoNames(
  repository: Repository,
  merges: string[],
  pathspecs: string[],
): Promise<boolean> {
  const args = ['diff-tree', '--stdin', '-r', '-c', '--raw', '--no-renames', '--', ...pathspecs];
  const lines = await repository.read(args, { input: `${merges.join('\n')}\n` });
  return lines.some((line) => /^::[^\t]* [A-Z]*A[A-Z]*\t/.test(line));
}

/** The name that a file of today had at the end of a range. */
export async function nameAt(repository: Repository, path: string, range: string): Promise<string> {
  const commit = range.split(/\.{2,3}/).at(-1);
  const isThere = (name: string): Promise<unknown> => repository.idOf(`${commit}:${name}`);
  if ((await isThere(path)) || !(await repository.idOf(`HEAD:${path}`))) return path;
  for (const name of await formerNames(repository, path, `${commit}..HEAD`))
    if (await isThere(name)) return name;
  return path;
}

/** The old and new name of each file that a `log`, `show` or `diff` finds renamed. */
export async function renamesIn(
  repository: Repository,
  command: string[],
  pathspecs: string[] = [],
  input?: string,
): Promise<[from: string, to: string][]> {
  const args = [...command, ...DIFF_FLAGS, '--diff-filter=R', '--name-status', '-z', '--format='];
  const records = await repository
    .read([...args, '--', ...pathspecs], { separator: '\0', input })
    .catch((error) => {
      // A partial clone may lack the content to compare, but identical files need none.
      if (!/promisor/.test(String(error))) throw error;
      return repository.read([...args, '-M100%', '--', ...pathspecs], { separator: '\0', input });
    });
  // Each rename is three records: R and its likeness, the old name and the new.
  return records.flatMap((to, at) => (at % 3 === 2 ? [[records[at - 1] as string, to]] : []));
}
