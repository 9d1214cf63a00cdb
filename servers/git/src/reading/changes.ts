import { cutNotice, Page, Pager, plural } from '@toolyard/kit';
import { DIFF_FLAGS } from '../git/environment.ts';
import type { Repository } from '../repository/repository.ts';
import {
  CONFLICTS_ROOM,
  conflictsNotice,
  halfRenamesNotice,
  UNTRACKED_ROOM,
  untrackedNotice,
} from './omissions.ts';
import { readPatch } from './patch.ts';
import { changesOf, choosePaths, INDEX, treesOf, unmatchedNotice } from './paths.ts';

export interface ChangesRequest {
  context_lines?: number | undefined;
  paths?: string[] | undefined;
  summary?: boolean | undefined;
  offset?: number | undefined;
}

const NUMSTAT = /^(\d+|-)\t(\d+|-)\t(.*)$/;

/** The output of `git diff` or `git show`, as a patch or as a line per file. */
export async function readChanges(
  repository: Repository,
  [command, ...rest]: [string, ...string[]],
  { context_lines = 3, paths, summary, offset }: ChangesRequest,
  wholeBudget: number,
): Promise<string> {
  const ranges = rest.filter((argument) => argument.endsWith('^{commit}')).slice(-1);
  const isOfCommits = command === 'show' || ranges.some((range) => range.includes('..'));
  const isOfWorkingTree = !isOfCommits && !rest.includes('--cached');
  const chosen = await choosePaths(repository, paths, [
    ...(isOfCommits ? [] : [INDEX]),
    command === 'show' ? changesOf(command, '-m', ...ranges) : changesOf(command, ...rest),
    ...ranges.flatMap((range) => treesOf(repository, range)),
  ]);
  const notices = await Promise.all([
    unmatchedNotice(chosen, isOfCommits ? ' at that revision' : ''),
    halfRenamesNotice(
      repository,
      [command, ...(command === 'show' ? ['--no-merges', ...ranges] : rest)],
      chosen.pathspecs,
    ),
  ]).then((all) => all.join(''));
  const budget = wholeBudget - notices.length - (isOfWorkingTree ? UNTRACKED_ROOM : 0);
  const argsFor = (form: string): string[] => [
    command,
    ...DIFF_FLAGS,
    ...rest,
    form,
    '--',
    ...chosen.pathspecs,
  ];
  const summarise = async (wholeRoom: number): Promise<string> => {
    const room = wholeRoom - (isOfCommits ? 0 : CONFLICTS_ROOM);
    const text = summary
      ? await fullSummary(repository, argsFor('--numstat'), offset, room)
      : await briefSummary(repository, argsFor('--numstat'), room);
    return isOfCommits ? text : text + (await conflictsNotice(repository, text));
  };
  const changes = summary
    ? summarise(budget)
    : readPatch(repository, {
        args: argsFor(`--unified=${context_lines}`),
        summarise,
        offset,
        budget,
      });
  const untracked = isOfWorkingTree ? untrackedNotice(repository, chosen.pathspecs) : '';
  return (await Promise.all([changes, notices, untracked])).join('');
}

/** A line of `--numstat` as `path +3 -1`. */
export function spellNumstat(line: string): string {
  const [, added, removed, path] = NUMSTAT.exec(line) ?? [];
  if (path === undefined) return line;
  return added === '-' ? `${path} (binary)` : `${path} +${added} -${removed}`;
}

/** Passes on every line, and returns the totals. */
async function tally(
  repository: Repository,
  args: string[],
  take: (line: string, isFile: boolean) => void,
): Promise<string> {
  let [commits, files, added, removed] = [0, 0, 0, 0];
  await repository.stream(args, (line) => {
    const counts = NUMSTAT.exec(line);
    if (counts) files++;
    if (line.startsWith('commit ')) commits++;
    added += Number(counts?.[1]) || 0;
    removed += Number(counts?.[2]) || 0;
    take(spellNumstat(line), counts !== null);
    return true;
  });
  // A sum would count a file for each commit, and again for the merge.
  if (commits > 1) return `${commits} commits; git_diff adds them up`;
  return `${plural(files, 'file')} changed, +${added} -${removed}`;
}

async function fullSummary(
  repository: Repository,
  args: string[],
  offset: number | undefined,
  budget: number,
): Promise<string> {
  const pager = new Pager({ budget, offset, unit: 'lines' });
  const totals = await tally(repository, args, (line) => pager.add(line));
  return pager.text({ footer: `\n${totals}` }).trimStart();
}

async function briefSummary(
  repository: Repository,
  args: string[],
  budget: number,
): Promise<string> {
  const page = new Page(budget - 50);
  const totals = await tally(repository, args, (line, isFile) => isFile && page.add(line));
  return `${totals}\n${page.text((shown) => cutNotice(plural(shown, 'file'), 'summary=true lists all.'))}`;
}
