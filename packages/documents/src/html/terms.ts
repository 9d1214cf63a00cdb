// The elements that name something which the text after them explains.
import { type Element, findFirst, HEADINGS, isTag, neighbourOf, textOf } from './dom.ts';

/** Whether a `dt` is another name for the one before it. In a table of contents each is a link, and stands alone. */
export function isSynonym(term: Element): boolean {
  if (neighbourOf(term, 'prev')?.name !== 'dt') return false;
  const link = findFirst(term, ({ attribs }) => 'href' in attribs);
  return !link || textOf(link).trim() !== textOf(term).trim();
}

/** The `summary` of a `details` that holds an answer. A folded menu has no paragraph, and a heading makes a section. */
export function questionOf(details: Element): Element | undefined {
  const summary = details.children.filter(isTag).find(({ name }) => name === 'summary');
  if (!summary || findFirst(summary, ({ name }) => HEADINGS.has(name))) return undefined;
  const isAnswered =
    /[?？]/.test(textOf(summary)) || findFirst(details, ({ name }) => name === 'p') !== undefined;
  return isAnswered ? summary : undefined;
}
