import { clip, cutNotice, notice, Page } from '@toolyard/kit';
import { flag, onlyIf, rangeOf, timeOf } from '../git/arguments.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { FOLLOW, formerNames, isOneFile, nameAt } from '../history/renames.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { openMatches } from './changed-text.ts';
import { spellNumstat } from './changes.ts';
import { datesNotice, NOT_FOLLOWED, searchNotice } from './log-notices.ts';
import { type ChosenPaths, choosePaths, historyOf, unmatchedNotice } from './paths.ts';

export interface LogRequest {
  max_count: number;
  revision?: string | undefined;
  paths?: string[] | undefined;
  start_timestamp?: string | undefined;
  end_timestamp?: string | undefined;
  author?: string | undefined;
  message?: string | undefined;
  changed_text?: string | undefined;
  oneline?: boolean | undefined;
  summary?: boolean | undefined;
  offset?: number | undefined;
}

const NO_COMMITS = 'No commits yet.';
/** Otherwise git skips a merged branch whose changes to the paths the merge did not keep. */
const BOTH_SIDES = '--full-history';

/** A NUL, which no message can hold, comes before and after each commit. Its first line has the parents. */
function formatOf({ oneline, start_timestamp, end_timestamp }: LogRequest): string[] {
  // git filters by the commit date in this machine's zone, so that is then the one to show.
  const [date, zone] = start_timestamp || end_timestamp ? ['%cd', '-local'] : ['%ad', ''];
  const text = oneline
    ? `%h ${date} %aN: %s`
    : `Commit: %H%nAuthor: %aN <%aE>%nDate: ${date}%nMessage: %B`;
  return [`--format=%x00%p%n${text}%x00`, `--date=${oneline ? 'short' : 'iso'}${zone}`];
}

export async function readLog(
  repository: Repository,
  request: LogRequest,
  budget: number,
): Promise<string> {
  const { max_count, revision, oneline, summary, offset = 1 } = request;
  const page = new Page(budget, oneline && !summary ? '\n' : '\n\n');
  const longest = Math.floor(budget / 2);
  const count = Math.min(offset - 1 + max_count, 2 ** 31 - 1);
  let [records, seen] = [0, 0];
  let commit = '';
  let follows = false;
  const take = (record: string): boolean => {
    if (records++ % 2 === 1) commit = record.trimEnd();
    if (records === 1 || records % 2 === 0) return true;
    const parentsEnd = commit.indexOf('\n');
    const isMerge = commit.slice(0, parentsEnd).includes(' ');
    // With -c, git lists every merge. Only one that changed the file has a raw line.
    if (follows && isMerge && !/^::/m.test(record)) return true;
    if (++seen < offset) return true;
    const files = (isMerge ? [] : record.split('\n'))
      .filter((line) => line && !line.startsWith(':'))
      .map((line) => `\n  ${spellNumstat(line)}`);
    const text = commit.slice(parentsEnd + 1) + files.join('');
    const shown = text.length > longest ? `${clip(text, longest)}… [cut; git_show has all]` : text;
    return page.add(shown) && seen < count;
  };

  let notices = request.start_timestamp || request.end_timestamp ? datesNotice() : '';
  let atTheEnd = repository.shallowNotice;
  try {
    const range = rangeOf(revision || 'HEAD');
    const chosen = await choosePaths(repository, request.paths, historyOf(repository, range));
    const { filters, pathspecs, renamed, isFollowed } = await selection(
      repository,
      request,
      range,
      chosen,
    );
    notices += renamed + unmatchedNotice(chosen);
    follows = isFollowed;
    if (!follows && chosen.names.length > 1) atTheEnd += NOT_FOLLOWED;
    const open =
      request.changed_text &&
      (await openMatches(repository, [...filters, range, '--', ...pathspecs], count));
    const args = [
      'log',
      ...DIFF_FLAGS,
      ...formatOf(request),
      // Not --skip, which loses track of a rename.
      ...(follows ? ['-c', '--raw'] : [`--max-count=${count}`]),
      ...onlyIf(summary, '--numstat'),
      ...filters,
      ...(open ? ['-c', '--raw', '--no-walk=unsorted', '--stdin'] : [range]),
      '--',
      ...pathspecs,
      ...(open && summary ? open.exclusions : []),
    ];
    const input = open ? open.commits.join('\n') : undefined;
    if (input !== '') await repository.stream(args, take, { separator: '\0', input });
  } catch (error) {
    if (await isUnborn(repository, revision)) return NO_COMMITS;
    throw error;
  }
  if (request.changed_text && repository.hidesCredentials)
    notices = notice('Credential files were not searched.') + notices;
  if (page.count === 0)
    return `No commits match.${notices}${seen === 0 ? searchNotice(request) : ''}${atTheEnd}`;
  const onCut = (shown: number): string =>
    cutNotice(`commits ${offset}-${offset + shown - 1}`, `Go on with offset=${offset + shown}.`);
  const reachedTheEnd = page.count < max_count;
  return page.text(onCut, (reachedTheEnd ? atTheEnd : '') + notices);
}

export async function isUnborn(repository: Repository, revision = 'HEAD'): Promise<boolean> {
  if (revision !== 'HEAD' || (await repository.idOf('HEAD'))) return false;
  return (await repository.read(['symbolic-ref', '--quiet', 'HEAD'])).length > 0;
}

/** The arguments that choose commits. */
async function selection(
  repository: Repository,
  request: LogRequest,
  range: string,
  { names: paths, globs }: ChosenPaths,
): Promise<{ filters: string[]; pathspecs: string[]; renamed: string; isFollowed: boolean }> {
  const { start_timestamp: start, end_timestamp: end, author, message, changed_text } = request;
  const filters = [
    ...flag('since', start && timeOf(start, 'start')),
    ...flag('until', end && timeOf(end, 'end')),
    ...flag('author', author),
    ...flag('grep', message),
    ...onlyIf(author || message, '--fixed-strings', '--regexp-ignore-case'),
    ...(changed_text ? ['-S', changed_text.replaceAll('\0', '')] : []),
  ];
  if (globs.length > 0 || !isOneFile(repository, paths)) {
    const pathspecs = [...paths.map(literal), ...globs];
    if (changed_text) filters.push(BOTH_SIDES);
    return { filters, pathspecs, renamed: '', isFollowed: false };
  }

  const [today = ''] = paths;
  const path = request.revision ? await nameAt(repository, today, range) : today;
  const renamed = path === today ? '' : notice(`At that revision the file was ${path}.`);
  if (filters.length === 0)
    return { filters: FOLLOW, pathspecs: [literal(path)], renamed, isFollowed: true };
  // --follow misses a rename whose commit the filters leave out, so the names are looked up first.
  const pathspecs = (await formerNames(repository, path, range)).map(literal);
  return { filters: [...filters, BOTH_SIDES], pathspecs, renamed, isFollowed: true };
}
