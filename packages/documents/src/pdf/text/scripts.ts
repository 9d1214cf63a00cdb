export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Han, kana and their punctuation, which are written without spaces. */
export const UNSPACED =
  /[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\ufe10-\ufe4f\uff00-\uff9f\u{20000}-\u{3ffff}]/u;

export function isMostlyRightToLeft(words: { text: string }[]): boolean {
  if (!words.some(({ text }) => RIGHT_TO_LEFT.test(text))) return false;
  let balance = 0;
  for (const { text } of words)
    if (/\p{L}/u.test(text)) balance += RIGHT_TO_LEFT.test(text) ? text.length : -text.length;
  return balance >= 0;
}
