import { type Box, heightOf, splitWhere, union } from '../geometry.ts';
import { MIN_GAP } from '../text/lines.ts';
import type { Word } from '../text/words.ts';
import type { Finished } from './block.ts';
import { type Gutter, guttersOf } from './gutters.ts';

export type Item = Word | Finished;

/** Items beside each other, with white above and below. */
export interface Band extends Box {
  items: Item[];
}

export const isWord = (item: Item): item is Word => 'text' in item;

export const itemsOf = (bands: Band[]): Item[] => bands.flatMap(({ items }) => items);

export function bandsOf(items: Item[]): Band[] {
  let reach = -Infinity;
  const sorted = items.toSorted((a, b) => a.top - b.top);
  return splitWhere(sorted, (above, below) => {
    reach = Math.max(reach, above.bottom);
    return below.top > reach;
  }).map((band) => ({ ...union(band), items: band.sort((a, b) => a.left - b.left) }));
}

/** The bands that the columns fill: one may be the longer, and a page's header is part of neither. */
export function extentOf(
  bands: Band[],
  { first, last }: Gutter,
  x: number,
  em: number,
): [number, number] {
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

/** The tallest part of an extent that no rule or wide table crosses, as either ends the columns. */
export function withoutTables(
  bands: Band[],
  [start, end]: [number, number],
  x: number,
  rules: Box[],
  em: number,
): [number, number] {
  const crossing = rules.filter(({ left, right }) => left < x - em && right > x + em);
  const isRuled = (above: Band, below: Band): boolean =>
    crossing.some(({ top }) => above.bottom - em / 4 <= top && top <= below.top + em / 4);
  const isRow = (band: Band): boolean => {
    const gaps = guttersOf([band.items], 2 * MIN_GAP * em);
    return (
      heightOf(band) < 1.5 * em &&
      gaps.some(({ right }) => right < x - em) &&
      gaps.some(({ left }) => left > x)
    );
  };
  const chunks = splitWhere(
    bands.slice(start, end),
    (above, below) => below.top - above.bottom > em,
  );
  const tables = new Set(
    chunks
      .filter((chunk) => chunk.length > 1 && chunk.filter(isRow).length > chunk.length / 2)
      .flat(),
  );
  const [tallest = []] = splitWhere(
    chunks.flat(),
    (above, below) => isRuled(above, below) || tables.has(above) || tables.has(below),
  ).sort((a, b) => heightOf(union(b)) - heightOf(union(a)));
  const first = bands.indexOf(tallest[0] as Band);
  return [first, first + tallest.length];
}
