// In a report of errors, the words under `password` say what was wrong with it, and must stay.
import { looksRandom } from './names.ts';
import type { Span } from './spans.ts';

/** A sentence or a code, such as `too_short`. */
const COMPLAINT = /^\S+ \S+|^[a-z]+([_.][a-z]+)+$|^(required|invalid|missing|expired|incorrect)$/i;
/** An error may quote the headers of a call that failed, and those have spaces too. */
const HEADER_VALUE = /^(Basic|Bearer) \S+$|\w=\S/;
const ERRORS_BY_FIELD = /errors\\*":\s{0,40}\{[^{}]{0,20000}/gi;

export const isComplaint = (value: string): boolean =>
  COMPLAINT.test(value) && !HEADER_VALUE.test(value) && !value.split(' ').some(isKeyLike);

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
