import {
  absoluteUrl,
  childrenNamed,
  collapse,
  type Document,
  type Element,
  findAll,
  holdsDocument,
  isLayout,
  type Linking,
  labelsOfDrawing,
  MarkdownWriter,
  markdownRow,
  parseHtml,
  textOf,
} from '@toolyard/documents/html';
import { type Block, joinBlocks } from '@toolyard/documents/views';
import { ToolError } from '@toolyard/kit';
import { selectAll } from 'css-select';
import { DomUtils } from 'htmlparser2';
import { remarksOnRefresh } from '../content/onward.ts';
import { embeddedTexts } from './embedded.ts';
import { joinLooseEntries } from './loose-entries.ts';
import { type MainContent, mainContent } from './main-content.ts';
import { type Metadata, metadataOf } from './metadata.ts';

/** Room for "Loading…" or "You need to enable JavaScript to run this app." */
const NEARLY_EMPTY = 100;
/** Room for a notice on cookies too. With this little, a page's data may hold far more than it shows. */
const THIN = 500;
const FAR_MORE = 4;
const MOST_LABELS_OF_LOGO = 2;

const sizeOf = (blocks: Block[]): number => blocks.reduce((sum, { text }) => sum + text.length, 0);

/** A parsed HTML page, and the ways to read it. */
export class HtmlPage {
  readonly #document: Document;
  readonly #metadata: Metadata;
  readonly #linking: Linking;
  readonly #hasTextArea: boolean;
  #main: { content: MainContent; blocks: Block[]; embedded: Block[] } | undefined;

  constructor(html: string, url: string, hasPlainLinks = false) {
    this.#document = parseHtml(html);
    this.#hasTextArea = /<textarea/i.test(html);
    this.#metadata = metadataOf(this.#document);
    this.#linking = {
      base: absoluteUrl(this.#metadata.base, url) ?? url,
      self: absoluteUrl('', url),
      hasPlainLinks,
    };
  }

  main(): Block[] {
    const { blocks, embedded } = this.#extract();
    return this.#titled([...blocks, ...embedded]);
  }

  /** What a reader of the main content, or of another view, has to be told. */
  remarks(isOfMain: boolean): string[] {
    const { content, embedded } = this.#extract();
    const { base } = this.#linking;
    const remarks = remarksOnRefresh(this.#metadata.refresh, base);
    const frames = this.#metadata.frames.flatMap((source) => absoluteUrl(source, base) ?? []);
    if (frames.length > 0) remarks.push(`The page's text is in its frames: ${frames.join(' ')}`);
    const isEmpty = content.size < NEARLY_EMPTY && !this.#hasDiagram();
    if (this.#metadata.hasScripts && (isEmpty || embedded.length > 0))
      remarks.push(
        'The page has little or no text without its scripts, which this server does not run.',
      );
    if (isOfMain && embedded.length > 0)
      remarks.push("The text ends with what the page's embedded data holds, which may be a part.");
    if (isOfMain && content.remark) remarks.push(content.remark);
    if (isOfMain && this.#skipsTextArea(content))
      remarks.push('The text in a text area is left out. whole_page=true gives it.');
    return remarks;
  }

  whole(): Block[] {
    return this.#titled(joinLooseEntries(this.#render(this.#document.children), this.#document));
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
        const blocks = this.#row(element) ?? this.#render([element]);
        // A script's or a meta tag's content is asked for by name, so it is given.
        const data = element.attribs.content ?? textOf(element).trim();
        return blocks.length > 0 || !data ? blocks : [{ text: data, level: 0, anchors: [] }];
      });
  }

  links(): string[] {
    const labels = new Map<string, string>();
    for (const link of findAll(this.#document, ({ name }) => name === 'a')) {
      const url = absoluteUrl(link.attribs.href, this.#linking.base);
      if (url && !labels.get(url))
        labels.set(url, collapse(textOf(link)).trim() || (link.attribs['aria-label'] ?? ''));
    }
    return [...labels].map(([url, label]) => `- [${label}](${url})`);
  }

  /** A table's row stays on one line, or its cells could not be told from the next row's. */
  #row(element: Element): Block[] | undefined {
    const cells = childrenNamed(element, 'td', 'th');
    if (isLayout([{ element, cells, remaining: 1 }])) return undefined;
    const texts = cells.map((cell) => joinBlocks(this.#render([cell])).replace(/\n+/g, '<br>'));
    return [{ text: markdownRow(texts), level: 0, anchors: [], isTight: true }];
  }

  /** The model does not see a field's text, and so cannot count it as left out. */
  #skipsTextArea({ skipped }: MainContent): boolean {
    if (!this.#hasTextArea) return false;
    const isSkipped = (element: Element): boolean =>
      skipped.has(element) || (element.parent !== null && isSkipped(element.parent as Element));
    return findAll(this.#document, holdsDocument).some(isSkipped);
  }

  /** A diagram can be all that a page has to show. */
  #hasDiagram(): boolean {
    return findAll(this.#document, ({ name }) => name === 'svg').some(
      (svg) => labelsOfDrawing(svg).length > MOST_LABELS_OF_LOGO,
    );
  }

  #extract(): { content: MainContent; blocks: Block[]; embedded: Block[] } {
    if (!this.#main) {
      const content = mainContent(this.#document, this.#metadata);
      const writer = new MarkdownWriter({
        ...this.#linking,
        skips: (node) => content.skipped.has(node),
      });
      const blocks = joinLooseEntries(writer.blocksOf(this.#document.children), this.#document);
      this.#main = { content, blocks, embedded: this.#embedded(content.size, blocks) };
    }
    return this.#main;
  }

  /** What the page's data adds to its text, where that is too little to be the page. */
  #embedded(size: number, shown: Block[]): Block[] {
    if (size >= THIN) return [];
    const known = new Set(shown.map(({ text }) => text));
    const blocks = embeddedTexts(this.#document, this.#metadata)
      .flatMap((text) => this.#render(parseHtml(text).children))
      .filter(({ text }) => !known.has(text));
    return size < NEARLY_EMPTY || sizeOf(blocks) > size * FAR_MORE ? blocks : [];
  }

  #render(nodes: Document['children']): Block[] {
    return new MarkdownWriter({ ...this.#linking, isComplete: true }).blocksOf(nodes);
  }

  #titled(blocks: Block[]): Block[] {
    const hasTitle = blocks.slice(0, 8).some(({ level }) => level === 1);
    const { headline } = this.#metadata;
    return hasTitle || !headline
      ? blocks
      : [{ text: `# ${headline}`, level: 1, anchors: [] }, ...blocks];
  }
}
