// A search is typed from what a reader sees, so "the **whole** sum" must match "the whole sum".

const FENCE = /^\s*(```|~~~)/;
/** Code and formulas, which stay as they are, or an escaped sign. */
const VERBATIM_OR_ESCAPE = /(`[^`]+`|\$[^$]*\\[a-z][^$]*\$)|\\([!-/:-@[-`{-~])/gi;
/** Unless its source is HTML, a reader escapes only this, and a bar in a cell. */
const BLOCK_ESCAPE = /\\(?=#{1,6} |```|~~~|<!--)/g;
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]`;
/** Stars where no emphasis starts or ends, as in `2*3`, `COUNT(*)`, `dh_*` and `%*%`. */
const OWN_STARS = new RegExp(
  String.raw`(?<=${LETTER})\*+(?=${LETTER})|(?<=\()\*(?=\))|(?<=_)\*(?!\*)|(?<=([%/"']))\*(?=\1)`,
  'gu',
);
/** Holds such a star's place while emphasis is removed. */
const KEPT_STAR = '\uffff';
const EMPHASIS = /(?<![\\*])(\*{1,3})(?=[^\s*])(.{1,2000}?)(?<=[^\s\\*])\1(?!\*)/g;
const LINK = /(?<!\\)\[([^[\]]*)\]\(([^()\s]+)\)/g;
/** Tells a link from code such as `handlers[i](x)`. */
const ADDRESS = /[:#/.]/;
const NOTE_MARK = /\[\^[\w-]+\](?!:)/g;
const INSERTION = /\[inserted(?: by [^:\]]*)?: ([^[\]]*)\]/g;
/** What a sentence is read without. */
const ASIDE = /\[(?:deleted|hidden|Picture)\b[^[\]]*\]|~~[^~]+~~/g;

const MAX_MARGIN_LINES = 4;
const MIN_PROSE_LENGTH = 60;

const SHEETS = ['xlsx', 'xls', 'ods'];
const WITHOUT_HTML = ['pdf', 'docx', 'doc', 'odt', 'rtf', 'pptx', 'ppt', 'odp', ...SHEETS];

/**
 * A document's lines without marks. What interrupts a sentence moves to the end of its line.
 * A sign that the reader of `format` never writes as a mark is the document's own, and stays.
 */
export function linesWithoutMarks(markdown: string, format = ''): string[] {
  const hasEscapes = !WITHOUT_HTML.includes(format);
  let isCode = false;
  const lines = markdown.split('\n').map((line) => {
    if (FENCE.test(line)) isCode = !isCode;
    if (isCode) return line;
    const asides: string[] = [];
    const isBare = format === 'pdf' || (SHEETS.includes(format) && line.startsWith('| '));
    const text = (isBare ? line : line.replace(NOTE_MARK, ''))
      .replace(LINK, (all, label, target) =>
        hasEscapes || ADDRESS.test(target) ? asides.push(`<${target}>`) && label : all,
      )
      .replace(INSERTION, '$1')
      .replace(ASIDE, (aside) => {
        asides.push(aside);
        return '';
      });
    const marked = [text, ...asides].join(' ');
    const plain = isBare ? marked : withoutEmphasis(marked);
    return withoutEscapes(plain, hasEscapes).replaceAll('<br>', ' ');
  });
  return lines.filter((line) => line.trim() !== '');
}

function withoutEmphasis(line: string): string {
  if (!line.includes('*')) return line;
  const keep = (text: string): string => text.replaceAll('*', KEPT_STAR);
  return line
    .replace(VERBATIM_OR_ESCAPE, (all, verbatim) => (verbatim ? keep(all) : all))
    .replace(OWN_STARS, keep)
    .replace(EMPHASIS, '$2')
    .replace(EMPHASIS, '$2') // Bold text may hold italics.
    .replaceAll(KEPT_STAR, '*');
}

function withoutEscapes(line: string, hasEscapes: boolean): string {
  if (!line.includes('\\')) return line;
  if (hasEscapes) return line.replace(VERBATIM_OR_ESCAPE, '$1$2');
  return (line.startsWith('| ') ? line.replaceAll('\\|', '|') : line).replace(BLOCK_ESCAPE, '');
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
