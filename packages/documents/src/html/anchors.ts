// What a URL's fragment can name in a page, and how far that reaches.
import type { Place } from '../views/blocks.ts';
import { type Element, HEADINGS, neighbourOf, tags, textOf } from './dom.ts';
import { isBlock } from './layout.ts';

const BOXES = tags('li dd aside');
const NOTE = /(^|\s)(note|tip|warning|caution|important|admonition|callout|alert)(\s|$)/;

/** Whether the text after an element goes on with what stood before it, and not with a heading in it. */
export function isBox({ name, attribs }: Element): boolean {
  return BOXES.has(name) || (name === 'div' && NOTE.test(attribs.role ?? attribs.class ?? ''));
}

/** Whether an element stands between an empty anchor and the block that the anchor names. */
export function labelsAnchor(element: Element): boolean {
  const [before, after] = [neighbourOf(element, 'prev'), neighbourOf(element, 'next')];
  const isAnchor = before?.name === 'a' && !before.children[0] && !before.attribs.href;
  // A block ends a paragraph that was left unclosed, and so is not its child.
  return isAnchor && (after ? isBlock(after) : !element.next);
}

/** A heading's link to itself: a sign, or the heading's words again for screen readers. */
export function isPermalink(link: Element): boolean {
  const text = textOf(link);
  if (/^\s*[#¶§🔗\u200b\p{Co}]\s*$/u.test(text)) return true;
  const heading = neighbourOf(link, 'prev');
  if (!heading || !HEADINGS.has(heading.name)) return false;
  return link.attribs.href === `#${heading.attribs.id}` && text.includes(textOf(heading).trim());
}

/** A wiki's "[edit]" in or beside a heading. */
export function isEditLink({ name, attribs }: Element): boolean {
  return name === 'span' && /editsection(\s|$)/.test(attribs.class ?? '');
}

/** The ids that wait for their block. */
export class Anchors {
  #places: Place[] = [];
  /** How many of them have words after them. */
  #settled = 0;
  #isInLine = false;

  note(
    { name, attribs, children }: Element,
    nesting: number,
    startsBlock: boolean,
  ): Place | undefined {
    const id = attribs.id ?? (name === 'a' ? attribs.name : undefined);
    if (!id) return undefined;
    const isBookmark = startsBlock
      ? name === 'p'
      : !this.#isInLine && (name === 'a' || !children[0]);
    const place = { id, nesting, isBookmark };
    this.#places.push(place);
    return place;
  }

  adopt(places: Place[] = []): void {
    for (const place of places) this.#places.push(place);
  }

  /** Words follow the ids so far. */
  settle(): void {
    this.#settled = this.#places.length;
    this.#isInLine = true;
  }

  /** An id after a paragraph's last word names what comes next: the paragraph was only left unclosed. */
  takeSettled(): Place[] {
    const settled = this.#places.splice(0, this.#settled);
    for (const place of this.#places) place.isBookmark = true;
    this.#settled = 0;
    this.#isInLine = false;
    return settled;
  }

  takeAll(): Place[] {
    this.settle();
    return this.takeSettled();
  }
}
