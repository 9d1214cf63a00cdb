// What a log's filters mean, where a reader could take its answer for more than it is.
import { notice } from '@toolyard/kit';
import type { LogRequest } from './log.ts';

export const NOT_FOLLOWED: string = notice(
  'Commits from before a file moved into these paths are not listed. One file alone is followed.',
);

export function datesNotice(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return notice(
    `These are commit dates, which a rebase or an amend renews. Days are in the time zone ${timeZone}, so one may differ from the day that the commit shows elsewhere.`,
  );
}

/** For a search that has found nothing. */
export function searchNotice({ revision, author, message, changed_text }: LogRequest): string {
  const texts = [author, message, changed_text].join('');
  if (!texts) return '';
  const limits = [
    !revision && 'Only the current branch was searched. Give another as revision.',
    /[|\\^$*]/.test(texts) && 'The filters are plain text, not regexes.',
    changed_text && 'Case matters in changed_text.',
  ].filter(Boolean);
  return limits.length > 0 ? notice(limits.join(' ')) : '';
}
