// A search is typed from what a reader sees, so "the **whole** sum" must match "the whole sum".

const FENCE = /^\s*(```|~~~)/;
/** Code and formulas, which stay as they are, or an escaped sign. */
const VERBATIM_OR_ESCAPE = /(`[^`]+`|\$[^$]*\\[a-z][^$]*\$)|\\([!-/:-@[-`{-~])/gi;
const EMPHASIS = /(?<![\\*])(\*{1,3})(?=[^\s*])(.{1,2000}?)(?<=[^\s\\*])\1(?!\*)/g;
const LINK = /(?<!\\)\[([^[\]]*)\]\(([^()\s]+)\)/g;
const NOTE_MARK = /\[\^[\w-]+\](?!:)/g;
const INSERTION = /\[inserted(?: by [^:\]]*)?: ([^[\]]*)\]/g;
/** What a sentence is read without. */
const ASIDE = /\[(?:deleted|hidden|Picture)\b[^[\]]*\]|~~[^~]+~~/g;

const MAX_MARGIN_LINES = 4;
const MIN_PROSE_LENGTH = 60;

/** A document's lines without marks. What interrupts a sentence moves to the end of its line. */
export function linesWithoutMarks(markdown: string): string[] {
  let isCode = false;
  const lines = markdown.split('\n').map((line) => {
    if (FENCE.test(line)) isCode = !isCode;
    if (isCode) return line;
    const asides: string[] = [];
    const text = line
      .replace(NOTE_MARK, '')
      .replace(LINK, (_, label, target) => asides.push(`<${target}>`) && label)
      .replace(INSERTION, '$1')
      .replace(ASIDE, (aside) => {
        asides.push(aside);
        return '';
      });
    return [text, ...asides]
      .join(' ')
      .replace(EMPHASIS, '$2')
      .replace(EMPHASIS, '$2') // Bold text may hold italics.
      .replaceAll('<br>', ' ')
      .replace(VERBATIM_OR_ESCAPE, '$1$2');
  });
  return lines.filter((line) => line.trim() !== '');
}

/** Where a sentence runs on from one page to the next, moves the footer and header out of its way. */
export function bridgePages(page: string[], next: string[]): void {
  const end = page.findLastIndex(
    (line, at) =>
      at >= page.length - MAX_MARGIN_LINES &&
      line.length > MIN_PROSE_LENGTH &&
      /[\p{L},]$/u.test(line),
  );
  const start = next.findIndex(
    (line, at) =>
      at < MAX_MARGIN_LINES && (/^\p{Ll}.* /u.test(line) || line.length > 2 * MIN_PROSE_LENGTH),
  );
  if (end === -1 || start === -1) return;
  page.push(...page.splice(end, 1));
  next.unshift(...next.splice(start, 1));
}
