import { ToolError } from '@toolyard/kit';
import {
  type ChildNode,
  type Document,
  DomHandler,
  type Element,
  isTag,
  isText,
  type ParentNode,
} from 'domhandler';
import { Parser } from 'htmlparser2';

export type { ChildNode, Document, Element, ParentNode };
export { isTag, isText };

/** Browsers flatten what is deeper than 512. Unclosed tags can take a real page past that here. */
const MAX_DEPTH = 2000;

export const tags = (names: string): Set<string> => new Set(names.trim().split(/\s+/));

export const HEADINGS = tags('h1 h2 h3 h4 h5 h6');
export const BLOCKS = tags(`
  address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure
  footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav noscript ol p pre section summary
  table tbody td tfoot th thead tr ul`);
/** Never text for a reader. */
export const SILENT = tags(`
  annotation annotation-xml audio canvas datalist embed iframe link map meta noembed noframes object rp script
  select style svg template textarea title video`);

class LimitedHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) {
      throw new ToolError(`The page nests more than ${MAX_DEPTH} elements deep.`, {
        hint: 'raw=true gives its source.',
      });
    }
    super.onopentag(name, attributes);
  }
}

export function parseHtml(html: string): Document {
  const handler = new LimitedHandler();
  // As in browsers, every line end becomes "\n" before parsing.
  new Parser(handler).end(html.includes('\r') ? html.replace(/\r\n?/g, '\n') : html);
  return handler.root;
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

export function textOf(node: ChildNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node)) return '';
  let text = '';
  for (const child of node.children)
    if (!isTag(child) || !SILENT.has(child.name)) text += textOf(child);
  return text;
}

export function collapse(text: string): string {
  return text.replace(/[ \t\n\f\u00a0]+/g, ' ');
}
