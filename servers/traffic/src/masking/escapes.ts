// A credential may stand behind percent signs, HTML's entities or backslashes.
import type { Span } from './spans.ts';

const ANY_ESCAPE =
  /\\+(?:u[\da-f]{4})?|(?:%[89a-f][\da-f]){2,60}|%[\da-f]{2}|&(?:#\d{2,6}|#x[\da-f]{2,5}|amp|lt|gt|quot|apos);|\+/gi;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export function withoutPercents(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );
}

/** Backslashes go and a plus is a space, wherever they come from, so that all spellings of a text agree. */
function meaningOf(spelt: string): string {
  const inner = spelt.slice(1, -1).toLowerCase();
  let meaning = withoutPercents(spelt);
  if (spelt[0] === '&')
    meaning = ENTITIES[inner] ?? String.fromCodePoint(Number(inner.replace('#', '0')));
  else if (/^\\+u/i.test(spelt))
    meaning = String.fromCharCode(Number.parseInt(spelt.slice(-4), 16));
  return meaning.replaceAll('\\', '').replace('+', ' ');
}

export const withoutEscapes = (text: string): string => text.replace(ANY_ESCAPE, meaningOf);

export const findBehindEscapes = (text: string, find: (plain: string) => Span[]): Span[] =>
  findBehind(ANY_ESCAPE, meaningOf, text, find);

export const findBehindPercents = (text: string, find: (plain: string) => Span[]): Span[] =>
  findBehind(/%[2-7][\da-f]/gi, withoutPercents, text, find).map(
    ({ start, end, value, isGuess }) => ({
      start,
      end,
      isGuess,
      value: withoutPercents(value),
    }),
  );

/** For a form's field, where a plus is a space. */
export const findBehindFormEscapes = (text: string, find: (plain: string) => Span[]): Span[] =>
  findBehind(
    /(?:%[89a-f][\da-f]){2,60}|%[\da-f]{2}|\+/gi,
    (spelt) => (spelt === '+' ? ' ' : withoutPercents(spelt)),
    text,
    find,
  );

/** For the inside of a JSON string. */
export const findBehindBackslashes = (text: string, find: (plain: string) => Span[]): Span[] =>
  findBehind(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (spelt) => JSON.parse(`"${spelt}"`), text, find);

/** JSON in an attribute, and what a debugging page prints, have entities for their quotes and the `=>` of a hash. */
const QUOTE_ENTITY = /&(?:quot|apos|#0{0,2}3[49]|#x2[27]);|&(?<==&)(?:gt|#0?62|#x3e);/gi;

export const findBehindQuoteEntities = (text: string, find: (plain: string) => Span[]): Span[] =>
  text.search(QUOTE_ENTITY) < 0
    ? []
    : findBehind(QUOTE_ENTITY, meaningOf, text, find).map(({ quote, ...span }) => span);

/** Searches a text with its escapes undone, and gives the places in the text as it was. */
function findBehind(
  escapes: RegExp,
  undo: (spelt: string) => string,
  text: string,
  find: (plain: string) => Span[],
): Span[] {
  const [starts, shifts]: [number[], number[]] = [[], [0]];
  const plain = text.replace(escapes, (spelt, at: number) => {
    const [meaning, shift] = [undo(spelt), shifts.at(-1) as number];
    starts.push(at - shift);
    shifts.push(shift + spelt.length - meaning.length);
    return meaning;
  });
  const realPlace = (place: number): number => {
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) < place) low = middle + 1;
      else high = middle;
    }
    return place + (shifts[low] as number);
  };
  return find(plain).map((span) => ({
    ...span,
    start: realPlace(span.start),
    end: realPlace(span.end),
  }));
}
