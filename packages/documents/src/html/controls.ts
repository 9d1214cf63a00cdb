import { collapse, type Element, findAll, isHidden, textOf } from './dom.ts';

/** A checkbox or radio button, ticked or not. */
export function tickOf(input: Element): string | undefined {
  const tick = input.attribs.checked === undefined ? ' ' : 'x';
  const type = input.attribs.type?.toLowerCase();
  if (isHidden(input)) return undefined;
  return type === 'checkbox' ? `[${tick}] ` : type === 'radio' ? `(${tick}) ` : undefined;
}

/** What a field shows. Hidden fields and passwords show nothing. */
export function shownValueOf(field: Element): string {
  if (field.name === 'textarea') return textOf(field);
  if (field.name === 'select') {
    const options = optionsOf(field);
    const chosen = options.filter(({ attribs }) => 'selected' in attribs);
    return labelsOf(chosen.length > 0 ? chosen : options.slice(0, 1));
  }
  const { type = '', value = '' } = field.attribs;
  return /^(hidden|password|checkbox|radio|image|file)$/i.test(type) ? '' : value;
}

/** A text area that shows a document of several lines, such as a page's source, and not a prompt. */
export function holdsDocument(field: Element): boolean {
  return field.name === 'textarea' && !isHidden(field) && textOf(field).trim().includes('\n');
}

export function choicesOf(select: Element): string {
  const options = optionsOf(select);
  const isChosen = options.some(({ attribs }) => 'selected' in attribs);
  const chosen = isChosen && options.length > 1 && shownValueOf(select);
  return labelsOf(options) + (chosen ? ` (chosen: ${chosen})` : '');
}

function optionsOf(select: Element): Element[] {
  return findAll(select, ({ name }) => name === 'option');
}

function labelsOf(options: Element[]): string {
  return options
    .map((option) => collapse(textOf(option)).trim())
    .filter(Boolean)
    .join(' / ');
}
