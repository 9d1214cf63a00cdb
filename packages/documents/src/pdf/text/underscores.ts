import { type Box, middleOf, widthOf } from '../geometry.ts';
import type { Glyph } from '../page/glyphs.ts';

/** In ems. */
const [MIN_WIDTH, MAX_WIDTH] = [0.2, 0.65];
const MAX_GAP = 0.2;
const MAX_OVERLAP = 0.1;
const MAX_OFF_BASELINE = 0.1;

/** TeX draws an underscore as a short line on the baseline. This adds a glyph for each. */
export function withUnderscores(glyphs: Glyph[], dashes: Box[]): Glyph[] {
  if (dashes.length === 0) return glyphs;
  const rows = new Map<number, Glyph[]>();
  for (const glyph of glyphs) {
    const row = Math.round(glyph.baseline);
    if (glyph.angle === 0 && !rows.get(row)?.push(glyph)) rows.set(row, [glyph]);
  }
  const [leading, trailing] = [new Map<Glyph, Glyph>(), new Map<Glyph, Glyph>()];
  for (const dash of dashes) {
    const y = middleOf(dash);
    const near = [-1, 0, 1]
      .flatMap((step) => rows.get(Math.round(y) + step) ?? [])
      .filter((glyph) => isBeside(dash, glyph));
    // Under a letter, it is an underline.
    if (near.some((glyph) => gapOf(dash, glyph) < -MAX_OVERLAP)) continue;
    const before = near.findLast(({ left }) => left < dash.left);
    const after = near.find(({ left }) => left > dash.left);
    const model = before ?? after;
    if (!model || !near.some(({ text }) => /[\p{L}\p{N}]/u.test(text))) continue;
    const [left, right] = [before?.right ?? dash.left, after?.left ?? dash.right];
    const space = before ? undefined : model.space;
    (before ? trailing : leading).set(model, {
      ...model,
      text: '_',
      left,
      right,
      origin: left,
      space,
    });
    if (after) after.space = undefined;
  }
  return glyphs.flatMap((glyph) =>
    [leading.get(glyph), glyph, trailing.get(glyph)].filter((each) => each !== undefined),
  );
}

const gapOf = (dash: Box, { left, right, size }: Glyph): number =>
  Math.max(left - dash.right, dash.left - right) / size;

function isBeside(dash: Box, glyph: Glyph): boolean {
  const width = widthOf(dash) / glyph.size;
  return (
    gapOf(dash, glyph) < MAX_GAP &&
    width > MIN_WIDTH &&
    width < MAX_WIDTH &&
    Math.abs(middleOf(dash) - glyph.baseline) < MAX_OFF_BASELINE * glyph.size
  );
}
