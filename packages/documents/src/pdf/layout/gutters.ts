import type { Box } from '../geometry.ts';

/** A strip of white that runs down through several rows. */
export interface Gutter {
  left: number;
  right: number;
  /** The first and last row that have text on both sides. */
  first: number;
  last: number;
  /** How many rows have. */
  support: number;
}

type Span = [left: number, right: number];

/** Finds the gutters at least `minWidth` wide, in rows of boxes that are sorted by their left. */
export function guttersOf(rows: Box[][], minWidth: number): Gutter[] {
  const ended: Gutter[] = [];
  let open: Gutter[] = [];
  for (const [at, row] of rows.entries()) {
    const gaps = gapsOf(row, minWidth);
    const next: Gutter[] = [];
    const used = new Set<Span>();
    for (const gutter of open) {
      const count = next.length;
      for (const gap of gaps) {
        const [left, right] = [Math.max(gutter.left, gap[0]), Math.min(gutter.right, gap[1])];
        if (right - left < minWidth) continue;
        const isInner = Number.isFinite(gap[1] - gap[0]);
        const { first, last, support } = gutter;
        next.push({
          left,
          right,
          first,
          last: isInner ? at : last,
          support: support + (isInner ? 1 : 0),
        });
        used.add(gap);
      }
      if (next.length === count) ended.push(gutter);
    }
    for (const gap of gaps.slice(1, -1))
      if (!used.has(gap))
        next.push({ left: gap[0], right: gap[1], first: at, last: at, support: 1 });
    open = next;
  }
  return [...ended, ...open];
}

/** The white beside and between the boxes. */
function gapsOf(row: Box[], minWidth: number): Span[] {
  const gaps: Span[] = [];
  let reach = -Infinity;
  for (const { left, right } of row) {
    if (left - reach >= minWidth) gaps.push([reach, left]);
    if (right > reach) reach = right;
  }
  gaps.push([reach, Infinity]);
  return gaps;
}
