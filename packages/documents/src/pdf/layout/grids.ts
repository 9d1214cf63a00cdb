import {
  type Box,
  byLeft,
  heightOf,
  meets,
  middleOf,
  splitAtGaps,
  splitWhere,
  union,
  widthOf,
} from '../geometry.ts';

/** In points: lines this close are one line, or meet. */
export const TOLERANCE = 3;
/** More than this are a drawing. */
const MAX_RULES = 2000;

export interface Grid {
  across: Box[];
  down: Box[];
}

const transpose = ({ left, top, right, bottom }: Box): Box => ({
  left: top,
  top: left,
  right: bottom,
  bottom: right,
});

/** Joins horizontal rules that were drawn in pieces. */
function joinRules(rules: Box[]): Box[] {
  const sorted = rules.toSorted((a, b) => middleOf(a) - middleOf(b));
  return splitWhere(sorted, (a, b) => middleOf(b) - middleOf(a) > 1).flatMap((level) =>
    splitAtGaps(level.sort(byLeft), TOLERANCE).map(union),
  );
}

/** The sets of rules that cross each other, smallest first, so that a frame does not take a table. */
export function gridsOf(rules: Box[]): Grid[] {
  const across = joinRules(rules.filter((rule) => widthOf(rule) > heightOf(rule)));
  const down = joinRules(
    rules.filter((rule) => widthOf(rule) <= heightOf(rule)).map(transpose),
  ).map(transpose);
  if (across.length + down.length > MAX_RULES) return [];
  let grids: Grid[] = across.map((rule) => ({ across: [rule], down: [] }));
  for (const rule of down) {
    const met = new Set(
      grids.filter((grid) => grid.across.some((other) => meets(other, rule, TOLERANCE))),
    );
    const joined = {
      across: [...met].flatMap((grid) => grid.across),
      down: [...[...met].flatMap((grid) => grid.down), rule],
    };
    grids = [...grids.filter((grid) => !met.has(grid)), joined];
  }
  return grids
    .filter((grid) => grid.across.length > 0 && grid.down.length > 0)
    .sort((a, b) => heightOf(union(a.down)) - heightOf(union(b.down)));
}
