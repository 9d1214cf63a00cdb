import { clip, cutNotice, notice, Page } from '@toolyard/kit';
import type { Repository } from '../repository/repository.ts';
import { FILE_START, withoutShutFiles } from './credential-filter.ts';

export interface PatchRequest {
  /** The command that prints the patch. */
  args: string[];
  /** Gives the summary to put first if the patch is too long. It is told its budget. */
  summarise?: (budget: number) => Promise<string>;
  /** The `--max-count` of a log, so that the answer can say when it was reached. */
  maxCommits?: number;
  offset?: number | undefined;
  budget: number;
}

const MAX_LINE_LENGTH = 2000;
const NOTICE_ROOM = 220;
const SUMMARY_SHARE = 0.4;
const NOT_UTF_8 = notice('Bytes that are not UTF-8 are shown as \ufffd.');
const MAY_BE_MORE = notice('There may be older commits. Raise max_count.');

/** A patch, or one page of it. git is stopped as soon as the page is full. */
export async function readPatch(repository: Repository, request: PatchRequest): Promise<string> {
  const { args, summarise, maxCommits, offset = 1, budget } = request;
  const longest = Math.min(MAX_LINE_LENGTH, Math.floor(budget / 5));
  const lines: string[] = [];
  let seen = 0;
  let length = 0;
  let commits = 0;
  let fileStart = '';
  const take = (line: string): boolean => {
    if (line.startsWith('commit ')) commits++;
    if (++seen < offset) {
      if (FILE_START.test(line)) fileStart = line;
      return true;
    }
    const shown = line.length > longest ? `${clip(line, longest)}… [line cut]` : line;
    lines.push(shown);
    length += shown.length + 1;
    return length <= budget;
  };
  await repository.stream(
    args,
    withoutShutFiles((path) => repository.isShut(path), take),
  );
  if (seen > 0 && seen < offset) return `[Nothing at offset ${offset}: the last line is ${seen}.]`;

  const footer =
    (lines.some((line) => line.includes('\ufffd')) ? NOT_UTF_8 : '') +
    (commits === maxCommits ? MAY_BE_MORE : '');
  const resumed =
    fileStart && !FILE_START.test(lines[0] ?? '')
      ? `${clip(fileStart, longest)} [continued]\n`
      : '';
  if (resumed.length + length + footer.length <= budget) return resumed + lines.join('\n') + footer;

  const summary =
    offset === 1 && summarise ? `${await summarise(Math.floor(budget * SUMMARY_SHARE))}\n\n` : '';
  const shown = wholeFiles(lines, budget - summary.length - resumed.length - NOTICE_ROOM);
  const next = offset + shown.length;
  const cut = cutNotice(
    `patch lines ${offset}-${next - 1}`,
    `Name paths, or go on with offset=${next}.`,
  );
  return summary + resumed + shown.join('\n') + cut + footer;
}

/** As many lines as fit, ending between two files unless that would waste half the page. */
function wholeFiles(lines: string[], room: number): string[] {
  const page = new Page(room);
  lines.every((line) => page.add(line));
  const boundary = lines.slice(0, page.count + 1).findLastIndex((line) => FILE_START.test(line));
  return lines.slice(0, boundary > page.count / 2 ? boundary : Math.max(1, page.count));
}
