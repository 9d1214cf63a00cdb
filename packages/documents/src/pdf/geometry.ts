/** In points, with y growing downwards. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** From PDF's coordinates, where y grows upwards. */
export function boxOf(x1: number, y1: number, x2: number, y2: number): Box {
  return {
    left: Math.min(x1, x2),
    top: -Math.max(y1, y2),
    right: Math.max(x1, x2),
    bottom: -Math.min(y1, y2),
  };
}

export function union(boxes: Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    if (left < all.left) all.left = left;
    if (top < all.top) all.top = top;
    if (right > all.right) all.right = right;
    if (bottom > all.bottom) all.bottom = bottom;
  }
  return all;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const centreOf = (box: Box): number => (box.left + box.right) / 2;
export const middleOf = (box: Box): number => (box.top + box.bottom) / 2;

export function holdsCentre(outer: Box, inner: Box): boolean {
  const x = centreOf(inner);
  const y = middleOf(inner);
  return outer.left <= x && x <= outer.right && outer.top <= y && y <= outer.bottom;
}

export function meets(a: Box, b: Box, tolerance: number): boolean {
  return (
    a.left - tolerance < b.right &&
    b.left - tolerance < a.right &&
    a.top - tolerance < b.bottom &&
    b.top - tolerance < a.bottom
  );
}

/** The box as seen when text that runs `angle` degrees clockwise is turned to run rightwards. */
export function turn(box: Box, angle: number): Box {
  if (angle === 0) return box;
  const cos = Math.cos((angle * Math.PI) / 180);
  const sin = Math.sin((angle * Math.PI) / 180);
  const x = centreOf(box) * cos + middleOf(box) * sin;
  const y = middleOf(box) * cos - centreOf(box) * sin;
  const across = (Math.abs(widthOf(box) * cos) + Math.abs(heightOf(box) * sin)) / 2;
  const down = (Math.abs(widthOf(box) * sin) + Math.abs(heightOf(box) * cos)) / 2;
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Divides a list wherever `isBreak` holds for two neighbours. */
export function splitWhere<Item>(
  items: Item[],
  isBreak: (before: Item, after: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  let run: Item[] = [];
  for (const item of items) {
    if (run.length === 0 || isBreak(run.at(-1) as Item, item)) {
      run = [];
      runs.push(run);
    }
    run.push(item);
  }
  return runs;
}

/** Divides boxes, sorted by their left, wherever white of at least `minGap` lies between them. */
export function splitAtGaps<Item extends Box>(boxes: Item[], minGap: number): Item[][] {
  let reach = -Infinity;
  return splitWhere(boxes, (before, after) => {
    reach = Math.max(reach, before.right);
    return after.left - reach >= minGap;
  });
}

export const byLeft = (a: Box, b: Box): number => a.left - b.left;
