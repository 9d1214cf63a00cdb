import {
  type ChildNode,
  type Document,
  type Element,
  isTag,
  isText,
  type ParentNode,
} from 'domhandler';

export type { ChildNode, Document, Element, ParentNode };
export { isTag, isText };

export const tags = (names: string): Set<string> => new Set(names.trim().split(/\s+/));

export const HEADINGS = tags('h1 h2 h3 h4 h5 h6');
export const BLOCKS = tags(`
  address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure
  footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li listing main menu nav noscript ol p plaintext
  pre search section summary table tbody td tfoot th thead tr ul xmp`);
/** Never text for a reader. */
export const SILENT = tags(`
  annotation annotation-xml audio canvas datalist embed iframe link map meta noembed noframes object rp script
  select style svg template textarea title video`);
const OTHERS = tags(`
  a abbr area b base big br button cite code col del em font frame frameset head i img input ins kbd label mark
  math q s samp small span strike strong sub sup time tt u var wbr`);

export function isHtmlName(written: string): boolean {
  const name = written.toLowerCase();
  return BLOCKS.has(name) || SILENT.has(name) || OTHERS.has(name);
}

/** Visits elements in document order. Returning false skips what is inside one. */
export function walk(parent: ParentNode, visit: (element: Element) => unknown): void {
  for (const child of parent.children) {
    if (isTag(child) && visit(child) !== false) walk(child, visit);
  }
}

export function findAll(parent: ParentNode, isWanted: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  walk(parent, (element) => {
    if (isWanted(element)) found.push(element);
    return !SILENT.has(element.name);
  });
  return found;
}

/** The first such element below `parent`. It looks no further than it must. */
export function findFirst(
  parent: ParentNode,
  isWanted: (element: Element) => boolean,
): Element | undefined {
  for (const child of parent.children) {
    const found = isTag(child) && (isWanted(child) ? child : findFirst(child, isWanted));
    if (found) return found;
  }
  return undefined;
}

/** The neighbouring element, unless there is text between. */
export function neighbourOf(node: ChildNode, side: 'prev' | 'next'): Element | undefined {
  let other = node[side];
  while (other && !isTag(other) && !hasWords(other)) other = other[side];
  return other && isTag(other) ? other : undefined;
}

/** A text node that is more than white space. */
export function hasWords(node: ChildNode | null | undefined): boolean {
  return node != null && isText(node) && /\S/.test(node.data);
}

/** By its own attributes. Style sheets are not read. */
export function isHidden({ attribs: { hidden, style } }: Element): boolean {
  return hidden !== undefined || (style !== undefined && /display\s*:\s*none/i.test(style));
}

export function textOf(node: ChildNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node)) return '';
  let text = '';
  for (const child of node.children)
    if (!isTag(child) || !SILENT.has(child.name)) text += textOf(child);
  return text;
}

export function collapse(text: string): string {
  // A lone space is left alone: most text then needs no copy.
  return text.replace(/[ \t\n\f\u00a0]{2,}|[\t\n\f\u00a0]/g, ' ');
}
