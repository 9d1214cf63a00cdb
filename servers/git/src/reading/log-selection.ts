// Which commits a log is of.
import { notice } from '@toolyard/kit';
import { flag, onlyIf, rangeOf, timeOf } from '../git/arguments.ts';
import { commitsSince } from '../git/since.ts';
import { BOTH_SIDES, FOLLOW, formerNames, isOneFile, nameAt } from '../history/renames.ts';
import { literal, type Repository } from '../repository/repository.ts';
import type { LogRequest } from './log.ts';
import {
  ALL_BRANCHES,
  datesNotice,
  NOT_FOLLOWED,
  rebaseNotice,
  SEVERAL_LINES,
} from './log-notices.ts';
import { changesOf, choosePaths, historyOf, INDEX, unmatchedNotice } from './paths.ts';

export interface Selection {
  /** The arguments that say where the history starts. */
  tips: string[];
  filters: string[];
  pathspecs: string[];
  /** Whether one file is followed through its renames. */
  isFollowed: boolean;
  notices: string;
  /** Notices for a log that has no more commits. */
  atTheEnd: string;
  /** Whether the log's own commits show if a file moved into its paths. */
  showsMoves?: boolean;
  /** The same log in strict order, for which git first reads all of history. */
  inOrder?: Selection;
  /** The slower way, which also finds a merged branch's edits under a file's old name. */
  byNames?: () => Promise<Selection>;
}

export async function selectCommits(
  repository: Repository,
  request: LogRequest,
): Promise<Selection> {
  const { revision, start_timestamp: start, end_timestamp: end } = request;
  const isAll = ALL_BRANCHES.includes(revision ?? '');
  const range = isAll ? undefined : rangeOf(revision || 'HEAD');
  const tips = range ? [range] : await allTips(repository);
  const [since, chosen] = await Promise.all([
    commitsSince(repository, start),
    choosePaths(
      repository,
      request.paths,
      range ? historyOf(repository, range) : [INDEX, changesOf('log', BOTH_SIDES, ...tips)],
    ),
  ]);
  const filters = [...since.flags, ...otherFilters(request)];
  const { names, globs, pathspecs, hasFolder } = chosen;
  const common = {
    tips,
    notices: [
      start || end ? datesNotice() : '',
      since.caveat,
      unmatchedNotice(chosen),
      rebaseNotice(repository, revision || 'HEAD'),
      request.changed_text?.includes('\n') ? SEVERAL_LINES : '',
    ].join(''),
    atTheEnd: repository.shallowNotice,
  };
  if (globs.length > 0 || hasFolder || !isOneFile(repository, names)) {
    const isPart = pathspecs.length > 0 && !names.includes('.');
    // Any filter but a start may leave out the move, and keep commits from before it.
    const showsMoves = isPart && filters.length === since.flags.length;
    if (isPart && !showsMoves) common.atTheEnd += NOT_FOLLOWED;
    return {
      ...common,
      filters: [...filters, BOTH_SIDES],
      pathspecs,
      isFollowed: false,
      showsMoves,
    };
  }

  const [today = ''] = names;
  const path = revision && range ? await nameAt(repository, today, range) : today;
  if (path !== today) common.notices += notice(`At that revision the file was ${path}.`);
  const byNames = async (): Promise<Selection> => {
    const former = (await formerNames(repository, path, ...tips)).map(literal);
    const inOrder = [...filters, BOTH_SIDES, '--date-order'];
    return { ...common, filters: inOrder, pathspecs: former, isFollowed: true };
  };
  // --follow misses a rename whose commit the filters leave out, and branches that keep the old name.
  if (filters.length > 0 || isAll) return byNames();
  const followed = { ...common, pathspecs: [literal(path)], isFollowed: true, byNames };
  return { ...followed, filters: ['--follow'], inOrder: { ...followed, filters: FOLLOW } };
}

/** Not git's `--all`, which has stashes and notes too. */
async function allTips(repository: Repository): Promise<string[]> {
  const head = await repository.idOf('HEAD');
  return ['--branches', '--remotes', '--tags', ...(head ? [head] : [])];
}

function otherFilters({ end_timestamp: end, author, message, changed_text }: LogRequest): string[] {
  return [
    ...flag('until', end && timeOf(end, 'end')),
    ...flag('author', author),
    ...flag('grep', message),
    ...onlyIf(author || message, '--fixed-strings', '--regexp-ignore-case'),
    ...pickaxeOf(changed_text),
  ];
}

/** -S only counts the text, so it misses an edit to the rest of a line. -G sees one line at a time. */
export function pickaxeOf(text: string | undefined): string[] {
  if (!text) return [];
  const wanted = text.replaceAll('\0', '');
  if (wanted.includes('\n')) return ['-S', wanted];
  // Without --text, -G skips binary files and those marked -diff, as lock files often are.
  return ['--text', '-G', wanted.replace(/[\\^$.*+?()[{|]/g, '\\$&')];
}
