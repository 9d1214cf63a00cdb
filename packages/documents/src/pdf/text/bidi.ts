import { RIGHT_TO_LEFT } from './scripts.ts';

type Direction = 'left' | 'right' | 'number' | 'neutral';

const PAIRS = ['()', '[]', '{}', '«»'];

/** Puts a line's pieces, given from left to right, in the order in which they are read. */
export function readingOrder<Piece extends { text: string }>(
  pieces: Piece[],
  isRightToLeft: boolean,
): Piece[] {
  const levels = levelsOf(
    pieces.map(({ text }) => text),
    isRightToLeft,
  );
  const order = pieces.map((_, at) => at);
  for (const level of [2, 1])
    for (let start = 0; start < order.length; start++) {
      let end = start;
      while ((levels[order[end] as number] ?? 0) >= level) end++;
      order.splice(start, end - start, ...order.slice(start, end).reverse());
      start = end;
    }
  return order.map((at) => pieces[at] as Piece);
}

function directionOf(text: string): Direction {
  if (/^\p{Nd}+$/u.test(text)) return 'number';
  if (!/\p{L}/u.test(text)) return 'neutral';
  return RIGHT_TO_LEFT.test(text) ? 'right' : 'left';
}

/** The embedding levels of Unicode's bidirectional algorithm, worked out from its result. */
function levelsOf(texts: string[], isRightToLeft: boolean): number[] {
  const kinds = texts.map(directionOf).map((kind, at, all) => {
    const [before, after] = [all[at - 1] === 'number', all[at + 1] === 'number'];
    const text = texts[at] as string;
    const isInNumber =
      (before && after && /^[-+.,:/٫٬]$/.test(text)) ||
      (before && /^[%°$€£]$/.test(text)) ||
      (after && /^[$€£]$/.test(text));
    return isInNumber ? 'number' : kind;
  });
  const base = isRightToLeft ? 'right' : 'left';
  const strongBefore = nearestStrong(kinds, base);
  const strongAfter = nearestStrong(kinds.toReversed(), base).reverse();
  const ltr = isRightToLeft ? 2 : 0;
  return kinds.map((kind, at) => {
    if (kind === 'left') return ltr;
    if (kind === 'right') return 1;
    const [before, after] = [strongBefore[at], strongAfter[at]];
    if (before === after && before === 'left') return ltr;
    if (kind === 'number') return isRightToLeft || after === 'right' ? 2 : 0;
    // A number after a Latin word, as in "Windows 11", is part of it.
    if (isRightToLeft && before === 'left' && kinds[at + 1] === 'number') return 2;
    return isRightToLeft ||
      (after === 'right' && (before === 'right' || kinds[at - 1] === 'number'))
      ? 1
      : 0;
  });
}

function nearestStrong(kinds: Direction[], base: Direction): Direction[] {
  let last = base;
  return kinds.map((kind) => {
    if (kind === 'left' || kind === 'right') last = kind;
    return last;
  });
}

/** A PDF may name a mirrored bracket by its shape or by its meaning, so the spaces round it decide. */
export function orientBrackets(pieces: { text: string }[]): void {
  for (const [at, piece] of pieces.entries()) {
    const pair = PAIRS.find((each) => piece.text.length === 1 && each.includes(piece.text));
    const isFreeBefore = (pieces[at - 1]?.text ?? ' ') === ' ';
    const isFreeAfter = /^[ .,:;،؛]/.test(pieces[at + 1]?.text ?? ' ');
    if (pair && isFreeBefore !== isFreeAfter) piece.text = pair.charAt(isFreeBefore ? 0 : 1);
  }
}
