// What a page says of itself in schema.org's terms, for search engines.
import { type Document, type Element, findAll, textOf } from '@toolyard/documents/html';

const DISCUSSION_TYPES = ['DiscussionForumPosting', 'QAPage'];
const DISCUSSION = new RegExp(`\\b(${DISCUSSION_TYPES.join('|')})\\b`);
const TEXT_FIELDS = new Set(['articleBody', 'text', 'description']);

const isJsonLd = ({ attribs }: Element): boolean => attribs.type === 'application/ld+json';

export function isDiscussion(source: string, document: Document): boolean {
  if (!DISCUSSION_TYPES.some((type) => source.includes(type))) return false;
  const isMarked = (element: Element): boolean =>
    DISCUSSION.test(isJsonLd(element) ? textOf(element) : (element.attribs.itemtype ?? ''));
  return findAll(document, isMarked).length > 0;
}

/** The texts in a page's JSON-LD, which may be HTML. */
export function structuredTexts(document: Document): string[] {
  const texts = new Set<string>();
  for (const script of findAll(document, isJsonLd)) {
    try {
      JSON.parse(textOf(script), (field, value) => {
        if (TEXT_FIELDS.has(field) && typeof value === 'string') texts.add(value);
        return value;
      });
    } catch {
      // Broken JSON-LD is common, and browsers ignore it too.
    }
  }
  return [...texts];
}
