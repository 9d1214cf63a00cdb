import { type Box, centreOf, heightOf, middleOf, splitWhere, turn, widthOf } from '../geometry.ts';
import type { Glyph } from '../page/glyphs.ts';
import { RIGHT_TO_LEFT } from './scripts.ts';

/** Glyphs that touch, in one font. It may be only part of a word: lines put the parts together. */
export interface Word extends Box {
  text: string;
  baseline: number;
  size: number;
  angle: number;
  isBold: boolean;
  isMonospace: boolean;
  /** In ems: the least gap at its left that is a space. */
  minSpace: number;
  /** Whether it starts a drawing command, and follows no drawn space. */
  isPlaced?: boolean;
  link?: string | undefined;
  isStruck?: boolean;
  /** A form's value, or other text that was put on the page and has no exact width. */
  isEntry?: boolean;
}

/** The part of the font size above and below the baseline, kept tight so that lines do not overlap. */
const [ASCENT, DESCENT] = [0.65, 0.1];
/** In ems. */
const MIN_SPACE = 0.13;
const MAX_LETTER_SPACING = 0.5;
/** TeX draws no spaces, and most other programs draw them all. */
const MIN_SHARE_OF_SPACES = 0.06;
const ENTRY_SIZE = 10;

export function wordsOf(glyphs: Glyph[], spaces: Box[]): Word[] {
  // Where text may have to be reversed, only letters and digits that run rightwards are joined.
  const isMixed = glyphs.some(
    ({ text }) => text.charCodeAt(0) >= 0x590 && RIGHT_TO_LEFT.test(text),
  );
  const isPlain = ({ text }: Glyph): boolean =>
    /[\p{L}\d]/u.test(text) && !RIGHT_TO_LEFT.test(text);
  const drawsSpaces = spaces.length > MIN_SHARE_OF_SPACES * glyphs.length;
  const words: Word[] = [];
  let word: Word | undefined;
  for (let at = 0; at < glyphs.length; at++) {
    const glyph = glyphs[at] as Glyph;
    const last = at > 0 ? glyphs[at - 1] : undefined;
    const { text, left, right, baseline, size, angle, font, space, isStruck } = glyph;
    let minSpace = isMixed && drawsSpaces && RIGHT_TO_LEFT.test(text) ? 2 * MIN_SPACE : MIN_SPACE;
    if (word && last && isNext(last, glyph) && (!isMixed || (isPlain(last) && isPlain(glyph)))) {
      if (space === 'drawn') minSpace = -Infinity;
      else if (drawsSpaces && isLetterSpaced(glyphs, at)) minSpace = MAX_LETTER_SPACING;
      // An italic letter leans into the gap.
      else if (space && !font.isMonospace) minSpace = 0;
      const isAlike = font === last.font && size === last.size && isStruck === last.isStruck;
      if (gapOf(last, glyph) < minSpace && isAlike) {
        word.text += text;
        word.right = Math.max(word.right, right);
        continue;
      }
    }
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
      minSpace,
      isPlaced: !isMixed && space !== 'drawn' && glyph.object !== last?.object,
      link: undefined,
      isStruck,
    };
    words.push(word);
  }
  if (isMixed) placeSpaces(words, spaces);
  return withoutOverprints(words);
}

/** PDFium moves spaces when it reverses text, so only their places tell what they divide. */
function placeSpaces(words: Word[], spaces: Box[]): void {
  const sorted = words.toSorted((a, b) => a.baseline - b.baseline);
  for (const row of splitWhere(sorted, (a, b) => b.baseline - a.baseline > 0.2 * a.size)) {
    const { angle, baseline } = row[0] as Word;
    const places = spaces
      .map((space) => turn(space, angle))
      .filter(({ top, bottom }) => top < baseline && baseline <= bottom)
      .map(centreOf);
    row.sort((a, b) => a.left - b.left);
    for (const [at, word] of row.entries()) {
      const start = row[at - 1]?.right ?? Infinity;
      if (places.some((x) => start < x && x < word.left)) word.minSpace = -Infinity;
    }
  }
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

/** Whether the gap before a letter is one of several in a row, as in a title that is set wide. */
function isLetterSpaced(glyphs: Glyph[], at: number): boolean {
  const isApart = (index: number): boolean => {
    const before = index > 0 ? glyphs[index - 1] : undefined;
    const after = glyphs[index];
    if (!before || !after || after.space === 'drawn') return false;
    const gap = gapOf(before, after);
    return (
      gap > MIN_SPACE / 2 && gap < MAX_LETTER_SPACING && /\p{L}{2}/u.test(before.text + after.text)
    );
  };
  if (!isApart(at)) return false;
  let [first, last] = [at, at];
  while (at - first < 2 && isApart(first - 1)) first--;
  while (last - at < 2 && isApart(last + 1)) last++;
  // Two such gaps may be the spaces round a word of one letter.
  const isWholeWord = glyphs[first - 1]?.space === 'drawn' && glyphs[last + 1]?.space === 'drawn';
  return last - first >= 2 || isWholeWord;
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
    minSpace: -Infinity,
    isEntry: true,
  };
}
