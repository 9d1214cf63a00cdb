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

/** What git says of conflicts that are not about lines of text. */
const UNMARKED = /^CONFLICT \((?!content|add\/add).*|Cannot merge binary files.*/gm;
const CHOOSE_A_SIDE =
  'Markers do not show these, and git_add takes each file as it is, so decide on them first:';
/** git still calls such a file conflicted, though it has no markers. */
const REPLAYED = /^Resolved '.*' using previous resolution/gm;
const CHECK_REPLAYED = 'rerere has filled these in as they were once resolved, so check them:';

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
  if (conflicts.length > 0) {
    const unmarked = said.match(UNMARKED) ?? [];
    const replayed = said.match(REPLAYED) ?? [];
    const lines = [
      ...conflicts,
      ...(unmarked.length > 0 ? [CHOOSE_A_SIDE, ...unmarked] : []),
      ...(replayed.length > 0 ? [CHECK_REPLAYED, ...replayed] : []),
    ];
    throw new Stopped(`Conflicts in:\n${lines.join('\n')}`, { hint: howToResolve });
  }
  // git also stops with no file unmerged: where rerere has staged a resolution, or a folder's rename is unclear.
  const reasons = said.match(/^(CONFLICT |Staged .* using previous resolution).*/gm);
  if (reasons) {
    const heading = 'Conflicts in: no single file. Check what is staged.';
    throw new Stopped([heading, ...reasons].join('\n'), { hint: howToResolve });
  }
  throw failureOf(said || 'git failed, and a hook may be why.');
}
