import { ToolError } from '@toolyard/kit';

const MAX_KEPT_PATTERNS = 100;
/** Letters, marks, digits and the underscore. JavaScript's own \w would stop at the é of José. */
const WORD = String.raw`\p{IDC}`;
const ESCAPES: Record<string, string> = { w: WORD, W: String.raw`\P{IDC}` };
const ANCHORS: Record<string, string> = {
  b: `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`,
  B: `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`,
};

const patterns = new Map<string, RegExp>();

export function matches(text: string, pattern: string, flags = ''): bigint {
  return BigInt(compile(pattern, flags).test(text));
}

/** The first match, or one of its groups. */
export function extract(text: string, pattern: string, group = '0'): string | null {
  const match = compile(pattern, '').exec(text);
  return match && (groupOf(match, group) ?? null);
}

/** Replaces every match. `\1` and `$1` both stand for a group, since dialects differ. */
export function replace(text: string, pattern: string, replacement: string, flags = ''): string {
  let result = '';
  let end = 0;
  for (const match of text.matchAll(compile(pattern, flags))) {
    const filled = replacement.replace(/[\\$](\d)|\\([\\$])/g, (_, group, sign) =>
      group ? (groupOf(match, group) ?? '') : sign,
    );
    result += text.slice(end, match.index) + filled;
    end = match.index + match[0].length;
  }
  return result + text.slice(end);
}

/** Equal for texts that differ only in case, or in how their accents are encoded. */
export function casefold(text: string): string {
  // Upper case joins ß with ss. It would also join the dotless ı with i, which Unicode keeps apart.
  const folded = text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^ı]+/g, (run) => run.toUpperCase().toLowerCase());
  return folded.replaceAll('ς', 'σ').normalize('NFC');
}

function groupOf(match: RegExpExecArray, group: string): string | undefined {
  if (/^\d+$/.test(group) && Number(group) < match.length) return match[Number(group)];
  if (match.groups && group in match.groups) return match.groups[group];
  throw new ToolError(`The pattern has no group ${group}.`, {
    hint: String.raw`Groups count from 1, and 0 is the whole match. In a replacement, \$ is a dollar sign.`,
  });
}

function compile(pattern: string, flags: string): RegExp {
  const key = `${flags.length} ${flags}${pattern}`;
  const known = patterns.get(key) ?? translate(pattern, flags);
  if (patterns.size === MAX_KEPT_PATTERNS) patterns.clear();
  patterns.set(key, known);
  known.lastIndex = 0;
  return known;
}

/** Takes what other dialects allow, and JavaScript's Unicode mode does not: `(?i)`, `(?P<`, `\@`. */
function translate(pattern: string, flags: string): RegExp {
  if (/[^gims]/.test(flags)) throw new ToolError(`The flags are i, m and s, and not "${flags}".`);
  const [prefix = '', inline = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  let isInClass = false;
  const source = pattern.slice(prefix.length).replace(/\\(.)|[[\]]|\(\?P</gsu, (token, escaped) => {
    if (token === '(?P<') return isInClass ? token : '(?<';
    if (!escaped) {
      isInClass = token === '[';
      return token;
    }
    if (!/[a-z\d]/i.test(escaped)) return `\\u{${escaped.codePointAt(0).toString(16)}}`;
    return ESCAPES[escaped] ?? (isInClass ? undefined : ANCHORS[escaped]) ?? token;
  });
  try {
    return new RegExp(source, [...new Set(`gu${flags}${inline}`)].join(''));
  } catch (error) {
    const reason = (error as Error).message.split(': ').at(-1);
    throw new ToolError(`The pattern ${pattern} is not valid: ${reason}.`, {
      hint: String.raw`The syntax is JavaScript's. Write \p{L} for [[:alpha:]], and \] \{ \} for those signs.`,
    });
  }
}
