import { clip, cutNotice, notice, Page } from '@toolyard/kit';
import { formatPatch, structuredPatch } from 'diff';
import { lineMapper, toLf } from './line-ends.ts';

const CONTEXT_LINES = 4;
const MAX_DIFF_MS = 500;
const MAX_LINE_LENGTH = 2000;
/** Splitting more than this into lines would hold up other calls. */
const MAX_COMPARED_LINES = 1_000_000;
const BLOCK = 4096;

/** A unified diff in a Markdown fence, as far as the budget goes. */
export function fencedDiff(path: string, before: string, after: string, budget: number): string {
  const diff = unifiedDiff(path, toLf(before), toLf(after));
  if (diff === undefined) return notice('The change is too large to show as a diff.').trim();
  const lines = diff.replace(/\n$/, '').split('\n');
  const shortened = (line: string): string =>
    line.length > MAX_LINE_LENGTH ? `${clip(line, MAX_LINE_LENGTH)}…` : line;
  // Each line takes at least two characters of the budget.
  const candidates = lines.slice(0, budget / 2).map(shortened);
  const fence = fenceAround(candidates.join('\n').slice(0, budget));

  const page = new Page(budget - 2 * fence.length - 8);
  candidates.every((line) => page.add(line));
  const body = page.text(
    (shown) =>
      `\n${fence}${cutNotice(`${shown} of ${lines.length} diff lines`, 'Read the file for the rest.')}`,
  );
  return `${fence}diff\n${body}${page.isCut ? '' : `\n${fence}\n\n`}`;
}

function fenceAround(text: string): string {
  const runs: string[] = text.match(/`{3,}/g) ?? [];
  return `${runs.reduce((longest, run) => (run.length > longest.length ? run : longest), '``')}\``;
}

/** Compares only the lines between the first and last change, so a large file costs little. */
function unifiedDiff(path: string, before: string, after: string): string | undefined {
  const shorter = Math.min(before.length, after.length);
  const sameStart = commonLength(
    shorter,
    (from, to) => before.slice(from, to) === after.slice(from, to),
  );
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  const sameEnd = commonLength(
    shorter - sameStart,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );

  let start = sameStart;
  let end = before.length - sameEnd;
  for (let line = 0; line <= CONTEXT_LINES + 1; line++) {
    start = start < 2 ? 0 : before.lastIndexOf('\n', start - 2) + 1;
    end = before.indexOf('\n', end) + 1 || before.length;
  }
  const removed = before.slice(start, end);
  const added = after.slice(start, end + after.length - before.length);
  if ([removed, added].some((part) => lineMapper(part)(part.length) > MAX_COMPARED_LINES)) {
    return undefined;
  }
  const patch = structuredPatch(path, path, removed, added, 'original', 'modified', {
    context: CONTEXT_LINES,
    timeout: MAX_DIFF_MS,
  });
  if (!patch) return undefined;
  const linesSkipped = lineMapper(before)(start);
  for (const hunk of patch.hunks) {
    hunk.oldStart += linesSkipped;
    hunk.newStart += linesSkipped;
  }
  return formatPatch(patch);
}

function commonLength(most: number, isSame: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const step of [BLOCK, 1]) {
    while (length + step <= most && isSame(length, length + step)) length += step;
  }
  return length;
}
