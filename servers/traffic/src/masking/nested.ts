// A credential's name may stand over a whole object, as in `"password": {"old": …, "new": …}`.
import { quotedAt, type Span } from './spans.ts';

const LONGEST = 20_000;
const AFTER_KEY = /\\*"\s{0,40}:/y;
/** Members that describe a credential. Any other may be one. */
const DESCRIPTIVE =
  /(type|kind|format|name|user|email|label|title|description|message|error|status|scope|alg|domain|path|ref)s?$|^(client_?|user_?)?id$|^expir|(_at|edAt)$/i;

/** The strings at any depth of the object or list that opens at `at`, and where it ends. */
export function valuesWithin(text: string, at: number): { values: Span[]; end: number } {
  const part = text.slice(at, at + LONGEST);
  const signs = /[[\]{}]|(?<!\\)\\*"/g;
  const values: Span[] = [];
  const outerKeys: string[] = [];
  let key = '';
  for (let sign = signs.exec(part); sign; sign = signs.exec(part)) {
    const span = quotedAt(text, at + sign.index);
    if (span) {
      signs.lastIndex = span.end - at + sign[0].length;
      AFTER_KEY.lastIndex = span.end;
      if (AFTER_KEY.test(text)) key = span.value;
      else if (!DESCRIPTIVE.test(key)) values.push({ ...span, isGuess: true });
    } else if ('[{'.includes(sign[0])) outerKeys.push(key);
    else {
      key = outerKeys.pop() ?? '';
      if (outerKeys.length === 0) return { values, end: at + sign.index };
    }
  }
  return { values, end: at + part.length };
}
