import { ToolError } from '@toolyard/kit';
import { toLf } from '../edit/line-ends.ts';
import { escapeRegex, inEitherForm } from '../search/forgiving-pattern.ts';

export interface PatternRequest {
  pattern: string;
  regex?: boolean | undefined;
  wholeWord?: boolean | undefined;
  ignoreCase?: boolean | undefined;
}

export interface Pattern {
  regex: RegExp;
  /** As in `search_content`, a regex keeps within a line, unless it asks for a line end. */
  isLineByLine: boolean;
}

/** JavaScript's own `\w` and `\b` know only ASCII, and would find the word "caf" in "café". */
const WORD_SIGNS = String.raw`\p{L}\p{M}\p{N}_`;
const WORD = `[${WORD_SIGNS}]`;
const NOT_INSIDE_A_WORD = `(?:(?<!${WORD})|(?!${WORD}))`;
/** No further accent follows, nor the last part of a Korean syllable. */
const LETTER_END = String.raw`(?![\p{M}\u11a8-\u11ff])`;
const WORD_ESCAPES: Record<string, string> = {
  w: WORD,
  W: `[^${WORD_SIGNS}]`,
  b: `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`,
  B: `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`,
};
const CLASS_ESCAPES: Record<string, string> = { w: WORD_SIGNS, W: String.raw`\P{Any}` };
const DIGIT_ESCAPES: Record<string, string> = { d: String.raw`\p{Nd}`, D: String.raw`\P{Nd}` };

const CLASS_OR_ESCAPE = /\[(?:\\.|[^\]\\])*\]|\\./gsu;
const ESCAPE = /\\(.)/gsu;
const SPANS_LINES = /\n|\\n|\\s\\S|\\S\\s|\[\^\]/;

export function compilePattern({ pattern, regex, wholeWord, ignoreCase }: PatternRequest): Pattern {
  const source = inEitherForm(regex ? inUnicode(pattern) : escapeRegex(toLf(pattern)), LETTER_END);
  const flags = ignoreCase ? 'gmui' : 'gmu';
  try {
    // Alone first, since the group below would give a stray ")(" a meaning.
    const alone = new RegExp(source, flags);
    return {
      regex: wholeWord
        ? new RegExp(`${NOT_INSIDE_A_WORD}(?:${source})${NOT_INSIDE_A_WORD}`, flags)
        : alone,
      isLineByLine: Boolean(regex) && !SPANS_LINES.test(pattern.replaceAll('\\\\', '')),
    };
  } catch (cause) {
    const reason = (cause as Error).message.split(': ').at(-1);
    throw new ToolError(`The pattern is not a valid JavaScript regex: ${reason}.`, {
      hint: 'Escape ( ) [ ] { } that stand for themselves, or leave regex off for plain text.',
      cause,
    });
  }
}

/** Gives escapes the meaning that they have in `search_content`, and takes needless ones such as `\"`. */
function inUnicode(pattern: string): string {
  return pattern.replace(CLASS_OR_ESCAPE, (token) => {
    assertSameInRipgrep(token);
    const isClass = token.startsWith('[');
    let hasNonWord = false;
    const source = token.replace(ESCAPE, (escaped, sign: string) => {
      if (/[^a-z\d]/i.test(sign)) return `\\u{${sign.codePointAt(0)?.toString(16)}}`;
      hasNonWord ||= isClass && sign === 'W';
      return DIGIT_ESCAPES[sign] ?? (isClass ? CLASS_ESCAPES : WORD_ESCAPES)[sign] ?? escaped;
    });
    if (!hasNonWord) return source;
    // A class cannot hold another, so `\W` stands beside it.
    return token.startsWith('[^')
      ? `(?:(?=${WORD})${source})`
      : `(?:${WORD_ESCAPES.W}|(?=${WORD})${source})`;
  });
}

/** A pattern is often tried in `search_content` first, and must not change other text than it found. */
function assertSameInRipgrep(token: string): void {
  if (token === '\\<' || token === '\\>')
    throw new ToolError(
      `${token} is ambiguous. Write \\b for a word's edge, or ${token[1]} for that sign.`,
    );
  const [operator] = /&&|--|~~/.exec(token.replace(ESCAPE, '_')) ?? [];
  if (operator)
    throw new ToolError(
      `${operator} in ${token} is ambiguous. Escape both signs, or use a lookahead.`,
    );
}
