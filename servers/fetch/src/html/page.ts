import {
  absoluteUrl,
  collapse,
  type Document,
  type Element,
  findAll,
  MarkdownWriter,
  parseHtml,
  textOf,
} from '@toolyard/documents/html';
import type { Block } from '@toolyard/documents/views';
import { ToolError } from '@toolyard/kit';
import { selectAll } from 'css-select';
import { DomUtils } from 'htmlparser2';
import { mainContent } from './main-content.ts';
import { isDropped } from './measure.ts';
import { isDiscussion, structuredTexts } from './structured-data.ts';

/** Room for "Loading…" or "You need to enable JavaScript to run this app." */
const NEARLY_EMPTY = 100;
const LONG_PARAGRAPH = 300;

function isNearlyEmpty(blocks: Block[]): boolean {
  return (
    blocks.reduce((sum, { text, level }) => sum + (level === 1 ? 0 : text.length), 0) < NEARLY_EMPTY
  );
}

/** A parsed HTML page, and the ways to read it. */
export class HtmlPage {
  readonly #document: Document;
  readonly #base: string;
  readonly #title: string;
  readonly #hasScripts: boolean;
  readonly #isDiscussion: boolean;
  #extracted: Block[] | undefined;

  constructor(html: string, url: string) {
    this.#document = parseHtml(html);
    this.#isDiscussion = isDiscussion(html, this.#document);
    const found = findAll(
      this.#document,
      ({ name }) => name === 'base' || name === 'title' || name === 'h1' || name === 'script',
    );
    const all = (wanted: string): Element[] => found.filter(({ name }) => name === wanted);
    const textsOf = (name: string): string[] =>
      all(name)
        .map((element) => collapse(textOf(element)).trim())
        .filter(Boolean);
    this.#base = absoluteUrl(all('base')[0]?.attribs.href, url) ?? url;
    this.#hasScripts = all('script').some(({ attribs }) => !attribs.type?.includes('json'));
    // A heading that the title repeats is the title without the site's name.
    const [title = ''] = textsOf('title');
    const headings = textsOf('h1').sort((a, b) => b.length - a.length);
    this.#title =
      headings.find(
        (heading) =>
          title.toLowerCase().includes(heading.toLowerCase()) && heading.length > title.length / 3,
      ) ??
      (title || (headings[0] ?? ''));
  }

  main(): Block[] {
    const blocks = this.#extract();
    if (!isNearlyEmpty(blocks)) return this.#titled(blocks);
    const described = structuredTexts(this.#document).flatMap((text) =>
      this.#render(parseHtml(text).children),
    );
    if (!isNearlyEmpty(described)) return this.#titled([...blocks, ...described]);
    // With so little left, the rules may have missed the content.
    const whole = this.whole();
    const hasMore =
      blocks.every(({ level }) => level === 1) ||
      whole.some(({ text }) => text.length > LONG_PARAGRAPH && /^\p{L}/u.test(text));
    return hasMore ? whole : this.#titled(blocks);
  }

  needsScripts(): boolean {
    return this.#hasScripts && isNearlyEmpty(this.#extract());
  }

  whole(): Block[] {
    return this.#titled(this.#render(this.#document.children));
  }

  selected(selector: string, asSource: boolean): Block[] {
    let matches: Set<unknown>;
    try {
      matches = new Set(selectAll(selector, this.#document));
    } catch (cause) {
      throw new ToolError(`Not a CSS selector: ${(cause as Error).message}`, { cause });
    }
    const isInMatch = (node: Element['parent']): boolean =>
      node !== null && (matches.has(node) || isInMatch(node.parent));
    if (matches.size === 0) throw new ToolError(`Nothing matches the selector ${selector}`);
    return ([...matches] as Element[])
      .filter(({ parent }) => !isInMatch(parent))
      .flatMap((element) => {
        if (asSource)
          return {
            text: DomUtils.getOuterHTML(element, { encodeEntities: 'utf8' }),
            level: 0,
            anchors: [],
          };
        const blocks = this.#render([element]);
        // A script's or a meta tag's content is asked for by name, so it is given.
        const data = element.attribs.content ?? textOf(element).trim();
        return blocks.length > 0 || !data ? blocks : [{ text: data, level: 0, anchors: [] }];
      });
  }

  links(): string[] {
    const labels = new Map<string, string>();
    for (const link of findAll(this.#document, ({ name }) => name === 'a')) {
      const url = absoluteUrl(link.attribs.href, this.#base);
      if (url && !labels.get(url))
        labels.set(url, collapse(textOf(link)).trim() || (link.attribs['aria-label'] ?? ''));
    }
    return [...labels].map(([url, label]) => `- [${label}](${url})`);
  }

  #extract(): Block[] {
    if (!this.#extracted) {
      const { root, lead } = mainContent(this.#document, this.#isDiscussion);
      this.#extracted = new MarkdownWriter({ base: this.#base, skips: isDropped }).blocksOf([
        ...lead,
        ...root.children,
      ]);
    }
    return this.#extracted;
  }

  #render(nodes: Document['children']): Block[] {
    return new MarkdownWriter({ base: this.#base, isComplete: true }).blocksOf(nodes);
  }

  #titled(blocks: Block[]): Block[] {
    const hasTitle = blocks.slice(0, 8).some(({ level }) => level === 1);
    return hasTitle || !this.#title
      ? blocks
      : [{ text: `# ${this.#title}`, level: 1, anchors: [] }, ...blocks];
  }
}
