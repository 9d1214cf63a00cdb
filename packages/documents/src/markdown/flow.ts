import { markdownOfSpans, type Span, type TextStyle } from './spans.ts';

const MAX_HEADING_LEVEL = 6;
export const BULLET = '-';

export interface ParagraphRole {
  /** From 1. */
  heading?: number;
  /** `BULLET`, or the number as the document shows it, such as `2.1` or `(c)`. */
  marker?: string;
  /** Of a list item, from 0. */
  level?: number;
  isQuote?: boolean;
  isCode?: boolean;
}

/** What the built-in styles of Word and LibreOffice mean. Files name them in English. */
export function roleOfStyle(name: string): ParagraphRole {
  const heading = /^title$/i.test(name) ? '1' : /^heading ?([1-9])$/i.exec(name)?.[1];
  if (heading) return { heading: Number(heading) };
  if (/^((intense )?quote|quotations)$/i.test(name)) return { isQuote: true };
  return /^(source ?code|code|html preformatted|preformatted text)$/i.test(name)
    ? { isCode: true }
    : {};
}

export function fenced(code: string, language = ''): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}

/** Text that starts as a heading, a fence or a comment does must stay text. */
export const escapeLines = (text: string): string =>
  text.replace(/^( {0,3})(#{1,6} |```|~~~|<!--)/gm, '$1\\$2');

/** Collects the text, paragraphs and blocks of a body, a cell or a note, and gives Markdown. */
export class Flow {
  readonly #blocks: string[] = [];
  #spans: Span[] = [];
  #floats: string[] = [];
  #code: string[] = [];
  /** The list items that the next one may lie inside. */
  #openItems: { level: number; indent: string }[] = [];

  text(text: string, style: TextStyle = {}): void {
    if (text) this.#spans.push({ text, style });
  }

  /** Markdown in the line, such as a formula or a note's mark, which takes no emphasis. */
  inline(markdown: string, { status, link }: TextStyle = {}): void {
    this.text(markdown, { status, link });
  }

  /** A block that is anchored in the open paragraph, and follows it so as not to cut a sentence. */
  float(markdown: string): void {
    this.#floats.push(markdown);
  }

  /** Takes over the open paragraph of another flow. */
  adopt(other: Flow): void {
    this.#spans = this.#spans.concat(other.#spans.splice(0));
    this.#floats = this.#floats.concat(other.#floats.splice(0));
  }

  endParagraph(role: ParagraphRole = {}): void {
    const isPlain = role.heading || role.isCode;
    const spans = this.#spans.map((span) =>
      isPlain ? { text: span.text, style: { ...span.style, bold: false, italic: false } } : span,
    );
    this.#spans = [];
    // A soft hyphen is invisible, and would hide its word from a search.
    const text = markdownOfSpans(spans).replaceAll('\u00ad', '');
    if (role.isCode) this.#code.push(text);
    else if (text.trim()) this.#paragraph(text.trim(), role);
    for (const float of this.#floats.splice(0)) this.block(float);
  }

  block(markdown: string): void {
    if (!markdown) return;
    this.#endCode();
    this.#openItems = [];
    this.#blocks.push(this.#blocks.length > 0 ? `\n\n${markdown}` : markdown);
  }

  markdown(): string {
    if (this.#spans.length + this.#floats.length > 0) this.endParagraph();
    this.#endCode();
    return this.#blocks.join('');
  }

  #paragraph(text: string, { heading, marker, level = 0, isQuote }: ParagraphRole): void {
    if (heading) {
      const number = marker && marker !== BULLET ? `${marker} ` : '';
      const signs = '#'.repeat(Math.min(heading, MAX_HEADING_LEVEL));
      this.block(`${signs} ${number}${text.replace(/\s+/g, ' ')}`);
    } else if (marker) this.#item(escapeLines(text), marker, level);
    else this.block(isQuote ? text.replace(/^/gm, '> ') : escapeLines(text));
  }

  #item(text: string, marker: string, level: number): void {
    this.#endCode();
    const outer = this.#openItems.filter((item) => item.level < level);
    const indent = outer.at(-1)?.indent ?? '';
    // Markdown counts only in digits, so any other number stands after a bullet.
    const isNative = marker === BULLET || /^\d+[.)]$/.test(marker);
    const inner = indent + ' '.repeat(isNative ? marker.length + 1 : 2);
    const line = `${indent}${isNative ? '' : '- '}${marker} ${text.replaceAll('\n', `\n${inner}`)}`;
    if (this.#openItems.length > 0) this.#blocks.push(`\n${line}`);
    else this.block(line);
    this.#openItems = [...outer, { level, indent: inner }];
  }

  #endCode(): void {
    if (this.#code.length === 0) return;
    const code = this.#code.splice(0).join('\n').trimEnd();
    if (code) this.block(fenced(code));
  }
}
