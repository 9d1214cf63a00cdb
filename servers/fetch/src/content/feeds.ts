// RSS, Atom and JSON Feed, read leniently: many real feeds are not well-formed.
import { absoluteUrl, collapse, type Element, isTag } from '@toolyard/documents/html';
import { DomUtils, parseDocument } from 'htmlparser2';

export interface Entry {
  /** As HTML. */
  title: string;
  url: string | undefined;
  /** What `xml:base` says the links in its text are relative to. */
  base?: string | undefined;
  /** Its date, authors and attachments. */
  facts: string[];
  /** Both as HTML. */
  summary: string;
  content: string;
}

export interface Feed {
  /** Both as HTML. */
  title: string;
  description: string;
  /** Where older entries are. */
  next: string | undefined;
  entries: Entry[];
}

export function parseFeed(text: string, url: string): Feed | undefined {
  return text.trimStart().startsWith('{') ? fromJson(text, url) : fromXml(text, url);
}

const asHtml = (text: string): string =>
  text &&
  `<div style="white-space:pre-line">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</div>`;

function fromXml(text: string, url: string): Feed | undefined {
  const root = parseDocument(text, { xmlMode: true }).children.find(isTag);
  if (!root) return undefined;
  const channel = childrenOf(root, 'channel')[0] ?? root;
  const entries = [...new Set([channel, root])].flatMap((each) =>
    childrenOf(each, 'item', 'entry'),
  );
  const authors = authorsOf(channel);
  return {
    title: titleOf(channel),
    description: htmlOf(channel, 'description', 'subtitle'),
    next: linksOf(channel, 'next', url)[0],
    entries: entries.map((entry) => entryOf(entry, authors, url)),
  };
}

function entryOf(entry: Element, feedAuthors: string[], url: string): Entry {
  const [group = entry] = childrenOf(entry, 'media:group');
  // As Atom has it: an entry's own authors, or else those of its source, or else the feed's.
  const authors = [entry, ...childrenOf(entry, 'source')]
    .map(authorsOf)
    .find(({ length }) => length);
  const attachments = childrenOf(entry, 'enclosure').map((each) =>
    resolved(each.attribs.url, each, url),
  );
  const link = childrenOf(entry, 'link').find(textIn);
  const id = /^https?:\S+$/.exec(fieldOf(entry, 'guid'))?.[0];
  const [body = entry] = childrenOf(entry, 'content:encoded', 'content', 'description', 'summary');
  return {
    title: titleOf(entry),
    url: (link && resolved(textIn(link), link, url)) || linksOf(entry, 'alternate', url)[0] || id,
    base: baseOf(body, url),
    facts: [
      fieldOf(entry, 'pubdate', 'published', 'dc:date', 'updated'),
      ...(authors ?? feedAuthors),
      ...attachments,
      ...linksOf(entry, 'enclosure', url),
    ],
    summary:
      htmlOf(entry, 'description', 'summary') ||
      asHtml(textIn(childrenOf(group, 'media:description')[0])),
    content: htmlOf(entry, 'content:encoded', 'content'),
  };
}

function authorsOf(parent: Element): string[] {
  return childrenOf(parent, 'author', 'dc:creator')
    .map((author) => fieldOf(author, 'name') || textIn(author))
    .filter(Boolean);
}

/** Each `xml:base` is relative to the one around it. */
function baseOf({ parent, attribs }: Element, url: string): string | undefined {
  const outer = parent && isTag(parent) ? baseOf(parent, url) : undefined;
  return absoluteUrl(attribs['xml:base'], outer ?? url) ?? outer;
}

function resolved(address: string | undefined, element: Element, url: string): string {
  return address ? (absoluteUrl(address, baseOf(element, url) ?? url) ?? address) : '';
}

/** In the order of the names. */
function childrenOf({ children }: Element, ...names: string[]): Element[] {
  const nameOf = ({ name }: Element): string => name.toLowerCase().replace(/^(atom|a10):/, '');
  return names.flatMap((name) => children.filter(isTag).filter((child) => nameOf(child) === name));
}

function textIn(element: Element | undefined): string {
  return element ? DomUtils.textContent(element).trim() : '';
}

function fieldOf(parent: Element, ...names: string[]): string {
  return collapse(
    childrenOf(parent, ...names)
      .map(textIn)
      .find(Boolean) ?? '',
  );
}

/** Titles often carry HTML's entities, and in Atom its tags. */
function titleOf(parent: Element): string {
  const hasTags = childrenOf(parent, 'title')[0]?.attribs.type?.includes('html');
  return hasTags ? htmlOf(parent, 'title') : fieldOf(parent, 'title').replaceAll('<', '&lt;');
}

function htmlOf(parent: Element, ...names: string[]): string {
  const field = childrenOf(parent, ...names).find((each) => textIn(each));
  if (!field) return '';
  if (field.children.some(isTag)) return DomUtils.getInnerHTML(field, { xmlMode: true });
  // RSS holds HTML, and Atom plain text unless it says otherwise.
  const isHtml = /description|encoded/.test(field.name) || field.attribs.type?.includes('html');
  return isHtml ? textIn(field) : asHtml(textIn(field));
}

function linksOf(parent: Element, relation: string, url: string): string[] {
  return childrenOf(parent, 'link').flatMap((link) => {
    const { rel = 'alternate', href } = link.attribs;
    return rel === relation && href ? resolved(href, link, url) : [];
  });
}

type Fields = Record<string, unknown>;
const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const objectsOf = (value: unknown): Fields[] => [value].flat().filter(Boolean) as Fields[];

function fromJson(text: string, base: string): Feed | undefined {
  let feed: Fields;
  try {
    feed = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!stringOf(feed.version).includes('jsonfeed.org')) return undefined;
  const entries = objectsOf(feed.items).map((item) => ({
    title: asHtml(stringOf(item.title)),
    url: stringOf(item.url ?? item.external_url) || undefined,
    facts: [
      item.date_published ?? item.date_modified,
      ...objectsOf(item.authors ?? item.author ?? feed.authors ?? feed.author).map(
        ({ name }) => name,
      ),
      ...objectsOf(item.attachments).map(
        ({ url }) => absoluteUrl(stringOf(url) || undefined, base) ?? url,
      ),
    ].map(stringOf),
    summary: asHtml(stringOf(item.summary)),
    content: stringOf(item.content_html) || asHtml(stringOf(item.content_text)),
  }));
  const [title, next] = [asHtml(stringOf(feed.title)), stringOf(feed.next_url) || undefined];
  return { title, description: asHtml(stringOf(feed.description)), next, entries };
}
