import { plural, ToolError } from '@toolyard/kit';
import { flag, timeOf } from '../git/arguments.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { unquotePath } from '../git/output.ts';
import { isUnborn } from '../reading/log.ts';
import { choosePaths, historyOf, unmatchedNotice } from '../reading/paths.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { formerNames, isOneFile } from './renames.ts';

interface Commit {
  author: string;
  day: string;
  files: string[];
}

const MAX_COMMITS_OF_FILE = 1000;
/** A reformat or an import says nothing about which files belong together. */
const MAX_FILES_IN_COMMIT = 50;
const MAX_AUTHORS = 5;

/** Visits commits, newest first, with the files that each changed. Returns how many there were. */
async function forEachCommit(
  repository: Repository,
  selection: string[],
  visit: (commit: Commit) => void,
): Promise<number> {
  const args = [
    'log',
    ...DIFF_FLAGS,
    '--no-merges',
    '--no-renames',
    '--name-only',
    '--format=%x00%as %aN <%aE>',
    ...selection,
  ];
  let count = 0;
  const take = (record: string): boolean => {
    const [header, ...files] = record.split('\n').filter(Boolean);
    if (!header) return true;
    visit({ day: header.slice(0, 10), author: header.slice(11), files: files.map(unquotePath) });
    return ++count > 0;
  };
  await repository.stream(args, take, { separator: '\0' });
  return count;
}

class Counts {
  readonly #counts = new Map<string, number>();

  add(name: string): void {
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
  }

  /** On a tie, the one seen first, and so the more recent. */
  top(count: number): [string, number][] {
    return [...this.#counts].sort((a, b) => b[1] - a[1]).slice(0, count);
  }
}

/** The files that change together with one, and the people who have changed it most. */
export async function related(
  repository: Repository,
  path: string,
  maxCount: number,
): Promise<string> {
  if (await isUnborn(repository)) return 'No commits yet.';
  const names = isOneFile(repository, [path])
    ? await formerNames(repository, path, 'HEAD')
    : [path];
  const isOwn = (file: string): boolean =>
    names.some((name) => file === name || file.startsWith(`${name}/`));
  const [partners, authors] = [new Counts(), new Counts()];
  const lastDays = new Map<string, string>();
  const selection = [
    '--full-diff',
    `--max-count=${MAX_COMMITS_OF_FILE}`,
    'HEAD',
    '--',
    ...names.map(literal),
  ];
  const total = await forEachCommit(repository, selection, ({ author, day, files }) => {
    authors.add(author);
    if (!lastDays.has(author)) lastDays.set(author, day);
    if (files.length > MAX_FILES_IN_COMMIT) return;
    for (const file of files) if (!isOwn(file)) partners.add(file);
  });
  if (total === 0) throw new ToolError(`No commit has changed ${path}.`);

  const together = partners
    .top(maxCount)
    .map(([file, count]) => `${count} (${Math.round((100 * count) / total)}%) ${file}`);
  const lines = [
    `From ${total === MAX_COMMITS_OF_FILE ? 'the last ' : ''}${plural(total, 'commit')} of ${names.join(', formerly ')}.`,
    `\nChanged together (commits of over ${MAX_FILES_IN_COMMIT} files not counted):`,
    ...(together.length > 0 ? together : ['nothing']),
    '\nChanged most by:',
    ...authors
      .top(MAX_AUTHORS)
      .map(([author, count]) => `${count} ${author}, last on ${lastDays.get(author)}`),
  ];
  return lines.join('\n') + repository.shallowNotice;
}

interface HotspotsRequest {
  paths?: string[] | undefined;
  since?: string | undefined;
  max_count: number;
  max_commits: number;
}

export async function hotspots(
  repository: Repository,
  { paths, since, max_count, max_commits }: HotspotsRequest,
): Promise<string> {
  if (await isUnborn(repository)) return 'No commits match.';
  const chosen = await choosePaths(repository, paths, historyOf(repository, 'HEAD'));
  const counts = new Counts();
  const selection = [
    `--max-count=${max_commits}`,
    ...flag('since', since && timeOf(since, 'start')),
    'HEAD',
    '--',
    ...chosen.pathspecs,
  ];
  const total = await forEachCommit(repository, selection, ({ files }) => {
    for (const file of files) counts.add(file);
  });
  if (total === 0) return `No commits match.${unmatchedNotice(chosen)}`;
  const heading = `Commits per file, in ${total === max_commits ? 'the last ' : ''}${plural(total, 'commit')}:`;
  return (
    [heading, ...counts.top(max_count).map(([file, count]) => `${count} ${file}`)].join('\n') +
    repository.shallowNotice +
    unmatchedNotice(chosen)
  );
}
