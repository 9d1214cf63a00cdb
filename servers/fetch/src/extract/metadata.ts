// What a page says of itself outside its text, for browsers and search engines.
import {
  collapse,
  type Document,
  type Element,
  findAll,
  tags,
  textOf,
} from '@toolyard/documents/html';

const WANTED = tags('base title meta script link h1 frame');
const LONGEST_DESCRIPTION = 2000;

export interface Metadata {
  base: string | undefined;
  title: string;
  /** The title without the site's name, where a heading tells the two apart. */
  headline: string;
  description: string;
  /** Open Graph's word for the page, such as `article`. */
  type: string;
  /** The types of schema.org that it uses, such as `Product`. */
  schemaTypes: string[];
  /** Its canonical URL. */
  address: string;
  /** The value of its `meta` refresh. */
  refresh: string | undefined;
  /** The addresses in its frameset. */
  frames: string[];
  scripts: Element[];
  /** Whether it has programs, as opposed to data, or tells a browser to load some. */
  hasScripts: boolean;
}

const lineOf = (element: Element): string => collapse(textOf(element)).trim();

export function metadataOf(document: Document): Metadata {
  const found = findAll(
    document,
    ({ name, attribs }) => WANTED.has(name) || attribs.itemtype !== undefined,
  );
  const all = (wanted: string): Element[] => found.filter(({ name }) => name === wanted);
  const [scripts, metas] = [all('script'), all('meta')];
  const meta = (key: string): string =>
    metas.find(({ attribs }) => (attribs.property ?? attribs.name) === key)?.attribs.content ?? '';
  const types = found
    .flatMap((element) =>
      element.attribs.type === 'application/ld+json'
        ? (textOf(element).match(/"@type"\s*:\s*\[?\s*"\w+/g) ?? [])
        : (element.attribs.itemtype ?? []),
    )
    .map((type) => type.slice(Math.max(type.lastIndexOf('"'), type.lastIndexOf('/')) + 1));
  const title = all('title').map(lineOf).find(Boolean) ?? '';
  const headings = all('h1')
    .map(lineOf)
    .sort((a, b) => b.length - a.length);
  const lowerTitle = title.toLowerCase();
  const repeated = headings.find(
    (heading) => heading.length > title.length / 3 && lowerTitle.includes(heading.toLowerCase()),
  );
  return {
    base: all('base')[0]?.attribs.href,
    title,
    headline: repeated ?? (title || (headings[0] ?? '')),
    description: collapse(meta('description') || meta('og:description'))
      .trim()
      .slice(0, LONGEST_DESCRIPTION),
    type: meta('og:type').toLowerCase(),
    schemaTypes: [...new Set(types)],
    address:
      all('link').find(({ attribs }) => attribs.rel === 'canonical')?.attribs.href ??
      meta('og:url'),
    refresh: metas.find(({ attribs }) => attribs['http-equiv']?.toLowerCase() === 'refresh')
      ?.attribs.content,
    frames: all('frame').flatMap(({ attribs }) => attribs.src || []),
    scripts,
    hasScripts:
      scripts.some(({ attribs }) => !attribs.type?.includes('json')) ||
      all('link').some(({ attribs }) => attribs.rel === 'modulepreload' || attribs.as === 'script'),
  };
}
