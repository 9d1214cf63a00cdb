import { type Element, type ParentNode, tags } from '@toolyard/documents/html';
import { isMain } from './measure.ts';
import { kindOf, type Selection } from './selection.ts';

const MOST_PROSE = 0.8;
const MOST_TEXT = 0.6;
const ENOUGH_IF_MARKED = 0.4;
const TWIN_SHARE = 0.15;
const LONG_TEXT = 1500;
const MOST_AFTER_TITLE = 700;
const LEAST_KEPT = 0.3;
const LEAST_MAIN = 300;
const LEAST_LEAD = 100;
const ALL_PROSE = 0.9;
/** A part of a text, and never the whole. */
const PIECES = tags('p ul ol dl blockquote');

/** Moves the root inward, for as long as one element holds most of the prose or is marked as the content. */
export function narrowToProse(page: Selection): void {
  page.root = markedMain(page) ?? page.root;
  const least = page.of(page.root).prose * LEAST_KEPT;
  for (let next = innerRoot(page, least); next; next = innerRoot(page, least)) page.root = next;
  if (page.root !== page.document && !page.of(page.root).hasTitle)
    page.lead = sinceTitle(page, page.root)?.filter((element) => isLead(page, element)) ?? [];
}

/** The element that a page calls main and puts its title in, however long the small print outside it. */
function markedMain(page: Selection): Element | undefined {
  const pageHasTitle = page.of(page.document).hasTitle;
  let main: Element | undefined;
  page.walk((element, { text, hasMain, hasTitle }) => {
    if (main || !hasMain || hasTitle !== pageHasTitle || text <= LEAST_MAIN) return false;
    if (element.name === 'main' || element.attribs.role === 'main') main = element;
    return !main;
  });
  return main;
}

/** The opening paragraph is often set apart from the body. */
function isLead(page: Selection, element: Element): boolean {
  const { prose, text } = page.of(element);
  return element.name !== 'figure' && prose > Math.max(LEAST_LEAD, text * ALL_PROSE);
}

function innerRoot(page: Selection, least: number): Element | undefined {
  const outer = page.of(page.root);
  let found: Element | undefined;
  page.walk((element, { prose, text, hasTitle, named }) => {
    if (
      found ||
      prose <= Math.max(least, outer.prose * ENOUGH_IF_MARKED) ||
      PIECES.has(element.name)
    )
      return false;
    // On a short page, what stands beside the title, such as a price, matters as much as the prose.
    if (outer.hasTitle && !hasTitle && prose < LONG_TEXT) return false;
    // Entering a table would take its rows apart.
    if (/^t(able|body|r)$/.test(element.name)) return true;
    const holdsMost = prose >= outer.prose * MOST_PROSE && text >= outer.text * MOST_TEXT;
    const isMarked = isMain(element) || element.name === 'article' || named.content;
    if (!holdsMost && !isMarked) return true;
    const leavesTitle = page.of(page.document).hasTitle && !hasTitle && !isMain(element);
    // In a thread, what stands under the title is the question.
    if (leavesTitle && (!followsTitle(page, element) || page.isDiscussion)) return false;
    if (!hasTwins(page, element)) found = element;
    return !found;
  });
  return found;
}

/** An article's body comes soon after its title. Reviews, questions and small print come after the product. */
function followsTitle(page: Selection, body: Element): boolean {
  const between = sinceTitle(page, body);
  if (!between) return !page.of(page.root).hasTitle;
  return between.reduce((sum, element) => sum + page.of(element).text, 0) < MOST_AFTER_TITLE;
}

/** The elements between a title and the body. Undefined where no title comes before it. */
function sinceTitle(page: Selection, body: ParentNode): Element[] | undefined {
  const around = new Set<unknown>();
  for (let above = body.parent; above; above = above.parent) around.add(above);
  let between: Element[] | undefined;
  let isReached = false;
  page.walk((element) => {
    isReached ||= element === body;
    if (isReached) return false;
    if (element.name === 'h1') between = [];
    else if (around.has(element) || page.of(element).hasTitle) return true;
    else between?.push(element);
    return false;
  }, page.of(page.document));
  return between;
}

/** One of several alike, as a post in a thread is, is not the content alone. */
function hasTwins(page: Selection, element: Element): boolean {
  const limit = page.isDiscussion ? 0 : page.of(element).prose * TWIN_SHARE;
  if (page.of(page.root).prose - page.of(element).prose <= limit) return false;
  if (!element.attribs.class && element.name === 'div') return false;
  const kind = kindOf(element);
  let others = 0;
  page.walk((other) => {
    if (other === element) return false;
    const isTwin =
      other.name === element.name &&
      kindOf(other) === kind &&
      page.of(other).prose < page.of(element).prose;
    if (isTwin) others += page.of(other).prose;
    return !isTwin;
  });
  return others > limit;
}
