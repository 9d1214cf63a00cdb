import { type Element, tags, textOf } from '@toolyard/documents/html';
import type { Selection } from './selection.ts';

const CONTAINERS = tags('div section article header ul');
/** Far apart, only a long text is taken for a copy. */
const LEAST_BESIDE = 80;
const LEAST_APART = 400;

const lettersOf = (element: Element): string => textOf(element).replace(/\s+/g, '');

/**
 * A page may hold a part once for each size of screen, and leave it to a style sheet to show one.
 * Such copies differ in their classes. A real repeat, such as a chorus, does not.
 */
export function dropCopies(page: Selection): void {
  const byLength = new Map<number, Element>();
  const copies: Element[] = [];
  page.walk((element, { text }) => {
    if (text < LEAST_BESIDE) return false;
    // An element that only wraps another stands for it.
    if (element.parent && page.of(element.parent).text === text) return true;
    const first = byLength.get(text);
    const isCopy =
      first !== undefined &&
      CONTAINERS.has(element.name) &&
      first.attribs.class !== element.attribs.class &&
      (first.parent === element.parent || text > LEAST_APART) &&
      lettersOf(first) === lettersOf(element);
    if (isCopy) copies.push(element);
    else byLength.set(text, element);
    return !isCopy;
  });
  page.drop(copies);
}
