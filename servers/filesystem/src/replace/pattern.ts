import { ToolError } from '@toolyard/kit';
import { toLf } from '../edit/line-ends.ts';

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
const WORD_ESCAPES: Record<string, string> = {
  w: WORD,
  W: `[^${WORD_SIGNS}]`,
  b: `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`,
  B: `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`,
};

const CLASS_OR_ESCAPE = /\[(?:\\.|[^\]\\])*\]|\\./gsu;
const ESCAPE = /\\(.)/gsu;
const SPANS_LINES = /\n|\\n|\\s\\S|\\S\\s|\[\^\]/;

export function compilePattern({ pattern, regex, wholeWord, ignoreCase }: PatternRequest): Pattern {
  const source = regex ? inUnicode(pattern) : toLf(pattern).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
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

/** Also takes escapes that are not needed, such as `\"`, which the `u` flag refuses. */
function inUnicode(pattern: string): string {
  return pattern.replace(CLASS_OR_ESCAPE, (token) =>
    token.replace(ESCAPE, (escaped, sign: string) => {
      if (/[^a-z\d]/i.test(sign)) return `\\u{${sign.codePointAt(0)?.toString(16)}}`;
      if (token.startsWith('[')) return sign === 'w' ? WORD_SIGNS : escaped;
      return WORD_ESCAPES[sign] ?? escaped;
    }),
  );
}
