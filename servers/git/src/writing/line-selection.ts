import { ToolError } from '@toolyard/kit';
import type { Hunk } from './hunks.ts';

/** Lines of the file; with a sign, exactly the `+` or `-` lines of its unstaged diff. */
export interface LineRange {
  sign: string;
  first: number;
  last: number;
}

const MAX_NAMED = 20;

export function parseRanges(text: string): LineRange[] {
  return text.split(',').map((item) => {
    const [, sign = '', first, last = first] =
      /^\s*([+-]?)(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(item) ?? [];
    if (Number(first) >= 1 && Number(last) >= Number(first)) {
      return { sign, first: Number(first), last: Number(last) };
    }
    throw new ToolError(`"${item}" is not a range of lines.`, { hint: 'Write lines as "3-8,20".' });
  });
}

/** The staged version with the changes in the ranges made to it, and no others. */
export function applyRanges(staged: string, hunks: Hunk[], ranges: LineRange[]): string {
  const idle = ranges.filter((range) => !hunks.some((hunk) => covers(range, hunk)));
  // A deletion has no line of its own, so a range that holds no other change may name one beside it.
  const widened = ranges.map((range) =>
    idle.includes(range) ? aroundDeletion(range, hunks) : range,
  );
  const old = staged ? staged.split(/(?<=\n)/) : [];
  const pieces: string[][] = [];
  let next = 0;
  for (const hunk of hunks) {
    pieces.push(old.slice(next, hunk.oldStart - 1), linesFor(hunk, widened));
    next = hunk.oldStart - 1 + hunk.removed.length;
  }
  const lines = [...pieces.flat(), ...old.slice(next)];
  const lineEnd = lines.find((line) => line.endsWith('\n'))?.endsWith('\r\n') ? '\r\n' : '\n';
  // The last line of the staged version may have had no end, and be last no more.
  return lines
    .map((line, at) => (line.endsWith('\n') || at === lines.length - 1 ? line : line + lineEnd))
    .join('');
}

function covers({ sign, first, last }: LineRange, hunk: Hunk): boolean {
  const [start, { length }] =
    sign === '-' ? [hunk.oldStart, hunk.removed] : [hunk.newStart, hunk.added];
  if (length > 0) return first < start + length && last >= start;
  // A deletion is covered when the lines on both sides of it are.
  return !sign && first <= Math.max(1, start - 1) && last >= start;
}

function aroundDeletion(range: LineRange, hunks: Hunk[]): LineRange {
  const wider = { ...range, first: range.first - 1, last: range.last + 1 };
  const [beside, second] = hunks.filter((hunk) => hunk.added.length === 0 && covers(wider, hunk));
  if (beside && !second) return { sign: '-', ...spanOf(beside.oldStart, beside.removed) };
  const more = hunks.length > MAX_NAMED ? ' and more' : '';
  throw new ToolError(`Lines ${spell(range)} hold no unstaged change. Nothing was staged.`, {
    hint: `The changes are at ${hunks.slice(0, MAX_NAMED).map(placeOf).join(', ')}${more}. A minus marks deleted lines, as numbered in the staged version.`,
  });
}

function linesFor(hunk: Hunk, ranges: LineRange[]): string[] {
  const { oldStart, newStart, removed, added } = hunk;
  const near = ranges.filter((range) => covers(range, hunk));
  const isIn = (line: number, isOld: boolean): boolean =>
    near.some(({ sign, first, last }) => (sign === '-') === isOld && first <= line && line <= last);
  const takes = added.map((_, at) => isIn(newStart + at, false));
  const taken = added.filter((_, at) => takes[at]);
  if (near.length === 0) return removed;
  if (removed.length === 0) return taken;
  if (near.some(({ sign }) => sign)) {
    const drops = removed.map((_, at) => isIn(oldStart + at, true));
    return replaced(removed, drops, taken, takes[0] === true);
  }
  if (taken.length === added.length) return added;
  if (removed.length === added.length) return replaced(removed, takes, taken, false);
  const old = spell({ sign: '-', ...spanOf(oldStart, removed) });
  throw new ToolError(
    `Lines ${placeOf(hunk)} are one change, and it is unclear which old lines a part of it replaces. Nothing was staged.`,
    {
      hint: `Take it whole, or pick from its new and old lines with signs: "+${placeOf(hunk)},${old}" is all of it.`,
    },
  );
}

/** The new lines go where the dropped ones were: one for one, if they are as many. */
function replaced(old: string[], drops: boolean[], taken: string[], goFirst: boolean): string[] {
  const count = drops.filter(Boolean).length;
  if (count === 0) return goFirst ? [...taken, ...old] : [...old, ...taken];
  let next = 0;
  if (count === taken.length)
    return old.map((line, at) => (drops[at] ? (taken[next++] as string) : line));
  const first = drops.indexOf(true);
  return old.flatMap((line, at) => (at === first ? taken : drops[at] ? [] : line));
}

function spanOf(first: number, lines: string[]): Omit<LineRange, 'sign'> {
  return { first, last: first + lines.length - 1 };
}

function placeOf({ oldStart, newStart, removed, added }: Hunk): string {
  return spell(
    added.length > 0
      ? { sign: '', ...spanOf(newStart, added) }
      : { sign: '-', ...spanOf(oldStart, removed) },
  );
}

function spell({ sign, first, last }: LineRange): string {
  return `${sign}${first}${last > first ? `-${last}` : ''}`;
}
