import { clip, cutNotice, notice, Page } from '@toolyard/kit';
import { onlyIf } from '../git/arguments.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { joinsTwoNames } from '../history/renames.ts';
import type { Repository } from '../repository/repository.ts';
import { openMatches } from './changed-text.ts';
import { spellNumstat } from './changes.ts';
import { droppedNotice, droppedTextNotice, type Merge } from './dropped-changes.ts';
import { copyNotice, searchNotice } from './log-notices.ts';
import { pickaxeOf, type Selection, selectCommits } from './log-selection.ts';
import { mailmapNotice } from './mailmap.ts';
import { MovesIn } from './moves-in.ts';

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

/** A NUL, which no message can hold, comes before and after each commit. Its first line has its id and parents. */
function formatOf({ oneline, start_timestamp, end_timestamp }: LogRequest): string[] {
  // git filters by the commit date in this machine's zone, so that is then the one to show.
  const [date, zone] = start_timestamp || end_timestamp ? ['%cd', '-local'] : ['%ad', ''];
  const text = oneline
    ? `%h ${date} %aN: %s`
    : `Commit: %H%nAuthor: %aN <%aE>%nDate: ${date}%nMessage: %B`;
  return [`--format=%x00%H %P%n${text}%x00`, `--date=${oneline ? 'short' : 'iso'}${zone}`];
}

export async function readLog(
  repository: Repository,
  request: LogRequest,
  budget: number,
): Promise<string> {
  try {
    return await pageOf(repository, request, await selectCommits(repository, request), budget);
  } catch (error) {
    if (await isUnborn(repository, request.revision)) return NO_COMMITS;
    throw error;
  }
}

async function pageOf(
  repository: Repository,
  request: LogRequest,
  selection: Selection,
  budget: number,
): Promise<string> {
  const { tips, filters, pathspecs, isFollowed, notices, showsMoves, inOrder, byNames } = selection;
  const { max_count, oneline, summary, changed_text, offset = 1 } = request;
  const page = new Page(budget, oneline && !summary ? '\n' : '\n\n');
  const longest = Math.floor(budget / 2);
  const last = Math.min(offset - 1 + max_count, 2 ** 31 - 2);
  const hasPaths = pathspecs.length > 0;
  let [records, seen] = [0, 0];
  let commit = '';
  let copies = '';
  const merges: Merge[] = [];
  const moves = new MovesIn();
  let [isRenamed, isCopied] = [false, false];
  const take = (record: string): boolean => {
    if (records++ % 2 === 1) commit = record.trimEnd();
    if (records === 1 || records % 2 === 0) return true;
    const parentsEnd = commit.indexOf('\n');
    const [id = '', ...parents] = commit.slice(0, parentsEnd).split(' ');
    const isMerge = parents.length > 1;
    if (isMerge) merges.push([id, ...parents]);
    isRenamed ||= /^:[^\t]* R\d+\t/m.test(record);
    isCopied ||= copyNotice(record) !== '';
    if (showsMoves) moves.note(id, record);
    // With -c, git lists every merge. Only one that changed a file itself has a raw line.
    if (hasPaths && isMerge && !/^::/m.test(record)) return true;
    // One commit past the last is read, to know whether there are more.
    if (++seen > last) return false;
    if (isFollowed) copies ||= copyNotice(record);
    if (seen < offset) return true;
    const files = (isMerge ? [] : record.split('\n'))
      .filter((line) => line && !line.startsWith(':'))
      .map((line) => `\n  ${spellNumstat(line)}`);
    const text = commit.slice(parentsEnd + 1) + files.join('');
    const shown = text.length > longest ? `${clip(text, longest)}… [cut; git_show has all]` : text;
    return page.add(shown);
  };

  const open =
    changed_text &&
    (await openMatches(repository, [...filters, ...tips, '--', ...pathspecs], last + 1));
  const args = [
    'log',
    ...DIFF_FLAGS,
    ...formatOf(request),
    // Not --skip, which loses track of a rename.
    ...(hasPaths ? ['-c', '--raw'] : [`--max-count=${last + 1}`]),
    ...onlyIf(!isFollowed && !summary && !open, '--no-renames'),
    ...onlyIf(summary, '--numstat'),
    ...filters,
    ...(open ? ['-c', '--raw', '--no-walk=unsorted', '--stdin'] : tips),
    '--',
    ...pathspecs,
    ...(open && summary ? open.exclusions : []),
  ];
  const input = open ? open.commits.join('\n') : undefined;
  if (input !== '') await repository.stream(args, take, { separator: '\0', input });
  if (
    byNames &&
    merges.length > 0 &&
    (isRenamed ||
      (await joinsTwoNames(
        repository,
        merges.map(([id = '']) => id),
        pathspecs,
      )))
  )
    return pageOf(repository, request, await byNames(), budget);
  // Where history forks, a copy may be read too early, and git then follows its source alone.
  if (inOrder && isCopied && merges.length > 0) return pageOf(repository, request, inOrder, budget);

  const [moved, renamed, dropped] = await Promise.all([
    seen > last ? '' : moves.notice(repository),
    mailmapNotice(repository, request.author, tips, last + 1),
    open
      ? droppedTextNotice(repository, open, tips, pickaxeOf(changed_text))
      : droppedNotice(repository, hasPaths ? merges : [], pathspecs),
  ]);
  const atTheEnd = selection.atTheEnd + moved;
  const shut = changed_text && repository.hidesCredentials;
  const remarks =
    (shut ? notice('Credential files were not searched.') : '') +
    notices +
    copies +
    renamed +
    dropped;
  if (page.count === 0)
    return `No commits match.${remarks}${seen === 0 ? searchNotice(request) : ''}${atTheEnd}`;
  const onCut = (shown: number): string =>
    cutNotice(`commits ${offset}-${offset + shown - 1}`, `Go on with offset=${offset + shown}.`);
  const more = notice(`There are more. Raise max_count, or go on with offset=${last + 1}.`);
  const text = page.text(onCut, (seen > last ? more : atTheEnd) + remarks);
  return page.isCut ? page.text(onCut, remarks) : text;
}

export async function isUnborn(repository: Repository, revision = 'HEAD'): Promise<boolean> {
  if (revision !== 'HEAD' || (await repository.idOf('HEAD'))) return false;
  return (await repository.read(['symbolic-ref', '--quiet', 'HEAD'])).length > 0;
}
