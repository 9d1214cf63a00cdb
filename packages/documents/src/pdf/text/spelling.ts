import { markdownOfSpans, type Span, type TextStyle } from '../../markdown/spans.ts';
import { orientBrackets, readingOrder } from './bidi.ts';
import { type Line, segmentsOf } from './lines.ts';
import { isMostlyRightToLeft, RIGHT_TO_LEFT, UNSPACED } from './scripts.ts';
import type { Word } from './words.ts';

/** Ligatures, and the shapes that Arabic letters take in a word. */
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe10-\ufe19\ufe30-\ufe48\ufe70-\ufefc\u2f00-\u2fd5]+/g;

/** A line's text in reading order, with its spaces, links, strikes, and raised and lowered parts. */
export function spell(line: Line): string {
  line.text ??= spellAnew(line);
  return line.text;
}

function spellAnew(line: Line): string {
  let spans: Span[] = [];
  let reach = -Infinity;
  let before: Word | undefined;
  const isListing = line.words.every(({ isMonospace }) => isMonospace);
  for (const segment of segmentsOf(line))
    for (const word of segment.words) {
      const { text, link, isStruck: strike } = word;
      if (before && isSpaced(before, word, word.left - reach, isListing))
        spans.push({
          text: ' ',
          style: {
            link: before.link === link ? link : undefined,
            strike: strike && before.isStruck,
          },
        });
      spans.push({ text, style: { link, strike, script: scriptOf(word, segment) } });
      reach = Math.max(reach, word.right);
      before = word;
    }
  if (line.words.some(({ text }) => RIGHT_TO_LEFT.test(text))) {
    spans = readingOrder(spans, isMostlyRightToLeft(line.words));
    orientBrackets(spans);
  }
  const isPlain = spans.every(({ style }) => !style.link && !style.strike && !style.script);
  return (isPlain ? spans.map(({ text }) => text).join('') : markdownOfSpans(spans))
    .replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC'))
    .replace(/\ufffd{2,}/g, '\ufffd')
    .replace(/\u00ad(?!$)/g, '-')
    .replace(/ ?(?:(?:[.·] ?){6,}|(?:\. ){2,}(?=\d+$))/g, ' … ');
}

function isSpaced(before: Word, word: Word, gap: number, isListing: boolean): boolean {
  if (word.minSpace === -Infinity || before.isEntry) return true;
  const ems = gap / Math.max(before.size, word.size);
  // Two texts that are printed over each other are not one word.
  if (ems < -1 && word.text.length > 1) return true;
  if (UNSPACED.test(word.text) && UNSPACED.test(before.text.slice(-2))) return ems >= 0.6;
  // A listing pads its words to a grid, by less than a space.
  return ems >= (isListing ? 0.28 : word.minSpace);
}

function scriptOf(word: Word, line: Line): TextStyle['script'] {
  if (word.size > 0.9 * line.size || word.isEntry) return undefined;
  const rise = (line.baseline - word.baseline) / line.size;
  return rise > 0.2 ? 'super' : rise < -0.08 ? 'sub' : undefined;
}
