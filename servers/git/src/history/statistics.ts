import { notice, plural, ToolError } from '@toolyard/kit';
import { DIFF_FLAGS } from '../git/environment.ts';
import { unquotePath } from '../git/output.ts';
import { commitsSince } from '../git/since.ts';
import { isUnborn } from '../reading/log.ts';
import { choosePaths, historyOf, unmatchedNotice } from '../reading/paths.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { FileCounts } from './file-counts.ts';
import { BOTH_SIDES, formerNames, isOneFile } from './renames.ts';

interface Commit {
  author: string;
  day: string;
  files: string[];
}

const MAX_COMMITS_OF_FILE = 1000;
/** A reformat or an import says nothing about which files belong together. */
const MAX_FILES_IN_COMMIT = 50;
const MAX_AUTHORS = 5;
const NOT_COUNTED = notice('Commits from before a file moved into these paths are not counted.');

/** Visits commits, newest first, with the files that each changed. Returns how many there were. */
async function forEachCommit(
  repository: Repository,
  selection: string[],
  visit: (commit: Commit) => void,
): Promise<number> {
  const args = [
    'log',
    ...DIFF_FLAGS,
    BOTH_SIDES,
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
  const partners = new FileCounts();
  const authors = new Map<string, { count: number; lastDay: string }>();
  const selection = [
    '--full-diff',
    `--max-count=${MAX_COMMITS_OF_FILE}`,
    'HEAD',
    '--',
    ...names.map(literal),
  ];
  let isFolder = false;
  const total = await forEachCommit(repository, selection, ({ author, day, files }) => {
    isFolder ||= files.some((file) => file.startsWith(`${path}/`));
    const { count = 0, lastDay = day } = authors.get(author) ?? {};
    authors.set(author, { count: count + 1, lastDay });
    if (files.length <= MAX_FILES_IN_COMMIT)
      partners.addCommit(files.filter((file) => !isOwn(file)));
  });
  if (total === 0) throw new ToolError(`No commit has changed ${path}.`);

  const together = (await partners.top(repository, maxCount)).map(
    ([file, count]) => `${count} (${Math.round((100 * count) / total)}%) ${file}`,
  );
  const lines = [
    `From ${total === MAX_COMMITS_OF_FILE ? 'the last ' : ''}${plural(total, 'commit')} of ${names.join(', formerly ')}.`,
    `\nChanged together (commits of over ${MAX_FILES_IN_COMMIT} files not counted):`,
    ...(together.length > 0 ? together : ['nothing']),
    '\nChanged most by:',
    ...[...authors]
      .sort((a, b) => b[1].count - a[1].count)
      .slice(0, MAX_AUTHORS)
      .map(([author, { count, lastDay }]) => `${count} ${author}, last on ${lastDay}`),
  ];
  return lines.join('\n') + (isFolder ? NOT_COUNTED : '') + repository.shallowNotice;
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
  const { flags, caveat } = await commitsSince(repository, since);
  const counts = new FileCounts();
  const selection = [`--max-count=${max_commits}`, ...flags, 'HEAD', '--', ...chosen.pathspecs];
  const total = await forEachCommit(repository, selection, ({ files }) => counts.addCommit(files));
  const notices =
    (paths?.length ? NOT_COUNTED : '') +
    caveat +
    repository.shallowNotice +
    unmatchedNotice(chosen);
  if (total === 0) return `No commits match.${notices}`;
  const heading = `Commits per file, in ${total === max_commits ? 'the last ' : ''}${plural(total, 'commit')}:`;
  const top = await counts.top(repository, max_count);
  return [heading, ...top.map(([file, count]) => `${count} ${file}`)].join('\n') + notices;
}
