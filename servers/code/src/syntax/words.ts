import type { Span } from './damage.ts';

/** Strings and comments are matched so that their words are passed over. */
export const WORD_OR_TEXT = /"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*.*?\*\/|[A-Za-z_]\w*/g;
/** The names in `{name}`, `{name:?}` and `{:name$}`. */
export const PLACEHOLDER = /\b[A-Za-z_](?<=(?<!\{)(?:\{\{)*\{.)\w*(?=[:}])|\b[A-Za-z_]\w*(?=\$)/g;

/** The words of a span that has no syntax tree. */
export function* wordsIn(
  text: string,
  span: Span,
  pattern: RegExp,
): Generator<{ word: string; start: number; row: number }> {
  let offset = span.startIndex;
  for (const [row, line] of text.slice(offset, span.endIndex).split('\n').entries()) {
    for (const { 0: word, index } of line.matchAll(pattern)) {
      if (!/^["/]/.test(word))
        yield { word, start: offset + index, row: span.startPosition.row + row };
    }
    offset += line.length + 1;
  }
}
