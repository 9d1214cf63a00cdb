import { statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { isWithin } from '@toolyard/host';
import { type ConfinedPath, Pager, ToolError } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { RegularFile } from '../text/regular-file.ts';
import { textFormatOf } from '../text/text-format.ts';
import { IgnoreRules } from '../walk/ignore-rules.ts';
import { Skipped } from '../walk/skipped.ts';
import { type Query, ripgrepArguments } from './query.ts';
import { ripgrep } from './ripgrep.ts';
import { inPathOrder, parseRow, type Row } from './rows.ts';

/**
 * Pages need a fixed order, but ripgrep gives one only on a single thread. So it runs on all, and
 * we sort. Only a flood of more than this many pages is searched again in order, and that second
 * search stops at the end of its page.
 */
const PAGES_TO_SORT = 10;

export async function searchContent(
  start: ConfinedPath,
  query: Query,
  { confinement, budget, signal }: Context,
): Promise<string> {
  const isFolder = statSync(start).isDirectory();
  if (!isFolder) {
    // ripgrep would wait on a pipe, and pass over a binary file as if it had no match.
    using file = new RegularFile(start);
    await textFormatOf(file, query.encoding);
  }
  const rules = isFolder && !query.includeIgnored ? IgnoreRules.at(start, confinement) : undefined;

  // Nothing is said of shut files, not even a count: that would tell whether a guess was in them.
  const isVisible = remembering(
    (path) =>
      isWithin(start, path) &&
      !confinement.refusal(path, 'read') &&
      !(rules && isIgnored(path, start, rules)),
  );
  const search = (extra: string[], take: (row: Row) => boolean): Promise<string[]> =>
    ripgrep({
      args: [...ripgrepArguments(query, rules), ...extra, '--', start],
      cwd: isFolder ? start : dirname(start),
      signal,
      onLine: (line) => {
        const row = parseRow(line);
        return !row || !isVisible(row.path) || take(row);
      },
    });

  const pager = new Pager({
    budget,
    offset: query.offset,
    unit: query.countOnly ? 'files' : 'lines',
  });
  let heading: string | undefined;
  const show = ({ path, text }: Row): boolean => {
    if (query.countOnly) return pager.add(`${path}:${text}`);
    const line = path === heading && pager.hasBegun ? text : `${path}\n${text}`;
    heading = path;
    return pager.add(line);
  };

  const rows: Row[] = [];
  let room = PAGES_TO_SORT * budget;
  let complaints = await search([], (row) => {
    rows.push(row);
    room -= row.text.length + (query.countOnly ? row.path.length : 0);
    return room > 0;
  });
  if (room > 0) inPathOrder(rows).every(show);
  else complaints = await search(['--sort=path'], show);

  const skipped = new Skipped();
  skipped.ignored = rules !== undefined;
  skipped.unreadable.push(...unreadablePaths(complaints, start).filter(isVisible));
  return pager.text({ ifEmpty: 'No matches found', footer: skipped.describe() });
}

/** Rows come file by file, so the last answer is the only one worth keeping. */
function remembering(judge: (path: string) => boolean): (path: string) => boolean {
  let last: { path: string; verdict: boolean } | undefined;
  return (path) => {
    if (last?.path !== path) last = { path, verdict: judge(path) };
    return last.verdict;
  };
}

/** ripgrep lets a glob override `.gitignore`, and outside a repository it reads no parent's. */
function isIgnored(path: string, start: string, rules: IgnoreRules): boolean {
  let folder = start;
  let inFolder = rules;
  for (const name of relative(start, dirname(path)).split(sep).filter(Boolean)) {
    folder = join(folder, name);
    if (inFolder.ignores(folder, true)) return true;
    inFolder = inFolder.enter(folder);
  }
  return inFolder.ignores(path, false);
}

/** Sorts ripgrep's complaints: one that names no file is about the query, and ends the call. */
function unreadablePaths(complaints: string[], start: string): string[] {
  const [first] = complaints;
  if (first && !/^rg: (\/|[A-Z]:\\|\\\\|No files were searched)/.test(first)) {
    const reason = complaints
      .filter((line) => !/--\w|flag/.test(line) || line === first)
      .join('\n');
    throw new ToolError(reason.replace(/^rg: /, 'Cannot search: '), {
      hint: 'A pattern is a Rust regex that matches within one line. Set literal=true for plain text.',
    });
  }
  return complaints
    .map((line) => /^rg: (.+?): .*\(os error \d+\)$/.exec(line)?.[1])
    .filter((path): path is string => path !== undefined && isWithin(start, path));
}
