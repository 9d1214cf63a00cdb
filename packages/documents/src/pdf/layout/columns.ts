import { type Box, centreOf, splitWhere, union, widthOf } from '../geometry.ts';
import { type Line, linesOf, MIN_GAP, mainWordOf, segmentsOf } from '../text/lines.ts';
import { isMostlyRightToLeft, UNSPACED } from '../text/scripts.ts';
import type { Word } from '../text/words.ts';
import type { Finished } from './block.ts';
import { type Gutter, guttersOf } from './gutters.ts';

export type Item = Word | Finished;

/** Items beside each other, with white above and below. */
interface Band extends Box {
  items: Item[];
}

/** In ems: white across the whole page, which no column continues over. */
const SECTION_GAP = 2.5;
const MAX_GUTTERS_TRIED = 8;
const MAX_DEPTH = 24;

export const isWord = (item: Item): item is Word => 'text' in item;

/** Divides a page into regions of one column each, in reading order. A table stays in one region. */
export function regionsOf(items: Item[], rules: Box[], depth = 0): Item[][] {
  const words = items.filter(isWord);
  if (words.length < 2 || depth > MAX_DEPTH) return [items];
  const em = mainWordOf(words).size;
  const bands = bandsOf(items);
  const regions: Item[][] = [];
  let whole: Item[] = [];
  for (const section of splitWhere(
    bands,
    (above, below) => below.top - above.bottom > SECTION_GAP * em,
  )) {
    const parts = splitAtGutter(section, rules, em);
    if (!parts) {
      whole = whole.concat(itemsOf(section));
      continue;
    }
    regions.push(whole, ...parts.flatMap((part) => regionsOf(part, rules, depth + 1)));
    whole = [];
  }
  return [...regions, whole].filter((region) => region.length > 0);
}

const itemsOf = (bands: Band[]): Item[] => bands.flatMap(({ items }) => items);

function bandsOf(items: Item[]): Band[] {
  let reach = -Infinity;
  const sorted = items.toSorted((a, b) => a.top - b.top);
  return splitWhere(sorted, (above, below) => {
    reach = Math.max(reach, above.bottom);
    return below.top > reach;
  }).map((band) => ({ ...union(band), items: band.sort((a, b) => a.left - b.left) }));
}

/** What is above two columns, the columns, and what is below; or undefined if there are none. */
function splitAtGutter(bands: Band[], rules: Box[], em: number): Item[][] | undefined {
  const heightOf = ({ first, last }: Gutter): number =>
    (bands[last] as Band).bottom - (bands[first] as Band).top;
  const gutters = guttersOf(
    bands.map(({ items }) => items),
    MIN_GAP * em,
  )
    .filter((gutter) => heightOf(gutter) > 1.5 * em)
    .sort((a, b) => heightOf(b) - heightOf(a));
  for (const gutter of gutters.slice(0, MAX_GUTTERS_TRIED)) {
    const x = gutter.right - (MIN_GAP * em) / 2;
    const [start, end] = extentOf(bands, gutter, x, em);
    const inside = itemsOf(bands.slice(start, end));
    const sides = [
      inside.filter((item) => centreOf(item) < x),
      inside.filter((item) => centreOf(item) >= x),
    ];
    const [left, right] = sides.map((side) => linesOf(side.filter(isWord))) as [Line[], Line[]];
    const { top, bottom } = union(inside);
    const crossing = rules.filter(
      (rule) => rule.left < x - em && rule.right > x + em && rule.top > top && rule.bottom < bottom,
    );
    if (!areColumns(left, right, new Set(crossing.map(({ top }) => Math.round(top / em))).size))
      continue;
    if (isMostlyRightToLeft(inside.filter(isWord))) sides.reverse();
    return [itemsOf(bands.slice(0, start)), ...sides, itemsOf(bands.slice(end))];
  }
  return undefined;
}

/** The bands that the columns fill: one may be the longer, and a page's header is part of neither. */
function extentOf(bands: Band[], { first, last }: Gutter, x: number, em: number): [number, number] {
  const gapAbove = (at: number): number =>
    ((bands[at]?.top ?? Infinity) - (bands[at - 1]?.bottom ?? -Infinity)) / em;
  const isClear = (at: number): boolean =>
    bands[at]?.items.every(({ left, right }) => right < x || left > x) ?? false;
  // A paragraph's short last line is closer to the text above it than to the columns.
  const endsParagraph = (at: number): boolean =>
    gapAbove(at) < 0.8 && gapAbove(at) < gapAbove(at + 1) - 0.1;
  let [start, end] = [first, last + 1];
  while (isClear(start - 1) && (isClear(start - 2) || !endsParagraph(start - 1))) start--;
  while (isClear(end) && (isClear(end + 1) || gapAbove(end) < 1)) end++;
  const isOneLine = (at: number): boolean =>
    (bands[at] as Band).bottom - (bands[at] as Band).top < 1.2 * em;
  if (start === 0 && end > 3 && isOneLine(0) && gapAbove(1) > 1.5) start++;
  return [start, end];
}

/**
 * Tells two columns of text from two sides of a table. In a column a sentence runs on from line
 * to line. In a table, entries start at the same height on both sides.
 */
function areColumns(left: Line[], right: Line[], crossingRules: number): boolean {
  if (Math.min(left.length, right.length) < 2 || crossingRules > 2) return false;
  const [a, b] = [startsOf(left), startsOf(right)];
  const flows = (lines: Line[], starts: Line[]): boolean =>
    lines.length - starts.length >= Math.max(2, 0.3 * lines.length);
  const [leftFlows, rightFlows] = [flows(left, a), flows(right, b)];
  if (!leftFlows && !rightFlows) {
    const fewer = Math.min(left.length, right.length);
    return fewer >= 8 && countLevel(left, right) < 0.5 * fewer;
  }
  const level = countLevel(a, b);
  if (leftFlows && rightFlows) return level < 3 || level < 0.6 * Math.max(a.length, b.length);
  const entries = leftFlows ? b : a;
  return (
    entries.length >= 3 &&
    level < 0.5 * entries.length &&
    widthOf(union(entries)) > 6 * (entries[0] as Line).size
  );
}

/** The lines that do not continue the one above. */
function startsOf(lines: Line[]): Line[] {
  const width = widthOf(union(lines));
  return lines.filter((line, at) => {
    const above = lines[at - 1];
    if (!above || line.baseline - above.baseline > 2.1 * line.size) return true;
    // Several columns may lie on one side, but each must be wide enough for prose.
    const segments = segmentsOf(above);
    const isProse = widthOf(above) / segments.length > 7 * above.size && isWordy(above);
    return (
      !isProse || widthOf(above) < 0.7 * width || /^[\p{Lu}\d•]/u.test((line.words[0] as Word).text)
    );
  });
}

function isWordy({ words }: Line): boolean {
  return words.length >= 3 || words.some(({ text }) => UNSPACED.test(text));
}

/** How many lines have one on the other side at the same height. */
function countLevel(left: Line[], right: Line[]): number {
  let at = 0;
  return left.filter(({ baseline, size }) => {
    while ((right[at]?.baseline ?? Infinity) < baseline - 0.2 * size) at++;
    return (right[at]?.baseline ?? Infinity) < baseline + 0.2 * size;
  }).length;
}
