import type { Block } from '../views/blocks.ts';
import { fencedCode } from './code.ts';
import {
  BLOCKS,
  type ChildNode,
  collapse,
  type Element,
  HEADINGS,
  isTag,
  isText,
  SILENT,
  tags,
  textOf,
} from './dom.ts';
import { markdownTable } from './table.ts';

const MARKS: Record<string, string> = {
  b: '**',
  strong: '**',
  em: '*',
  i: '*',
  del: '~~',
  s: '~~',
};
const LABELS = tags('span a button time label');
/** Each level indents every line again, so lists and quotes past this depth are flattened. */
const MAX_INDENTS = 12;

export interface Rendering {
  base: string;
  skips: (element: Element) => boolean;
}

export function absoluteUrl(address: string | undefined, base: string): string | undefined {
  const url = address === undefined ? null : URL.parse(address, base);
  if (!url || !/^(https?|mailto|tel|ftp):$/.test(url.protocol)) return undefined;
  return url.href.replace(/[() ]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/** Style sheets space neighbouring labels, and the source often does not. */
function isSetApart({ name, attribs, next }: Element): boolean {
  return (
    LABELS.has(name) &&
    Boolean(attribs.class) &&
    next !== null &&
    isTag(next) &&
    LABELS.has(next.name)
  );
}

/** Turns elements into blocks of Markdown. */
export class MarkdownWriter {
  readonly #blocks: Block[] = [];
  readonly #rendering: Rendering;
  readonly #indents: number;
  /** In pieces, since looking at the end of one growing string would copy all of it. */
  #line: string[] = [];
  /** The ids that the next block answers to. */
  #anchors: string[] = [];

  constructor(rendering: Rendering, indents = 0) {
    this.#rendering = rendering;
    this.#indents = indents;
  }

  blocksOf(nodes: ChildNode[]): Block[] {
    this.#visitAll(nodes);
    this.#endLine();
    return this.#blocks;
  }

  #visitAll(nodes: ChildNode[]): void {
    for (const node of nodes) {
      if (isText(node)) {
        if (this.#line.length > 0 || /\S/.test(node.data)) this.#line.push(collapse(node.data));
      } else if (isTag(node) && !SILENT.has(node.name) && !this.#rendering.skips(node))
        this.#visit(node);
    }
  }

  #visit(element: Element): void {
    const { name, attribs, children } = element;
    const isBlock = BLOCKS.has(name);
    if (isBlock) this.#endLine();
    const anchor = attribs.id ?? (name === 'a' ? attribs.name : undefined);
    if (anchor) this.#anchors.push(anchor);
    const mayNest = this.#indents < MAX_INDENTS;

    if (HEADINGS.has(name)) this.#heading(element);
    else if (name === 'pre') this.#add(fencedCode(element));
    else if ((name === 'ul' || name === 'ol') && mayNest) this.#add(this.#list(element));
    else if (name === 'blockquote' && mayNest)
      this.#add(this.#inner(children, '\n\n').replace(/^(?=.)/gms, '> '));
    else if (name === 'table' && mayNest) this.#table(element);
    else if (name === 'a') this.#link(element);
    else if (name === 'img') this.#image(element);
    else if (name === 'br') this.#line.push('\n');
    else if (name === 'code' || name === 'kbd' || name === 'tt') this.#code(element);
    else if (name === 'math' && attribs.alttext) this.#line.push(`$${attribs.alttext}$`);
    else if (name === 'sup' && /\d/.test(this.#lastCharacter()))
      this.#wrap(element, (text) => (/^[-−\d]/.test(text) ? `^${text}` : text));
    else if (Object.hasOwn(MARKS, name))
      this.#wrap(element, (text) => `${MARKS[name]}${text}${MARKS[name]}`);
    else this.#visitAll(children);

    if (isBlock) this.#endLine();
    else if (isSetApart(element) && /[\p{L}\p{N}]/u.test(this.#lastCharacter()))
      this.#line.push(' ');
  }

  /** Decorates an element's text. If it held blocks, only the first is decorated. */
  #wrap(element: Element, decorate: (text: string) => string): void {
    const [before, count] = [this.#line.length, this.#blocks.length];
    if (element.children.some((child) => isTag(child) && BLOCKS.has(child.name))) {
      this.#endLine();
      const first = this.#blocks.length;
      this.#visitAll(element.children);
      this.#endLine();
      const block = this.#blocks.slice(first).find(({ text }) => !/^(!\[|```|\|)|\n/.test(text));
      if (block)
        block.text = block.text.replace(
          /^(#+ )?(.*)/,
          (_, marker = '', text) => marker + decorate(text),
        );
      return;
    }
    this.#visitAll(element.children);
    if (this.#blocks.length > count) return;
    const inner = this.#line.splice(before).join('');
    const text = inner.trim();
    const [lead, trail] = [/^\s/.test(inner) ? ' ' : '', /\s$/.test(inner) ? ' ' : ''];
    if (inner) this.#line.push(text ? lead + decorate(text) + trail : inner);
  }

  #link(element: Element): void {
    const { href } = element.attribs;
    // A heading's link to itself.
    if (href?.startsWith('#') && /^[\s#¶§🔗\u200b]*$/u.test(textOf(element))) return;
    const url = absoluteUrl(href, this.#rendering.base);
    this.#wrap(element, (text) => (url ? `[${text.replaceAll('\n', ' ')}](${url})` : text));
  }

  #image({ attribs }: Element): void {
    const alt = collapse(attribs.alt ?? '')
      .replace(/[[\]]/g, '')
      .trim();
    const url = alt && absoluteUrl(attribs['data-src'] ?? attribs.src, this.#rendering.base);
    if (url) this.#line.push(`![${alt}](${url})`);
  }

  #code(element: Element): void {
    if (element.children.some((child) => isTag(child) && child.name === 'pre')) {
      this.#visitAll(element.children);
      return;
    }
    const text = collapse(textOf(element));
    if (text.trim()) this.#line.push(text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
  }

  #heading({ name, children }: Element): void {
    const level = Number(name[1]);
    const text = this.#inner(children, ' ')
      .replace(/\s+/g, ' ')
      .replace(/^\*\*([^*]*)\*\*$/, '$1');
    // A link from a heading to its own anchor says nothing.
    if (text)
      this.#add(
        `${'#'.repeat(level)} ${text.replace(/^\[([^\]]*)\]\([^)]*#[^)]*\)$/, '$1')}`,
        level,
      );
  }

  #list({ name, attribs, children }: Element): string {
    let number = Number.parseInt(attribs.start ?? '', 10) || 1;
    const items: string[] = [];
    for (const child of children) {
      const text = this.#inner([child], '\n');
      if (!text) continue;
      const isItem = isTag(child) && child.name === 'li';
      const marker = !isItem
        ? items.length > 0
          ? '  '
          : ''
        : name === 'ol'
          ? `${number++}. `
          : '- ';
      items.push(marker + text.replace(/\n(?=[^\n])/g, `\n${' '.repeat(marker.length)}`));
    }
    return items.join('\n');
  }

  #table(element: Element): void {
    const table = markdownTable(element, this.#rendering.skips, (cell) =>
      this.#inner(cell.children, ' '),
    );
    if (table === undefined) this.#visitAll(element.children);
    else this.#add(table);
  }

  /** Renders nodes on their own, to be indented or put in a cell. Their ids pass to the block around them. */
  #inner(nodes: ChildNode[], separator: string): string {
    const writer = new MarkdownWriter(this.#rendering, this.#indents + 1);
    const blocks = writer.blocksOf(nodes);
    for (const { anchors } of [...blocks, { anchors: writer.#anchors }])
      for (const anchor of anchors) this.#anchors.push(anchor);
    return blocks.map(({ text }) => text).join(separator);
  }

  #lastCharacter(): string {
    return this.#line.at(-1)?.at(-1) ?? '';
  }

  #endLine(): void {
    if (this.#line.length === 0) return;
    const text = this.#line.join('').trim();
    this.#line = [];
    // Text that starts as a heading or a fence does must stay text.
    if (text)
      this.#add(
        text
          .replace(/ {2,}/g, ' ')
          .replace(/ ?\n ?/g, '\n')
          .replace(/\n{3,}/g, '\n\n')
          .replace(/^(#{1,6} |```)/gm, '\\$1'),
      );
  }

  #add(text: string, level = 0): void {
    if (!text) return;
    this.#blocks.push({ text, level, anchors: this.#anchors });
    this.#anchors = [];
  }
}
