import {
  type Box,
  byLeft,
  centreOf,
  heightOf,
  meets,
  middleOf,
  splitAtGaps,
  splitWhere,
  turn,
  union,
  widthOf,
} from '../geometry.ts';
import type { Glyph } from '../page/glyphs.ts';

/** In ems above the baseline. An underline is lower, and a bar over a letter is higher. */
const [LOWEST, HIGHEST] = [0.15, 0.48];
/** In ems. A strike may take in a space, while a rule that happens to cross text goes on. */
const MAX_OVERHANG = 0.8;
const MAX_THICKNESS = 0.2;
/** In points: pieces this close are one line. */
const [SAME_LEVEL, TOUCHING] = [0.2, 1];

/** Marks the glyphs that a line is drawn through, and returns the other rules. */
export function takeStrikes(glyphs: Glyph[], rules: Box[]): Box[] {
  if (rules.length === 0) return rules;
  const strikes = new Set<Box>();
  for (const angle of new Set(glyphs.map((glyph) => glyph.angle))) {
    if (angle % 90 !== 0) continue;
    const rows = rowsOf(glyphs.filter((glyph) => glyph.angle === angle));
    for (const pieces of strokesOf(rules, angle)) {
      const stroke = union(pieces);
      const struck = struckBy(stroke, rows);
      if (struck.length === 0 || isJoined(stroke, rules, angle)) continue;
      for (const glyph of struck) glyph.isStruck = true;
      for (const { rule } of pieces) strikes.add(rule);
    }
  }
  return rules.filter((rule) => !strikes.has(rule));
}

/** Glyphs that follow each other on one baseline, with the heights at which a line would strike them. */
interface Row extends Box {
  glyphs: Glyph[];
}

function rowsOf(glyphs: Glyph[]): Row[] {
  return splitWhere(glyphs, (a, b) => a.baseline !== b.baseline || a.size !== b.size).map((row) => {
    const { baseline, size } = row[0] as Glyph;
    const [top, bottom] = [baseline - HIGHEST * size, baseline - LOWEST * size];
    return { ...union(row), top, bottom, glyphs: row };
  });
}

/** The lines that run along the text, each as the pieces in which it is drawn. */
function strokesOf(rules: Box[], angle: number): (Box & { rule: Box })[][] {
  const along = rules
    .map((rule) => ({ ...turn(rule, angle), rule }))
    .filter((piece) => widthOf(piece) > heightOf(piece))
    .sort((a, b) => middleOf(a) - middleOf(b));
  return splitWhere(along, (a, b) => middleOf(b) - middleOf(a) > SAME_LEVEL).flatMap((level) =>
    splitAtGaps(level.sort(byLeft), TOUCHING),
  );
}

function struckBy(stroke: Box, rows: Row[]): Glyph[] {
  const y = middleOf(stroke);
  const crossed = rows
    .filter(
      (row) => row.top < y && y < row.bottom && row.left < stroke.right && stroke.left < row.right,
    )
    .flatMap(({ glyphs }) => glyphs)
    .filter((glyph) => stroke.left < centreOf(glyph) && centreOf(glyph) < stroke.right);
  const letter = crossed.find(({ text }) => /[\p{L}\p{N}]/u.test(text));
  if (!letter || heightOf(stroke) > MAX_THICKNESS * letter.size) return [];
  const { left, right } = union(crossed);
  const overhang = Math.max(left - stroke.left, stroke.right - right);
  return overhang < MAX_OVERHANG * letter.size ? crossed : [];
}

/** Whether a line ends on one that runs the other way, as the side of a box or a cell does. */
function isJoined(stroke: Box, rules: Box[], angle: number): boolean {
  const ends = [stroke.left, stroke.right].map((x) => ({ ...stroke, left: x, right: x }));
  return rules.some((rule) => {
    const other = turn(rule, angle);
    return heightOf(other) > widthOf(other) && ends.some((end) => meets(end, other, TOUCHING));
  });
}
