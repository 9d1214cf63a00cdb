// RSS and Atom, read leniently: many real feeds are not well-formed.
import { absoluteUrl, collapse, type Element, hasWords, isTag } from '@toolyard/documents/html';
import { parseDocument } from 'htmlparser2';
import type { Entry, Feed, Field } from './feed.ts';
import { fromPlain, htmlIn, textIn, withStrayTagsEscaped } from './markup.ts';
import { childrenOf, nameOf } from './names.ts';

const DATES = [
  'pubdate',
  'published',
  'issued',
  '*:date',
  '*:issued',
  'updated',
  'modified',
  'created',
  '*:modified',
  '*:created',
];
const SUMMARIES = ['description', 'summary', 'subtitle', 'tagline', '*:description', '*:summary'];
const CONTENTS = ['content:encoded', 'content'];
/** Atom's texts are plain unless they say otherwise. Those of RSS and its extensions may be HTML. */
const PLAIN = /^(summary|content|subtitle|tagline|media:description)$/;

export function feedOfXml(text: string, url: string): Feed | undefined {
  const root = parseDocument(withStrayTagsEscaped(text), { xmlMode: true }).children.find(isTag);
  return root && new XmlFeed(url).read(root);
}

/** Notes each element that it has given a place, so that all others can be given as fields. */
class XmlFeed {
  readonly #url: string;
  readonly #placed = new Set<Element | undefined>();

  constructor(url: string) {
    this.#url = url;
  }

  read(root: Element): Feed {
    const channel = childrenOf(root, 'channel')[0] ?? root;
    const entries = [...new Set([channel, root])].flatMap((each) =>
      childrenOf(each, 'item', 'entry'),
    );
    // RSS 1.0 lists its entries a second time, in `items`.
    for (const each of [...entries, ...childrenOf(channel, 'items')]) this.#placed.add(each);
    const authors = this.#authors(channel);
    return {
      title: this.#title(channel),
      description: htmlOf(this.#take(channel, ...SUMMARIES)),
      next: this.#addresses(linksOf(channel, 'next'), 'href')[0],
      fields: this.#rest(channel),
      entries: entries.map((entry) => this.#entry(entry, authors)),
    };
  }

  #entry(entry: Element, feedAuthors: string[]): Entry {
    const [group = entry] = childrenOf(entry, 'media:group');
    // As Atom has it: an entry's own authors, or else those of its source, or else the feed's.
    const authors = [entry, ...childrenOf(entry, 'source')]
      .map((each) => this.#authors(each))
      .find(({ length }) => length);
    const link = this.#take(entry, 'link');
    const summary = this.#take(entry, ...SUMMARIES) ?? this.#take(group, ...SUMMARIES);
    const content = isData(childrenOf(entry, 'content')[0])
      ? undefined
      : this.#take(entry, ...CONTENTS);
    return {
      title: this.#title(entry),
      url:
        (link && this.#resolved(textIn(link), link)) ||
        this.#addresses(linksOf(entry, 'alternate').slice(0, 1), 'href')[0] ||
        /^https?:\S+$/.exec(textIn(childrenOf(entry, 'guid')[0]))?.[0],
      base: this.#base(content ?? summary ?? entry),
      facts: [
        collapse(textIn(this.#take(entry, ...DATES))),
        ...(authors ?? feedAuthors),
        ...this.#addresses(childrenOf(entry, 'enclosure'), 'url'),
        ...this.#addresses(linksOf(entry, 'enclosure'), 'href'),
        ...this.#addresses(childrenOf(entry, 'content'), 'src'),
      ],
      summary: htmlOf(summary),
      content: htmlOf(content),
      fields: this.#rest(entry),
    };
  }

  /** The first child of these names that holds something. */
  #take(parent: Element, ...names: string[]): Element | undefined {
    const found = childrenOf(parent, ...names).find(
      (each) => textIn(each) || each.children.some(isTag),
    );
    this.#placed.add(found);
    return found;
  }

  /** Titles often carry HTML's entities, and in Atom its tags. */
  #title(parent: Element): string {
    const title = this.#take(parent, 'title', '*:title');
    const { type = '', mode } = title?.attribs ?? {};
    if (/html|application/.test(type) || mode === 'base64') return htmlOf(title);
    return collapse(textIn(title)).replaceAll('<', '&lt;');
  }

  #authors(parent: Element): string[] {
    const own = childrenOf(parent, 'author', 'dc:creator');
    const names = (own.length > 0 ? own : childrenOf(parent, '*:author')).map(
      (author) => childrenOf(author, 'name').find(textIn) ?? author,
    );
    for (const name of names) if (textIn(name)) this.#placed.add(name);
    return names.map((name) => collapse(textIn(name))).filter(Boolean);
  }

  #addresses(elements: Element[], attribute: string): string[] {
    return elements.flatMap((element) => {
      const address = element.attribs[attribute];
      if (address && !textIn(element)) this.#placed.add(element);
      return address ? this.#resolved(address, element) : [];
    });
  }

  /** The text of each element that has no place, or the attributes of one without text. */
  #rest(parent: Element, path = ''): Field[] {
    return parent.children.filter(isTag).flatMap((child) => {
      if (this.#placed.has(child)) return [];
      const name = path + nameOf(child);
      const isText = textIn(child) !== '' && !isGroup(child);
      const attributes = Object.entries(child.attribs)
        .filter(
          ([key, value]) => value && (isText ? /^(href|url|src)$/.test(key) : !/^xml/.test(key)),
        )
        .map(
          ([key, value]) =>
            `${key}=${/^(href|url|src)$/.test(key) ? this.#resolved(value, child) : value}`,
        );
      const own = attributes.length > 0 ? [{ name, html: fromPlain(attributes.join(' ')) }] : [];
      return [
        ...own,
        ...(isText ? [{ name, html: htmlOf(child) }] : this.#rest(child, `${name}/`)),
      ];
    });
  }

  /** Each `xml:base` is relative to the one around it. */
  #base({ parent, attribs }: Element): string | undefined {
    const outer = parent && isTag(parent) ? this.#base(parent) : undefined;
    return absoluteUrl(attribs['xml:base'], outer ?? this.#url) ?? outer;
  }

  #resolved(address: string, element: Element): string {
    return address && (absoluteUrl(address, this.#base(element) ?? this.#url) ?? address);
  }
}

const htmlOf = (element: Element | undefined): string =>
  element ? htmlIn(element, PLAIN.test(nameOf(element))) : '';

/** It holds only other fields, and no running text. */
const isGroup = (element: Element): boolean =>
  element.children.some(isTag) &&
  !element.children.some(hasWords) &&
  childrenOf(element, 'p', 'div').length === 0;

/** Atom's content may be XML of any kind, whose elements do not mean what HTML's do. */
const isData = (content: Element | undefined): boolean =>
  content !== undefined && /(?<!xhtml\+)xml$/.test(content.attribs.type ?? '') && isGroup(content);

const linksOf = (parent: Element, relation: string): Element[] =>
  childrenOf(parent, 'link').filter(
    ({ attribs: { rel = 'alternate', href } }) => rel === relation && href,
  );
