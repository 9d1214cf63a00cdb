import { type Box, centreOf, splitWhere } from '../geometry.ts';
import { type Line, linesOf, MIN_GAP, mainWordOf } from '../text/lines.ts';
import { isMostlyRightToLeft } from '../text/scripts.ts';
import {
  type Band,
  bandsOf,
  extentOf,
  type Item,
  isWord,
  itemsOf,
  withoutTables,
} from './bands.ts';
import { areColumns } from './column-evidence.ts';
import { type Gutter, guttersOf } from './gutters.ts';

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
    const [start, end] = withoutTables(bands, extentOf(bands, gutter, x, em), x, rules, em);
    const inside = itemsOf(bands.slice(start, end));
    const sides = [
      inside.filter((item) => centreOf(item) < x),
      inside.filter((item) => centreOf(item) >= x),
    ];
    const [left, right] = sides.map((side) => linesOf(side.filter(isWord))) as [Line[], Line[]];
    if (!areColumns(left, right)) continue;
    if (isMostlyRightToLeft(inside.filter(isWord))) sides.reverse();
    return { x, above: itemsOf(bands.slice(0, start)), sides, below: itemsOf(bands.slice(end)) };
  }
  return undefined;
}
