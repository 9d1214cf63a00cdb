import { type Box, splitAtGaps, splitWhere, union, widthOf } from '../geometry.ts';
import { isMostlyRightToLeft, UNSPACED } from './scripts.ts';
import type { Word } from './words.ts';

export interface Line extends Box {
  /** From left to right. */
  words: Word[];
  /** Those of most of its text. */
  baseline: number;
  size: number;
  /** Kept by `spell`. */
  text: string | undefined;
}

/** A gap of this many ems is more than a space. */
export const MIN_GAP = 0.75;

export function lineOf(words: Word[]): Line {
  const most = mainWordOf(words);
  // In a short formula, the scripts may outnumber what they belong to.
  const isBase = ({ size }: Word): boolean => size > 1.15 * most.size && size < 1.6 * most.size;
  const main = (words.length <= 4 && words.find(isBase)) || most;
  const { left, top, right, bottom } = union(words);
  return {
    left,
    top,
    right,
    bottom,
    words,
    baseline: main.baseline,
    size: main.size,
    text: undefined,
  };
}

/** A word of the size that most text has. Among near equals the larger wins, as x does in x². */
export function mainWordOf(words: Word[]): Word {
  const weights = new Map<number, number>();
  let main = words[0] as Word;
  if (words.every(({ size }) => size === main.size)) return main;
  let most = 0;
  for (const word of words) {
    const weight = (weights.get(word.size) ?? 0) + Math.min(word.text.length, 12) * word.size;
    weights.set(word.size, weight);
    if (weight > most) [main, most] = [word, weight];
  }
  return main;
}

/** Groups words into lines, from top to bottom. Raised and lowered words join the nearest line. */
export function linesOf(words: Word[]): Line[] {
  const sorted = words.toSorted((a, b) => a.baseline - b.baseline);
  let first = sorted[0] as Word;
  const strands = splitWhere(sorted, (above, below) => {
    const size = Math.min(above.size, below.size);
    const isBreak =
      below.baseline - above.baseline > 0.1 * size || below.baseline - first.baseline > 0.4 * size;
    if (isBreak) first = below;
    return isBreak;
  }).map((strand) => lineOf(strand.sort(byStart)));

  const lines: Line[] = [];
  for (const [at, strand] of strands.entries()) {
    const above = lines.at(-1);
    const below = strands[at + 1];
    const belongsBelow =
      above &&
      below &&
      strand.size < 0.9 * below.size &&
      below.baseline - strand.baseline < strand.baseline - above.baseline &&
      sharesLine(strand, below);
    if (above && !belongsBelow && sharesLine(above, strand))
      lines[lines.length - 1] = lineOf([...above.words, ...strand.words].sort(byStart));
    else lines.push(strand);
  }
  return lines;
}

/** A field may start just left of the line that is printed for it. */
const byStart = (a: Word, b: Word): number =>
  a.left + (a.isEntry ? 1 : 0) - b.left - (b.isEntry ? 1 : 0);

function sharesLine(above: Line, below: Line): boolean {
  const [small, large] = [Math.min(above.size, below.size), Math.max(above.size, below.size)];
  const step = below.baseline - above.baseline;
  const limit = below.size < 0.9 * above.size ? 0.4 * large : 0.55 * large;
  if (step > Math.min(limit, 0.9 * small)) return false;
  let isBeside = false;
  for (let [i, j] = [0, 0]; i < above.words.length && j < below.words.length; ) {
    const [one, other] = [above.words[i] as Word, below.words[j] as Word];
    const shared = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    const isStacked = shared > small && other.baseline - one.baseline > 0.3 * large;
    if (isStacked && small > 0.9 * large && !one.isEntry && !other.isEntry) return false;
    isBeside ||= shared > -small;
    if (one.right < other.right) i++;
    else j++;
  }
  // Only what touches larger text can be its superscript.
  return isBeside || step <= 0.55 * small;
}

/** A line's stretches of text between wide gaps. */
export function segmentsOf(line: Line): Line[] {
  const segments = splitAtGaps(line.words, MIN_GAP * line.size);
  return segments.length === 1 ? [line] : segments.map(lineOf);
}

/** The same, and also divided where a spreadsheet sets one cell close to the next. */
export function closeSegmentsOf(line: Line): Line[] {
  const isCellStart = (before: Word, after: Word): boolean =>
    after.isPlaced === true && after.left - before.right > 0.15 * line.size;
  return segmentsOf(line).flatMap(({ words }) => splitWhere(words, isCellStart).map(lineOf));
}

export const isBold = ({ words }: Pick<Line, 'words'>): boolean =>
  words.every((word) => word.isBold || word.text.length === 1) && words.some((word) => word.isBold);

/** Whether the next line's first word had no room on this one. */
export function isFull(line: Line, next: Line, column: Pick<Box, 'left' | 'right'>): boolean {
  const isRightToLeft = isMostlyRightToLeft(line.words);
  const room = isRightToLeft ? line.left - column.left : column.right - line.right;
  const first = next.words[0] as Word;
  const needed = isRightToLeft
    ? 4 * next.size
    : UNSPACED.test(first.text)
      ? next.size
      : widthOf(first);
  return room < needed + 1.5 * line.size;
}
