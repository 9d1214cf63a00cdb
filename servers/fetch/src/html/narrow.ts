import { type Element, tags } from './dom.ts';
import { isMain } from './measure.ts';
import { kindOf, type Selection } from './selection.ts';
import { namesContent } from './signs.ts';

const MOST_PROSE = 0.8;
const MOST_TEXT = 0.6;
const ENOUGH_IF_MARKED = 0.4;
const TWIN_SHARE = 0.15;
const LONG_TEXT = 1500;
const MOST_AFTER_TITLE = 700;
const LEAST_KEPT = 0.3;
/** A part of a text, and never the whole. */
const PIECES = tags('p ul ol dl blockquote');

/** Moves the root inward, for as long as one element holds most of the prose or is marked as the content. */
export function narrowToProse(page: Selection): void {
  const least = page.of(page.root).prose * LEAST_KEPT;
  for (let next = innerRoot(page, least); next; next = innerRoot(page, least)) page.root = next;
}

function innerRoot(page: Selection, least: number): Element | undefined {
  const outer = page.of(page.root);
  let found: Element | undefined;
  page.walk((element, { prose, text, hasTitle, words }) => {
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
    const isMarked = isMain(element) || element.name === 'article' || namesContent(words);
    if (!holdsMost && !isMarked) return true;
    const leavesTitle = outer.hasTitle && !hasTitle && !isMain(element);
    if (leavesTitle && !followsTitle(page, element)) return false;
    if (!hasTwins(page, element)) found = element;
    return !found;
  });
  return found;
}

/** An article's body comes soon after its title. Reviews, questions and small print come after the product. */
function followsTitle(page: Selection, body: Element): boolean {
  const around = new Set<unknown>();
  for (let above = body.parent; above; above = above.parent) around.add(above);
  let gap = Infinity;
  let isReached = false;
  page.walk((element) => {
    isReached ||= element === body;
    if (isReached) return false;
    if (element.name === 'h1') gap = 0;
    else if (around.has(element) || page.of(element).hasTitle) return true;
    else gap += page.of(element).text;
    return false;
  });
  return gap < MOST_AFTER_TITLE;
}

/** One of several alike, as a post in a thread is, is not the content alone. */
function hasTwins(page: Selection, element: Element): boolean {
  const limit = page.of(element).prose * TWIN_SHARE;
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
