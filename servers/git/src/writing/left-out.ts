import { notice } from '@toolyard/kit';
import { listRawPaths, RAW_NAMES, rawOf, textOf } from '../git/bytes.ts';
import { excluding } from '../git/globs.ts';
import { entryOnDisk } from '../reading/disk.ts';
import type { Outcome, Repository } from '../repository/repository.ts';

/** A command line has room for only so many, and `ls-files` cannot read them from stdin. */
const PATHSPECS_PER_COMMAND = 100;

/** The raw names of the files that differ from the index, with or without the untracked ones. */
export function unstagedFiles(
  repository: Repository,
  pathspecs: string[],
  withUntracked = true,
): Promise<string[]> {
  const others = withUntracked ? ['--others', '--exclude-standard'] : [];
  return namesFrom(repository, ['ls-files', '--modified', ...others], pathspecs);
}

/** The raw names that a command lists for any number of pathspecs. */
export async function namesFrom(
  repository: Repository,
  command: string[],
  pathspecs: string[],
): Promise<string[]> {
  const args = [...command, '-z', '--'];
  const names = new Set<string>();
  for (let at = 0; at < pathspecs.length; at += PATHSPECS_PER_COMMAND) {
    const some = pathspecs.slice(at, at + PATHSPECS_PER_COMMAND);
    // The slash marks a repository inside this one.
    for (const name of await repository.read([...args, ...some], RAW_NAMES))
      names.add(name.replace(/\/$/, ''));
  }
  return [...names];
}

/** One that was deleted has no content to leak, so it does not count. */
export function isCredentialFile(repository: Repository, name: string): boolean {
  return repository.isShut(textOf(name)) && entryOnDisk(repository, name) !== undefined;
}

/** Runs `add` or `stash push` on all that the pathspecs match, except the files with these raw names. */
export function writeWithout(
  repository: Repository,
  command: string[],
  pathspecs: string[],
  names: string[],
): Promise<Outcome> {
  return repository.write([...command, '--pathspec-from-file=-', '--pathspec-file-nul'], {
    input: Buffer.from([...pathspecs.map(rawOf), ...names.map(excluding)].join('\0'), 'latin1'),
  });
}

export function leftOutNotice(names: string[]): string {
  if (names.length === 0) return '';
  return notice(
    `Left out as credentials: ${listRawPaths(names)}. The server flag --allow-credentials lets them in.`,
  );
}
