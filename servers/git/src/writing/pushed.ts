import type { Repository } from '../repository/repository.ts';

/** For a change that has taken the commits of a range off the branch. */
export async function pushedRemarks(repository: Repository, range: string): Promise<string[]> {
  const steady = repository.uncancellable();
  const [[all], [unpushed]] = await Promise.all([
    steady.read(['rev-list', '--count', range, '--']),
    steady.read(['rev-list', '--count', range, '--not', '--remotes', '--']),
  ]);
  if (all === unpushed) return [];
  return [
    'This rewrote history that a remote has, and git_push never forces. If that was not meant, call git_undo.',
  ];
}
