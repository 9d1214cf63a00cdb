import { type Box, centreOf, splitWhere, union } from '../geometry.ts';
import { type Line, linesOf, MIN_GAP, mainWordOf } from '../text/lines.ts';
import { isMostlyRightToLeft } from '../text/scripts.ts';
import type { Word } from '../text/words.ts';
import type { Finished } from './block.ts';
import { areColumns } from './column-test.ts';
import { type Gutter, guttersOf } from './gutters.ts';

export type Item = Word | Finished;

/** Items beside each other, with white above and below. */
interface Band extends Box {
  items: Item[];
}

interface Columns {
  /** Where they divide. */
  x: number;
  above: Item[];
  /** The two, in reading order. */
  sides: Item[][];
  below: Item[];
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
  const sections = splitWhere(bands, (above, below) => below.top - above.bottom > SECTION_GAP * em);
  const parts: { items: Item[]; isDivided: boolean }[] = [];
  const add = (items: Item[], isDivided: boolean): void => {
    const last = parts.at(-1);
    if (last && !last.isDivided && !isDivided) last.items = last.items.concat(items);
    else parts.push({ items, isDivided });
  };
  let previous: Columns | undefined;
  for (const section of sections) {
    const columns = findColumns(section, rules, em);
    if (!columns) add(itemsOf(section), false);
    else if (
      previous?.below.length === 0 &&
      columns.above.length === 0 &&
      Math.abs(previous.x - columns.x) < 2 * em
    ) {
      // Both columns happen to have white at the same height.
      parts.pop();
      for (const [at, part] of parts.slice(-2).entries())
        part.items = part.items.concat(columns.sides[at] ?? []);
      add(columns.below, true);
    } else for (const part of [columns.above, ...columns.sides, columns.below]) add(part, true);
    previous = columns;
  }
  return parts
    .filter((part) => part.items.length > 0)
    .flatMap((part) => (part.isDivided ? regionsOf(part.items, rules, depth + 1) : [part.items]));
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

function findColumns(bands: Band[], rules: Box[], em: number): Columns | undefined {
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
    return { x, above: itemsOf(bands.slice(0, start)), sides, below: itemsOf(bands.slice(end)) };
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
  while (isClear(end) && (isClear(end + 1) || gapAbove(end) < Math.max(1, gapAbove(end + 1))))
    end++;
  const isOneLine = (at: number): boolean =>
    (bands[at] as Band).bottom - (bands[at] as Band).top < 1.2 * em;
  if (start === 0 && end > 3 && isOneLine(0) && gapAbove(1) > 1.5) start++;
  return [start, end];
}
