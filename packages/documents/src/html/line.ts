import { escapeLabel, escapeLineStarts, escapeText, fenceFor } from './escape.ts';
import { levelFractions } from './fractions.ts';
import type { Mark } from './marks.ts';

/** A piece of a paragraph, with the marks that it stands in, outermost first. */
export interface Run {
  text: string;
  marks: readonly Mark[];
  /** An image or a formula, which needs no escaping. */
  isMarkdown: boolean;
}

/** How likely it is that a style sheet parts the words at an element's edge. */
export type Gap = 'certain' | 'possible';

const ENDS_WORD = /[\p{L}\p{N}\p{M}]$/u;
const STARTS_WORD = /^[\p{L}\p{N}]/u;

/** Collects the text of one paragraph, and writes it as Markdown. */
export class Line {
  #runs: Run[] = [];
  #gap: Gap | undefined;
  #hasSlash = false;

  add(text: string, marks: readonly Mark[], isMarkdown = false): void {
    const last = this.#runs.at(-1)?.text.slice(-2) ?? ' ';
    if (text === '' || (text === ' ' && last.endsWith(' '))) return;
    const isParted =
      this.#gap === 'certain'
        ? ENDS_WORD.test(last) && /^[\p{L}\p{N}\p{Sc}]/u.test(text)
        : this.#gap && looksLikeTwoWords(last, text);
    this.#gap = undefined;
    this.#hasSlash ||= text === '/' || text === '∕' || text.includes('⁄');
    this.#runs.push({ text: isParted ? ` ${text}` : text, marks, isMarkdown });
  }

  /** Puts a space here, if two words would otherwise run together. */
  part(gap: Gap | undefined): void {
    if (gap && this.#gap !== 'certain') this.#gap = gap;
  }

  /** Gives the paragraph, and starts the next. */
  take(): string {
    if (this.#runs.length === 0) return '';
    if (this.#hasSlash) levelFractions(this.#runs);
    this.#hasSlash = false;
    const text = write(this.#runs, 0, false).trim();
    this.#runs = [];
    const tidy = text.replace(/ {2,}/g, ' ');
    return escapeLineStarts(
      tidy.includes('\n') ? tidy.replace(/ ?\n ?/g, '\n').replace(/\n{3,}/g, '\n\n') : tidy,
    );
  }
}

function looksLikeTwoWords(end: string, start: string): boolean {
  if (/\d$/.test(end)) return /^\p{L}{3}/u.test(start);
  return /\p{Ll}$/u.test(end) && /^[\p{Lu}\d]/u.test(start);
}

/** Neighbours with the same mark share one pair of signs. */
function write(runs: Run[], depth: number, isCode: boolean): string {
  let markdown = '';
  for (let start = 0, end = 0; start < runs.length; start = end) {
    const { marks, isMarkdown } = runs[start] as Run;
    const mark = marks[depth];
    const isAlike = (run: Run | undefined): boolean =>
      run !== undefined &&
      run.marks[depth] === mark &&
      (mark !== undefined || run.isMarkdown === isMarkdown);
    while (isAlike(runs[end])) end++;
    const group = runs.slice(start, end);
    if (!mark) {
      const text = group.map(({ text }) => text).join('');
      markdown += isMarkdown || isCode ? text : escapeText(text);
      // An exclamation mark would turn a link into an image.
      if (text.endsWith('!') && runs[end]?.marks[depth]?.kind === 'link') markdown += ' ';
      continue;
    }
    const inner = write(group, depth + 1, isCode || mark.kind === 'code');
    const core = inner.trim();
    const lead = inner.slice(0, inner.length - inner.trimStart().length);
    const trail = inner.slice(lead.length + core.length);
    const before = lead || (runs[start - 1]?.text.slice(-2) ?? '');
    const after = trail || (runs[end]?.text.slice(0, 2) ?? '');
    markdown += core ? lead + marked(mark, core, before, after) + trail : inner;
  }
  return markdown;
}

function marked(mark: Mark, text: string, before: string, after: string): string {
  switch (mark.kind) {
    case 'link':
      if (mark.isWritten) return text;
      // A card's picture does not use up the link that its title needs.
      mark.isWritten = !text.startsWith('![');
      return `[${escapeLabel(text.replaceAll('\n', ' '))}](${mark.url})`;
    case 'code':
      return text.replace(/\S(?:.*\S)?/g, codeSpan);
    case 'struck':
      return enclosed(text, '~~');
    case 'sup':
    case 'sub':
      return shifted(mark.kind, text, before, after);
    default: {
      // Signs inside a word would split it.
      const isInWord =
        (/\p{L}$/u.test(before) && /^\p{Ll}/u.test(text)) ||
        (/\p{L}$/u.test(text) && /^\p{Ll}/u.test(after)) ||
        (/\d$/.test(before) && /^\d/.test(text)) ||
        (/\d$/.test(text) && /^\d/.test(after));
      return isInWord ? text : enclosed(text, mark.kind === 'strong' ? '**' : '*');
    }
  }
}

export function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  return fence.length > 1 ? `${fence} ${code} ${fence}` : fence + code + fence;
}

/** A mark does not reach across an empty line, so each line gets its own. */
function enclosed(text: string, sign: string): string {
  return text.replace(/\S(?:.*\S)?/g, (line) => sign + line + sign);
}

/** Writes a superscript or subscript as TeX does, unless it reads the same on the line. */
function shifted(kind: 'sup' | 'sub', text: string, before: string, after: string): string {
  const isNote = /^\\?\[/.test(text) || !/[\p{L}\p{N}+−–-]/u.test(text);
  const isOrdinal = /\d$/.test(before) && /^(st|nd|rd|th|er|ère|ème|[ºª])$/.test(text);
  const isSmallPrint = !/\S$/.test(before) && text.includes(' ') && /\p{L}{3}/u.test(text);
  if (isNote || isOrdinal || isSmallPrint) return text;
  if (kind === 'sub') return `_{${text}}`;
  return /^[-−]?\d+$/.test(text) && !STARTS_WORD.test(after) ? `^${text}` : `^{${text}}`;
}
