import { textOf } from '../git/bytes.ts';
import { failureOf } from '../git/output.ts';
import type { Outcome, Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { isConflicted } from '../state/index-format.ts';
import { Stopped } from '../steps/writer.ts';

export const THEN_COMMIT =
  'Resolve them, git_add and git_commit, which needs no message; or call git_abort.';

/** Conflicts with no operation under way come from a stash, and there is nothing to abort. */
export const AFTER_STASH =
  'Resolve them and git_add. If git_stash brought them, git_undo takes that back.';

export async function conflictedPaths(repository: Repository): Promise<string[]> {
  const { entries } = await readIndex(repository);
  return [...entries].filter(([, entry]) => isConflicted(entry)).map(([path]) => path);
}

/** Throws `Stopped` if git stopped at conflicts, and a plain error for any other failure. */
export async function refuseFailure(
  repository: Repository,
  { succeeded, said }: Outcome,
  howToResolve: string,
): Promise<void> {
  if (succeeded) return;
  const conflicts = (await conflictedPaths(repository)).map(textOf);
  if (conflicts.length > 0)
    throw new Stopped(`Conflicts in:\n${conflicts.join('\n')}`, { hint: howToResolve });
  // rerere has staged the resolution that it remembers, and git stops all the same.
  if (/^(CONFLICT |Staged .* using previous resolution)/m.test(said))
    throw new Stopped(said, { hint: howToResolve });
  throw failureOf(said || 'git failed, and a hook may be why.');
}
