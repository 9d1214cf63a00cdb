// Where git takes a revision for something that the caller may not mean, it warns only on stderr.
import { plainName } from '../git/arguments.ts';
import type { Repository } from '../repository/repository.ts';
import { BRANCHES, readRef } from '../state/refs.ts';

type Arguments = Record<string, unknown>;

/** The arguments that take a revision or a range. */
const REVISIONS = [
  'revision',
  'target',
  'source_branch',
  'upstream',
  'base_branch',
  'contains',
  'not_contains',
];

/** As in `main@{last year}`, but not `stash@{1}` or `@{-1}`. */
const AT_A_TIME = /(?:^|\.{2,3})\^?([^:]*?@\{(?!-?\d{1,8}\})[^}]+\})/g;

function revisionsIn(args: Arguments): string[] {
  return REVISIONS.flatMap((key) => (typeof args[key] === 'string' ? args[key] : []));
}

function namesIn(args: Arguments): Set<string> {
  const names = revisionsIn(args)
    .flatMap((range) => range.split(':', 1)[0]?.split(/\.{2,3}/, 2) ?? [])
    .map((revision) => revision.replace(/^\^|([~^]|@\{).*/gs, ''))
    .filter((name) => name !== 'HEAD' && /^[^\0\n]+$/.test(name));
  return new Set(names);
}

export async function ambiguitiesIn(repository: Repository, args: Arguments): Promise<string[]> {
  const remarks: string[] = [];
  for (const name of namesIn(args)) {
    if (!(await readRef(repository, BRANCHES + name))) continue;
    if (await readRef(repository, `refs/tags/${name}`))
      remarks.push(
        `${name} is both a tag and a branch, and here means the tag. The branch is heads/${name}.`,
      );
    else if (await readRef(repository, `refs/remotes/${name}`))
      remarks.push(
        `${name} is both a local and a remote branch, and here means the local one. The other is remotes/${name}.`,
      );
  }
  return remarks;
}

/** For a time before the reflog starts, git takes its oldest entry. */
export async function timesOutOfReach(repository: Repository, args: Arguments): Promise<string[]> {
  const remarks: string[] = [];
  const matches = revisionsIn(args).flatMap((range) => [...range.matchAll(AT_A_TIME)]);
  for (const [, revision = ''] of matches) {
    const { said } = await repository.attempt(['rev-parse', '--verify', plainName(revision)]);
    const start = /only goes back to (.*)/.exec(said)?.[1];
    if (start)
      remarks.push(
        `${revision} is not the commit of that time: this clone's reflog only goes back to ${start}, so that entry was taken. git_log with end_timestamp finds a commit by date.`,
      );
  }
  return remarks;
}

/** For a call that has failed: only a checkout takes `topic` for `origin/topic`. */
export async function remoteOnlyNames(repository: Repository, args: Arguments): Promise<string[]> {
  const remarks: string[] = [];
  for (const name of namesIn(args)) {
    if (name.startsWith('-') || (await repository.idOf(name))) continue;
    const [remote] = await repository
      .read(['for-each-ref', '--count=1', '--format=%(refname:lstrip=2)', `refs/remotes/*/${name}`])
      .catch(() => []);
    if (remote) remarks.push(`There is no local branch ${name}, but there is ${remote}.`);
  }
  return remarks;
}
