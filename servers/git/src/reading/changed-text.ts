// Which commits add or remove some text would tell whether a guess is in a credential file.
import { DIFF_FLAGS } from '../git/environment.ts';
import type { Repository } from '../repository/repository.ts';

export interface OpenMatches {
  commits: string[];
  /** The files in which they match. */
  files: string[];
  /** Pathspecs for the credential files that match in those commits too. */
  exclusions: string[];
}

/** The first commits that a search of changes finds in a file that may be shown, merges included. */
export async function openMatches(
  repository: Repository,
  selection: string[],
  count: number,
): Promise<OpenMatches> {
  const commits = new Set<string>();
  const shut = new Set<string>();
  const files = new Set<string>();
  let commit = '';
  let paths: string[] = [];
  let expected = 0;
  const take = (record: string): boolean => {
    if (paths.length < expected) {
      if (paths.push(record) < expected) return true;
      const hidden = paths.filter((path) => repository.isShut(path));
      if (hidden.length === 0) commits.add(commit);
      if (hidden.length === 0) for (const path of paths) files.add(path);
      for (const path of hidden) shut.add(path);
    } else if (record.trimStart().startsWith(':')) {
      // A rename or a copy has two paths. A merge has a colon and a path for each parent, then its own.
      const parents = record.trimStart().lastIndexOf(':') + 1;
      [paths, expected] = [[], parents > 1 || / [RC]\d*$/.test(record) ? parents + 1 : 1];
    } else if (record.trim()) {
      commit = record.trim();
      return commits.size < count;
    }
    return true;
  };
  const args = [
    'log',
    ...DIFF_FLAGS,
    '--format=%H',
    '--raw',
    '-z',
    '-c',
    '--combined-all-paths',
    ...selection,
  ];
  await repository.stream(args, take, { separator: '\0' });
  return { commits: [...commits], files: [...files], exclusions: [...shut].map(exclusionOf) };
}

/** An argument cannot hold bytes that are not UTF-8, so a wildcard stands for them. */
function exclusionOf(path: string): string {
  return `:(exclude,glob)${path.replace(/[\\*?[]/g, '\\$&').replace(/\ufffd+/g, '*')}`;
}
