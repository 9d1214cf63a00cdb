// A search is typed from what a reader sees, so "the **whole** sum" must match "the whole sum".

const FENCE = /^\s*(```|~~~)/;
/** Code and formulas, which stay as they are, or an escaped sign. */
const VERBATIM_OR_ESCAPE = /(`[^`]+`|\$[^$]*\\[a-z][^$]*\$)|\\([!-/:-@[-`{-~])/gi;
const EMPHASIS = /(?<![\\*])(\*{1,3})(?=[^\s*])(.{1,2000}?)(?<=[^\s\\*])\1(?!\*)/g;
const LINK = /(?<!\\)\[([^[\]]*)\]\(([^()\s]+)\)/g;

export function withoutMarks(markdown: string): string {
  let isCode = false;
  const lines = markdown.split('\n').map((line) => {
    if (FENCE.test(line)) isCode = !isCode;
    if (isCode) return line;
    const targets: string[] = [];
    const text = line
      .replace(LINK, (_, label, target) => targets.push(`<${target}>`) && label)
      .replace(EMPHASIS, '$2')
      // Bold text may hold italics.
      .replace(EMPHASIS, '$2')
      .replaceAll('<br>', ' ')
      .replace(VERBATIM_OR_ESCAPE, '$1$2');
    return [text, ...targets].join(' ');
  });
  return lines.filter((line) => line.trim() !== '').join('\n');
}

/** Word processors put signs of their own in place of typed ones. Patterns go through this too. */
export function asTyped(text: string): string {
  return text
    .normalize()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u00a0\u2009\u202f]/g, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\u00ad\u200b]/g, '');
}
