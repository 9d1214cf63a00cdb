import { type Box, heightOf, median, middleOf, widthOf } from '../geometry.ts';
import type { Glyph } from '../page/glyphs.ts';
import { RIGHT_TO_LEFT, UNSPACED } from './scripts.ts';

/** Glyphs that touch, in one font. It may be only part of a word: lines put the parts together. */
export interface Word extends Box {
  text: string;
  baseline: number;
  size: number;
  angle: number;
  isBold: boolean;
  isMonospace: boolean;
  /** Whether a space is known to stand at its left. Otherwise the gap decides. */
  followsSpace: boolean;
  link?: string;
  /** A form's value, or other text that was put on the page and has no exact width. */
  isEntry?: boolean;
}

/** The part of the font size above and below the baseline, kept tight so that lines do not overlap. */
const [ASCENT, DESCENT] = [0.65, 0.1];
/** In ems. */
export const MIN_SPACE = 0.13;
const MAX_LETTER_SPACING = 0.35;
const ENTRY_SIZE = 10;

export function wordsOf(glyphs: Glyph[]): Word[] {
  // Where text may have to be reversed, only letters and digits that run rightwards are joined.
  const isMixed = glyphs.some(({ text }) => text >= '\u0590' && RIGHT_TO_LEFT.test(text));
  const joins = ({ text }: Glyph): boolean => /[\p{L}\d]/u.test(text) && !RIGHT_TO_LEFT.test(text);
  const words: Word[] = [];
  let word: Word | undefined;
  for (let at = 0; at < glyphs.length; at++) {
    const glyph = glyphs[at] as Glyph;
    const last = glyphs[at - 1] as Glyph;
    const { text, left, right, baseline, size, angle, font } = glyph;
    const continues =
      word &&
      !glyph.followsSpace &&
      font === last.font &&
      size === last.size &&
      isNext(last, glyph) &&
      (gapOf(last, glyph) < MIN_SPACE || isLetterSpaced(glyphs, at)) &&
      !(isMixed && !(joins(last) && joins(glyph)));
    if (word && continues) {
      word.text += text;
      word.right = Math.max(word.right, right);
      continue;
    }
    // A space between glyphs that came leftwards stands at the left of the earlier one.
    if (word && glyph.followsSpace && isNext(glyph, last) && gapOf(glyph, last) > 0)
      word.followsSpace = true;
    word = {
      text,
      left,
      top: baseline - ASCENT * size,
      right,
      bottom: baseline + DESCENT * size,
      baseline,
      size,
      angle,
      isBold: font.isBold,
      isMonospace: font.isMonospace,
      followsSpace:
        glyph.followsSpace &&
        last !== undefined &&
        isNext(last, glyph) &&
        (!isMixed || gapOf(last, glyph) > 0.03),
    };
    words.push(word);
  }
  return withoutOverprints(words);
}

function isNext(before: Glyph, after: Glyph): boolean {
  return (
    before.angle === after.angle &&
    Math.abs(before.baseline - after.baseline) < 0.1 * after.size &&
    after.right > before.left &&
    gapOf(before, after) > -0.4 &&
    !(before.text === after.text && after.left - before.left < 0.3 * widthOf(before))
  );
}

function gapOf(before: Glyph, after: Glyph): number {
  return (after.left - before.right) / after.size;
}

/** Whether the gap before a glyph is like those around it, as in a title set w i d e. */
function isLetterSpaced(glyphs: Glyph[], at: number): boolean {
  const gap = gapOf(glyphs[at - 1] as Glyph, glyphs[at] as Glyph);
  if (gap > MAX_LETTER_SPACING) return false;
  const near = glyphs.slice(Math.max(0, at - 3), at + 3);
  if (UNSPACED.test((glyphs[at] as Glyph).text)) return false;
  if (near.length < 4 || !near.every(({ text }) => /^[\p{Lu}]|^[a-z]$/u.test(text))) return false;
  const gaps = near.slice(1).map((glyph, index) => gapOf(near[index] as Glyph, glyph));
  return gaps.every((each) => each > MIN_SPACE / 2) && gap < median(gaps) + MIN_SPACE / 2;
}

/** Bold and shadows are faked by drawing the same text again, slightly moved. */
function withoutOverprints(words: Word[]): Word[] {
  const sorted = words.toSorted((a, b) => a.left - b.left);
  const latest = new Map<string, Word[]>();
  const copies = new Set<Word>();
  for (const word of sorted) {
    const reach = Math.min(0.15 * word.size, 0.3 * widthOf(word));
    let same = latest.get(word.text);
    if (!same || word.left - (same.at(-1) as Word).left > reach) {
      same = [];
      latest.set(word.text, same);
    }
    const original = same.find(
      (other) =>
        other.angle === word.angle &&
        word.left - other.left <= reach &&
        Math.abs(other.baseline - word.baseline) < 0.15 * word.size,
    );
    if (original) {
      original.isBold = true;
      copies.add(word);
    } else same.push(word);
  }
  return copies.size > 0 ? words.filter((word) => !copies.has(word)) : words;
}

/** Text that fills a box, such as a form field, as a word on the box's first line. */
export function entryIn(box: Box, text: string): Word {
  const size = ENTRY_SIZE;
  const baseline = Math.min(middleOf(box), box.top + size) + 0.3 * Math.min(size, heightOf(box));
  return {
    text,
    left: box.left,
    top: baseline - ASCENT * size,
    right: Math.min(box.right, box.left + (text.length * size) / 2),
    bottom: baseline + DESCENT * size,
    baseline,
    size,
    angle: 0,
    isBold: false,
    isMonospace: false,
    followsSpace: true,
    isEntry: true,
  };
}
