// A pattern is typed from what a reader sees, and a document spells much of that in other ways.

/** A class, a count, a group's opening or an escape, which keep their meaning; or one character. */
const TOKEN =
  /\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\{[\d, ]+\}|\(\?[^:)>]*[:)>]|\\[pPxuUb]\{[^}]*\}|\\[pP]\w|\\x\w\w|\\u\w{4}|\\.|./gsu;
const REGEX_SIGN = /[\\^$.*+?()[\]{}|]/g;

/** Also a line's end, the border of a table's cell, or the mark of quoted mail or a heading. */
const GAP = String.raw`(?:[\s|>]*[\n\x{2029}]#+ \s*|[\s|>]+)`;
const NOTE_MARK = String.raw`(?:(?:\s?\^)?[\[{(]*[\d¹²³⁴-⁹⁰*†]{1,3}[\]})]*)?`;
const DASH = '[-‐‑–—−]';
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';
const THOUSANDS = String.raw`[,.'’\x{a0}\x{202f}]?`;

/** Many PDFs from TeX do not name these, so "first" is read with U+FFFD for its "fi". */
const LIGATURE = /ff[il]|f[fil]/;
const LIGATURE_OR_TOKEN = new RegExp(`(?:${LIGATURE.source})(?![*+?{])|${TOKEN.source}`, 'gsu');
/** With fewer letters beside it, U+FFFD is as likely to be a quotation mark or a symbol. */
const MIN_LETTERS_BESIDE = 3;

const isLetter = (token = ''): boolean => /^\p{L}+$/u.test(token);
const isDigit = (token = ''): boolean => /^\d$/.test(token);

export const escapeRegex = (text: string): string => text.replace(REGEX_SIGN, '\\$&');

const LETTER_OR_TOKEN = new RegExp(String.raw`(\p{L}\p{M}*)|${TOKEN.source}`, 'gsu');

/**
 * Lets "é" also match an "e" with a combining accent, as macOS writes it, and the reverse.
 * `ending` is a regex that must match after such a letter.
 */
export function inEitherForm(regex: string, ending = ''): string {
  return regex.replace(LETTER_OR_TOKEN, (token, letter = '') => {
    const forms = new Set([letter, letter.normalize('NFC'), letter.normalize('NFD')]);
    return forms.size > 1 ? `(?:(?:${[...forms].join('|')})${ending})` : token;
  });
}

export function withDotsStoppingAt(character: string, regex: string): string {
  return regex.replace(TOKEN, (token) => (token === '.' ? `[^${character}]` : token));
}

/** A regex for ripgrep that matches all that the pattern does, and its other spellings. */
export function forgivingPattern(pattern: string, isLiteral = false): string {
  const source = (isLiteral ? escapeRegex(pattern) : pattern).normalize();
  const tokens = source.replace(/ {2,}(?![*+?{])/g, ' ').match(LIGATURE_OR_TOKEN) ?? [];
  return tokens.map((_, at) => spellingsOf(tokens, at)).join('');
}

function spellingsOf(tokens: string[], at: number): string {
  const [before, token = '', after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (/^\s$/.test(token)) return `(?:${isDigit(before) || !before ? '' : NOTE_MARK}${GAP})`;
  if (token.startsWith('f') && token.length > 1)
    return lettersBeside(tokens, at) < MIN_LETTERS_BESIDE ? token : `(?:${token}|\\x{fffd})`;
  if (/^['‘’]$/.test(token)) return "['‘’]";
  if (/^["“”„]$/.test(token)) return '["“”„]';
  // A hyphen at a line's end may have been taken for a divided word's, or be followed by that end.
  if (/^\\?[-‐‑–—−]$/.test(token))
    return isLetter(before) && isLetter(after) ? `(?:${DASH}\\n?)?` : DASH;
  // A match may now pass a line's end, and "anything but" must not run on for pages.
  if (token.startsWith('[^')) return `[${token}&&[^\\n]]`;

  const digit = isDigit(token)
    ? Number(token)
    : Math.max(SUPERSCRIPTS.indexOf(token), SUBSCRIPTS.indexOf(token));
  if (digit < 0) return token;
  if (!isDigit(token) || isLetter(before))
    return `(?:(?:[\\^_][({]?)?${digit}[)}]?|[${SUPERSCRIPTS[digit]}${SUBSCRIPTS[digit]}])`;
  let left = 0;
  while (isDigit(tokens[at + left])) left++;
  return isDigit(before) && left % 3 === 0 ? `${THOUSANDS}${token}` : token;
}

function lettersBeside(tokens: string[], at: number): number {
  let [first, last] = [at, at];
  while (isLetter(tokens[first - 1])) first--;
  while (isLetter(tokens[last + 1])) last++;
  return last - first;
}
