// A validator's message often quotes the value that it refused, which may be too short to search for everywhere.
import { withoutEscapes } from './escapes.ts';
import type { Span } from './spans.ts';

const QUOTATIONS = [
  /(?<=`)[^`]{1,200}(?=`)/g,
  /(?<=')[^']{1,200}(?=')/g,
  /(?<=\\")[^"]{1,200}(?=\\")/g,
  /(?<=\()[^()]{1,200}(?=\))/g,
];

/** Where the text has one of the `refused` values again, alone in quotes or brackets. */
export function findQuotedRepeats(text: string, refused: Span[]): Span[] {
  if (refused.length === 0) return [];
  const values = new Map(refused.map(({ value }) => [withoutEscapes(value), value]));
  return QUOTATIONS.flatMap((quotation) =>
    [...text.matchAll(quotation)].flatMap(({ 0: quoted, index: start }) => {
      const value = values.get(withoutEscapes(quoted));
      return value ? { start, end: start + quoted.length, value, isGuess: true } : [];
    }),
  );
}
