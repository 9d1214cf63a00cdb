import { centreOf, splitWhere, turn, widthOf } from '../geometry.ts';
import type { Glyph } from '../page/glyphs.ts';
import { RIGHT_TO_LEFT, UNSPACED } from './scripts.ts';

/** Accents that are drawn as glyphs of their own, and the combining marks that they stand for. */
const ACCENTS = new Map(
  Object.entries({
    '`': '\u0300',
    '´': '\u0301',
    '^': '\u0302',
    ˆ: '\u0302',
    '~': '\u0303',
    '˜': '\u0303',
    '¯': '\u0304',
    ˉ: '\u0304',
    '˘': '\u0306',
    '˙': '\u0307',
    '¨': '\u0308',
    '˚': '\u030a',
    '˝': '\u030b',
    ˇ: '\u030c',
    '¸': '\u0327',
    '˛': '\u0328',
  }),
);
const SPACING_FORMS = new Map([...ACCENTS].map(([accent, mark]) => [mark, accent]));
const MARK = /^\p{Mn}+$/u;
/** Those that PDFium spells out itself, in the right order: lam with alef, and the word Allah. */
const ARABIC_LIGATURE = /^(ل[اأإآ]\p{Mn}*|الله?)$/u;
const CELL = 20;
const MIN_VERTICAL_RUN = 3;

/** Makes one glyph of what a reader sees as one: a ligature's letters, or a letter and its accents. */
export function clusterGlyphs(glyphs: Glyph[]): Glyph[] {
  return turnVerticalText(attachAccents(joinLigatures(glyphs)));
}

function joinLigatures(glyphs: Glyph[]): Glyph[] {
  const joined: Glyph[] = [];
  let last: Glyph | undefined;
  for (const glyph of glyphs) {
    if (last && isSameGlyph(last, glyph)) {
      last.left = Math.min(
        last.left,
        glyph.left,
        RIGHT_TO_LEFT.test(glyph.text) ? glyph.origin : Infinity,
      );
      last.right = Math.max(last.right, glyph.right);
      // PDFium reverses right-to-left text letter by letter, and with it a ligature's name.
      const isReversed =
        RIGHT_TO_LEFT.test(glyph.text) && !ARABIC_LIGATURE.test(last.text + glyph.text);
      last.text = isReversed ? glyph.text + last.text : last.text + glyph.text;
    } else {
      last = glyph;
      joined.push(glyph);
    }
  }
  return joined;
}

/** Each letter of a ligature has the whole glyph's box, or a slice of it. */
function isSameGlyph(a: Glyph, b: Glyph): boolean {
  if (a.origin !== b.origin || a.object !== b.object || a.baseline !== b.baseline || b.space)
    return false;
  const isSame = (x: number, y: number): boolean => Math.abs(x - y) < 0.01;
  if (isSame(a.left, b.left) && isSame(a.right, b.right)) return true;
  return isSame(a.right, b.left) || isSame(b.right, a.left);
}

function isAccent({ text }: Glyph): boolean {
  const code = text.charCodeAt(0);
  const isAsciiLetter = code < 0x5e || (code > 0x60 && code < 0x7e);
  return !isAsciiLetter && (ACCENTS.has(text) || MARK.test(text));
}

function attachAccents(glyphs: Glyph[]): Glyph[] {
  if (!glyphs.some(isAccent)) return glyphs;
  const rows = new Map<number, Glyph[]>();
  for (const glyph of glyphs) {
    const row = Math.round(glyph.baseline / CELL);
    if (isAccent(glyph)) continue;
    if (!rows.get(row)?.push(glyph)) rows.set(row, [glyph]);
  }
  let previous: Glyph | undefined;
  return glyphs.filter((glyph) => {
    if (!isAccent(glyph)) {
      previous = glyph;
      return true;
    }
    const mark = ACCENTS.get(glyph.text);
    const row = Math.round(glyph.baseline / CELL);
    const follows =
      !mark && !RIGHT_TO_LEFT.test(glyph.text) && previous && touches(glyph, previous);
    const base = follows
      ? previous
      : letterUnder(
          glyph,
          [row - 1, row, row + 1].map((near) => rows.get(near) ?? []),
          mark ? 0 : 0.3,
        );
    if (!base) return true;
    const spacing = SPACING_FORMS.get(glyph.text);
    if (spacing && glyph.space && centreOf(glyph) < base.left - 0.03 * base.size) {
      // It stands before a word and not over it, as TeX's opening quote does in some fonts.
      glyph.text = spacing;
      return true;
    }
    const letter = base.text.replace('ı', 'i').replace('ȷ', 'j');
    base.text = `${letter}${mark ?? glyph.text}`.normalize();
    base.space ??= glyph.space;
    return false;
  });
}

function touches(mark: Glyph, base: Glyph): boolean {
  return (
    Math.abs(mark.baseline - base.baseline) < 0.7 * base.size &&
    mark.right > base.left &&
    mark.left < base.right + 0.1 * base.size
  );
}

/** `reach` is how far beside a letter the accent may be, in ems. */
function letterUnder(accent: Glyph, rows: Glyph[][], reach: number): Glyph | undefined {
  let best: Glyph | undefined;
  let least = Infinity;
  for (const row of rows)
    for (const glyph of row) {
      const across = Math.abs(centreOf(glyph) - centreOf(accent));
      const down = Math.abs(glyph.baseline - accent.baseline);
      const isNear =
        across < widthOf(glyph) * 0.4 + reach * glyph.size && down < (0.45 + reach) * glyph.size;
      if (
        isNear &&
        across + down < least &&
        glyph.angle === accent.angle &&
        /\p{L}/u.test(glyph.text)
      ) {
        best = glyph;
        least = across + down;
      }
    }
  return best;
}

/** Vertical Chinese and Japanese has upright glyphs, each directly under the last. */
function turnVerticalText(glyphs: Glyph[]): Glyph[] {
  const upright = glyphs.filter(
    ({ text, angle }) => text.charCodeAt(0) >= 0x2e80 && angle === 0 && UNSPACED.test(text),
  );
  const runs = splitWhere(upright, (above, below) => {
    const step = (below.baseline - above.baseline) / above.size;
    return (
      step < 0.3 || step > 1.7 || Math.abs(centreOf(above) - centreOf(below)) > 0.7 * above.size
    );
  });
  const pitchOf = (run: Glyph[]): number =>
    ((run.at(-1) as Glyph).baseline - (run[0] as Glyph).baseline) /
    (run.length - 1) /
    (run[0] as Glyph).size;
  // Looser than this, they are cells of a table.
  const vertical = runs
    .filter((run) => run.length >= MIN_VERTICAL_RUN && pitchOf(run) < 1.12)
    .flat();
  // On a vertical page, a line too short to tell is vertical too.
  for (const glyph of vertical.length > 0.8 * upright.length ? upright : vertical) {
    const { size, baseline } = glyph;
    const centre = centreOf(glyph);
    const square = {
      left: centre - size / 2,
      right: centre + size / 2,
      top: baseline - 0.88 * size,
      bottom: baseline + 0.12 * size,
    };
    const box = turn(square, 90);
    Object.assign(glyph, box, { angle: 90, baseline: box.bottom - 0.12 * size });
  }
  return glyphs;
}
