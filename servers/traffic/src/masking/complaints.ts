// In a report of errors, the words under `password` say what was wrong with it, and must stay.
import { looksRandom } from './names.ts';
import type { Span } from './spans.ts';

/** A sentence or a code, such as `too_short`. A pass phrase has the same form. */
const WORDS = /^\S+ \S+|^[a-z]+([_.][a-z]+)*$/i;
/** So only a validator's wording tells the two apart, and any other is masked. */
const WORDING =
  /\b((must|should)( not)? (be|have|contain|include|match)|too (short|long|small|big|weak|common|similar)|at (least|most) (\d+|one)|\d+ characters?|(not|cannot|\w+n't) (be (blank|empty|null)|match|valid|provided)|(is|are|was|has) (required|invalid|missing|expired|incorrect))\b|^((password|token) )?(required|invalid|missing|expired|incorrect|wrong|weak)( (password|token|credentials))?\.?$/i;
/** An error may quote the headers of a call that failed, and those have spaces too. */
const HEADER_VALUE = /^(Basic|Bearer) \S+$|\w=\S/;
const ERRORS_BY_FIELD = /errors\\*":\s{0,40}\{[^{}]{0,20000}/gi;

export const isComplaint = (value: string): boolean =>
  WORDS.test(value) &&
  WORDING.test(value.replace(/[_.](?=\w)/g, ' ')) &&
  !HEADER_VALUE.test(value) &&
  !value.split(' ').some(isKeyLike);

const isKeyLike = (word: string): boolean => /\d/.test(word) && looksRandom(word);

/** Forms are often refused under the status 200, with an object such as `errors` or `fieldErrors`. */
export function withoutComplaintsInErrors(text: string, spans: Span[]): Span[] {
  const complaints = spans.filter(({ value }) => isComplaint(value));
  if (complaints.length === 0) return spans;
  const isInErrors = new Uint8Array(text.length);
  for (const { 0: errors, index } of text.matchAll(ERRORS_BY_FIELD))
    isInErrors.fill(1, index, index + errors.length);
  const kept = new Set(complaints.filter(({ start }) => isInErrors[start]));
  return spans.filter((span) => !kept.has(span));
}
