// RSS, Atom and JSON Feed, read leniently: many real feeds are not well-formed.
import { collapse, type Element, isTag } from '@toolyard/documents/html';
import { DomUtils, parseDocument } from 'htmlparser2';

export interface Entry {
  title: string;
  url: string | undefined;
  /** Its date, authors and attachments. */
  facts: string[];
  /** Both as HTML. */
  summary: string;
  content: string;
}

export interface Feed {
  title: string;
  description: string;
  /** Where older entries are. */
  next: string | undefined;
  entries: Entry[];
}

export function parseFeed(text: string): Feed | undefined {
  return text.trimStart().startsWith('{') ? fromJson(text) : fromXml(text);
}

const asHtml = (text: string): string =>
  text &&
  `<div style="white-space:pre-line">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</div>`;

function fromXml(text: string): Feed | undefined {
  const root = parseDocument(text, { xmlMode: true }).children.find(isTag);
  if (!root) return undefined;
  const channel = childrenOf(root, 'channel')[0] ?? root;
  const entries = [...new Set([channel, root])].flatMap((each) =>
    childrenOf(each, 'item', 'entry'),
  );
  return {
    title: titleOf(channel),
    description: htmlOf(channel, 'description', 'subtitle'),
    next: linksOf(channel, 'next')[0],
    entries: entries.map(entryOf),
  };
}

function entryOf(entry: Element): Entry {
  const [group = entry] = childrenOf(entry, 'media:group');
  const authors = childrenOf(entry, 'author', 'dc:creator').map(
    (author) => fieldOf(author, 'name') || textIn(author),
  );
  const attachments = childrenOf(entry, 'enclosure').map(({ attribs }) => attribs.url ?? '');
  const id = /^https?:\S+$/.exec(fieldOf(entry, 'guid'))?.[0];
  return {
    title: titleOf(entry),
    url: fieldOf(entry, 'link') || linksOf(entry, 'alternate')[0] || id,
    facts: [
      fieldOf(entry, 'pubdate', 'published', 'dc:date', 'updated'),
      ...authors,
      ...attachments,
      ...linksOf(entry, 'enclosure'),
    ],
    summary:
      htmlOf(entry, 'description', 'summary') ||
      asHtml(textIn(childrenOf(group, 'media:description')[0])),
    content: htmlOf(entry, 'content:encoded', 'content'),
  };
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
  const title = fieldOf(parent, 'title');
  const hasTags = childrenOf(parent, 'title')[0]?.attribs.type === 'html';
  return DomUtils.textContent(parseDocument(hasTags ? title : title.replaceAll('<', '&lt;')));
}

function htmlOf(parent: Element, ...names: string[]): string {
  const field = childrenOf(parent, ...names).find((each) => textIn(each));
  if (!field) return '';
  if (field.children.some(isTag)) return DomUtils.getInnerHTML(field, { xmlMode: true });
  // RSS holds HTML, and Atom plain text unless it says otherwise.
  const isHtml = /description|encoded/.test(field.name) || field.attribs.type?.includes('html');
  return isHtml ? textIn(field) : asHtml(textIn(field));
}

function linksOf(parent: Element, relation: string): string[] {
  return childrenOf(parent, 'link').flatMap(({ attribs: { rel = 'alternate', href } }) =>
    rel === relation && href ? href : [],
  );
}

type Fields = Record<string, unknown>;
const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const objectsOf = (value: unknown): Fields[] => [value].flat().filter(Boolean) as Fields[];

function fromJson(text: string): Feed | undefined {
  let feed: Fields;
  try {
    feed = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!stringOf(feed.version).includes('jsonfeed.org')) return undefined;
  const entries = objectsOf(feed.items).map((item) => ({
    title: stringOf(item.title),
    url: stringOf(item.url ?? item.external_url) || undefined,
    facts: [
      item.date_published ?? item.date_modified,
      ...objectsOf(item.authors ?? item.author).map(({ name }) => name),
      ...objectsOf(item.attachments).map(({ url }) => url),
    ].map(stringOf),
    summary: asHtml(stringOf(item.summary)),
    content: stringOf(item.content_html) || asHtml(stringOf(item.content_text)),
  }));
  const [title, next] = [stringOf(feed.title), stringOf(feed.next_url) || undefined];
  return { title, description: asHtml(stringOf(feed.description)), next, entries };
}
