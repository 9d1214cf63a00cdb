// What a log's filters mean, where a reader could take its answer for more than it is.
import { notice } from '@toolyard/kit';
import type { Repository } from '../repository/repository.ts';
import { rebasedBranch } from '../state/operation.ts';
import { BRANCHES } from '../state/refs.ts';
import type { LogRequest } from './log.ts';

export const NOT_FOLLOWED: string = notice(
  'If a file moved into these paths, its commits from before are not listed. One file alone is followed, and summary shows its old name.',
);

export const SEVERAL_LINES: string = notice(
  'Text of several lines is found only where all of it appeared or disappeared, with the same indents and line ends. One line of it finds every edit.',
);

/** Revisions that mean every branch. No ref can have these names. */
export const ALL_BRANCHES: string[] = ['*', '--all'];

/** Until a rebase ends, HEAD is not the branch. */
export function rebaseNotice({ layout }: Repository, range = ''): string {
  if (!/(^|\.\.)HEAD\b|\.\.$/.test(range)) return '';
  const ref = rebasedBranch(layout);
  if (!ref) return '';
  return notice(
    `A rebase is under way, so HEAD lacks the commits that are still to be copied. ${ref.slice(BRANCHES.length)} has them.`,
  );
}

export function datesNotice(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return notice(
    `These are commit dates, which a rebase or an amend renews. Days are in the time zone ${timeZone}, so one may differ from the day that the commit shows elsewhere.`,
  );
}

/** `git log --follow` goes on into the file that one was copied from. Takes a commit's raw lines. */
export function copyNotice(changes: string): string {
  const [, from, to] = /^:[^\t]* C\d+\t(.*)\t(.*)$/m.exec(changes) ?? [];
  if (!from) return '';
  return notice(`${to} began as a copy of ${from}. Commits from before that are those of ${from}.`);
}

/** For a search that has found nothing. */
export function searchNotice(request: LogRequest): string {
  const { revision, paths, author, message, changed_text } = request;
  const texts = [author, message, changed_text].join('');
  const isFiltered = texts || request.start_timestamp || request.end_timestamp;
  const limits = [
    (revision || 'HEAD') === 'HEAD' &&
      'Only the current branch was searched. revision "*" searches all branches.',
    /[|\\^$*]/.test(texts) && 'The filters are plain text, not regexes.',
    ALL_BRANCHES.includes(revision ?? '') && 'Stashes were not searched.',
    changed_text && 'Case matters in changed_text, and only UTF-8 is read.',
    paths?.length && !isFiltered && 'If a rename is not committed yet, give the old name.',
  ].filter(Boolean);
  return limits.length > 0 ? notice(limits.join(' ')) : '';
}
