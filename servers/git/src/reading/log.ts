import { clip, cutNotice, notice, Page } from '@toolyard/kit';
import { flag, onlyIf, rangeOf, timeOf } from '../git/arguments.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { formerNames, isOneFile } from '../history/renames.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { openMatches } from './changed-text.ts';
import { spellNumstat } from './changes.ts';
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

// A NUL, which no message can hold, comes before each commit's own text and after it.
const FULL = '%x00Commit: %H%nAuthor: %aN <%aE>%nDate: %ai%nMessage: %B%x00';
const ONE_LINE = '%x00%h %as %aN: %s%x00';
const NO_COMMITS = 'No commits yet.';

export async function readLog(
  repository: Repository,
  request: LogRequest,
  budget: number,
): Promise<string> {
  const { max_count, revision, oneline, summary, offset = 1 } = request;
  const page = new Page(budget, oneline && !summary ? '\n' : '\n\n');
  const longest = Math.floor(budget / 2);
  let records = 0;
  let commit = '';
  const take = (record: string): boolean => {
    if (records++ % 2 === 1) commit = record.trimEnd();
    else if (records > 2 * offset) {
      const files = record
        .split('\n')
        .filter(Boolean)
        .map((line) => `\n  ${spellNumstat(line)}`);
      const text = commit + files.join('');
      return page.add(
        text.length > longest ? `${clip(text, longest)}… [cut; git_show has all]` : text,
      );
    }
    return true;
  };

  const hidesMatches = Boolean(request.changed_text) && repository.hidesCredentials;
  let unmatched: string;
  try {
    const range = rangeOf(revision || 'HEAD');
    const chosen = await choosePaths(repository, request.paths, historyOf(repository, range));
    unmatched = unmatchedNotice(chosen);
    const count = Math.min(offset - 1 + max_count, 2 ** 31 - 1);
    const { filters, pathspecs } = await selection(repository, request, range, chosen);
    const open =
      hidesMatches &&
      (await openMatches(repository, [...filters, range, '--', ...pathspecs], count));
    const args = [
      'log',
      ...DIFF_FLAGS,
      `--format=${oneline ? ONE_LINE : FULL}`,
      // Not --skip, which loses track of a rename.
      `--max-count=${count}`,
      ...onlyIf(summary, '--numstat'),
      ...filters,
      ...(open ? ['--no-walk=unsorted', '--stdin'] : [range]),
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
  if (page.count === 0) return `No commits match.${unmatched}${repository.shallowNotice}`;
  const onCut = (shown: number): string =>
    cutNotice(`commits ${offset}-${offset + shown - 1}`, `Go on with offset=${offset + shown}.`);
  const reachedTheEnd = page.count < max_count;
  const searched = hidesMatches ? notice('Credential files were not searched.') : '';
  return page.text(onCut, (reachedTheEnd ? repository.shallowNotice : '') + searched + unmatched);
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
): Promise<{ filters: string[]; pathspecs: string[] }> {
  const { start_timestamp: start, end_timestamp: end, author, message, changed_text } = request;
  const filters = [
    ...flag('since', start && timeOf(start, 'start')),
    ...flag('until', end && timeOf(end, 'end')),
    ...flag('author', author),
    ...flag('grep', message),
    ...onlyIf(author || message, '--fixed-strings', '--regexp-ignore-case'),
    ...(changed_text ? ['-S', changed_text.replaceAll('\0', '')] : []),
  ];
  const follows = globs.length === 0 && isOneFile(repository, paths);
  if (follows && filters.length === 0)
    return { filters: ['--follow'], pathspecs: paths.map(literal) };

  // --follow misses a rename whose commit the filters leave out, so the names are looked up first.
  const names = follows ? await formerNames(repository, paths[0] as string, range) : paths;
  return { filters, pathspecs: [...names.map(literal), ...globs] };
}
