// Formatted text as Markdown. Marks stay out of words, so that a search still finds them.

export interface TextStyle {
  /** Why the text does not count as present or agreed, such as `hidden` or `deleted by Ann`. */
  status?: string;
  link?: string;
  strike?: boolean;
  bold?: boolean;
  italic?: boolean;
  script?: 'super' | 'sub';
}

export interface Span {
  text: string;
  style: TextStyle;
}

/** From the outermost mark to the innermost. */
const NESTING = ['status', 'link', 'strike', 'bold', 'italic', 'script'] as const;
const INSIDE_WORD = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\d]{2}$/u;

export const changeBy = (change: string, author: string | undefined): string =>
  author ? `${change} by ${author}` : change;

export function markdownOfSpans(spans: Span[], depth = 0, before = '', after = ''): string {
  const property = NESTING[depth];
  if (!property) return spans.map(({ text }) => text).join('');
  const groups: { value: string | boolean; spans: Span[] }[] = [];
  for (const span of spans) {
    const value = span.style[property] || false;
    const last = groups.at(-1);
    if (last?.value === value) last.spans.push(span);
    else groups.push({ value, spans: [span] });
  }
  const pieces = groups.map((group, at) => {
    const previous = groups[at - 1]?.spans.at(-1)?.text.at(-1) ?? before;
    const next = groups[at + 1]?.spans[0]?.text[0] ?? after;
    const inner = markdownOfSpans(group.spans, depth + 1, previous, next);
    const text = inner.trim();
    if (!group.value || !text) return inner;
    const start = inner.length - inner.trimStart().length;
    const cutsWord = INSIDE_WORD.test(previous + inner[0]) || INSIDE_WORD.test(inner.at(-1) + next);
    const marked = mark(property, String(group.value), text, previous, cutsWord);
    return inner.slice(0, start) + marked + inner.slice(start + text.length);
  });
  return pieces.join('');
}

function mark(
  property: keyof TextStyle,
  value: string,
  text: string,
  previous: string,
  cutsWord: boolean,
): string {
  switch (property) {
    case 'status':
      return text.replace(/.+/g, (line) => `[${value}: ${line}]`);
    case 'link':
      return text === value ? text : `[${text}](${value.replace(/[() ]/g, escapeInUrl)})`;
    case 'strike':
      return `~~${text}~~`;
    case 'bold':
      return cutsWord ? text : `**${text}**`;
    case 'italic':
      return cutsWord ? text : `*${text}*`;
    case 'script':
      return script(value === 'super' ? '^' : '_', text, previous);
  }
}

const escapeInUrl = (sign: string): string => `%${sign.charCodeAt(0).toString(16)}`;

/** 10² must not read as 102, while 1st, H2O and ™ are plain without a mark. */
function script(sign: '^' | '_', text: string, previous: string): string {
  const followsDigit = /\d/.test(previous);
  const isPlain =
    sign === '^'
      ? !/[\p{L}\p{N}]/u.test(text) || (followsDigit && /^\p{L}{2,3}$/u.test(text))
      : !followsDigit && /^\d+$/.test(text);
  if (isPlain) return text;
  return /^[-−+]?[\p{L}\p{N}]+$/u.test(text) ? sign + text : `${sign}(${text})`;
}
