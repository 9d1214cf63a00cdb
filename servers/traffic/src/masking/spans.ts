/** Where a credential stands in a text. */
export interface Span {
  start: number;
  end: number;
  /** With its escapes undone, so that it gets one tag however it is spelt. */
  value: string;
  /** What its mask needs on each side for the text to stay JSON. */
  quote?: string;
  /** Only an outer name marks it, so it may be an ordinary word. */
  isGuess?: boolean;
}

/** In order, with those that overlap made one. */
export function merged(spans: Span[]): Span[] {
  const all: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = all.at(-1);
    if (!last || span.start >= last.end) all.push(span);
    else if (span.start === last.start && span.end === last.end) last.quote ??= span.quote;
    else last.end = Math.max(last.end, span.end);
  }
  return all;
}

/** The string that opens at `at`, in JSON, HTML, or JSON inside JSON, whose quotes have backslashes. */
export function quotedAt(text: string, at: number): Span | undefined {
  let start = at;
  while (text[start] === '\\') start++;
  const [level, sign] = [start - at, text[start++]];
  if (sign !== '"' && sign !== "'") return undefined;
  let end = text.length;
  for (let next = text.indexOf(sign, start); next >= 0; next = text.indexOf(sign, next + 1)) {
    let slashes = 0;
    while (text[next - slashes - 1] === '\\') slashes++;
    if (slashes < level || slashes % (2 * level + 2) === level) {
      end = next - Math.min(level, slashes);
      break;
    }
  }
  let value = text.slice(start, end);
  for (let round = level > 0 ? 2 : 1; round > 0 && value.includes('\\'); round--)
    value = value.replace(/\\(u[\da-f]{4}|["\\/bfnrt])/gi, (spelt) =>
      /^\\[UBFNRT]/.test(spelt) ? spelt : JSON.parse(`"${spelt}"`),
    );
  return { start, end, value };
}
