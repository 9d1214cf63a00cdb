// The ways in which feeds hold text, each turned into HTML that loses none of it.
import { isUtf8 } from 'node:buffer';
import {
  BLOCKS,
  type ChildNode,
  type Element,
  isHtmlName,
  isTag,
  isText,
  SILENT,
  tags,
} from '@toolyard/documents/html';
import { DomUtils } from 'htmlparser2';
import { nameOf } from './names.ts';

const VOID = tags('area base br col embed hr img input link meta param source track wbr');
const TAG = /<!--.*?-->|<(\/?)([a-z][\w:-]*)(?=[\s/>])((?:="[^"]*"|(?!=")[^<>])*)>|</gis;
/** A bare tag that follows text, outside CDATA. */
const STRAY = /<!\[CDATA\[.*?(?:\]\]>|$)|<(?<=[^>\s] ?<)(\w+)>/gs;

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

export const fromPlain = (text: string): string =>
  text && `<div style="white-space:pre-line">${escaped(text)}</div>`;

/** Feeds put plain text where HTML belongs. A `<` that opens no element, as in `List<String>`, is text. */
function fromLoose(text: string): string {
  const closed = new Set(text.toLowerCase().match(/(?<=<\/)[\w:-]+/g));
  return text.replace(TAG, (tag, slash, written?: string, attributes = '') => {
    if (written === undefined) return tag === '<' ? '&lt;' : tag;
    const name = written.toLowerCase();
    const needsNoEnd =
      VOID.has(name) || name === 'p' || name === 'li' || (BLOCKS.has(name) && closed.size > 0);
    const isCutShort = /=["']/.test(attributes) && !SILENT.has(name);
    return slash || closed.has(name) || needsNoEnd || isCutShort
      ? tag
      : tag.replaceAll('<', '&lt;');
  });
}

/** Some feeds do not escape their text. The `<T>` of `Option<T>` would be taken for an element. */
export function withStrayTagsEscaped(xml: string): string {
  let closed: Set<string> | undefined;
  return xml.replace(STRAY, (tag, name?: string) => {
    if (name === undefined || isHtmlName(name)) return tag;
    closed ??= new Set(xml.match(/(?<=<\/)\w+/g));
    return closed.has(name) ? tag : escaped(tag);
  });
}

/** To HTML's parser, `<script/>` would stay open, CDATA be a comment, and `h:p` no paragraph. */
function fromElements(nodes: ChildNode[], fromCdata: (text: string) => string): string {
  const parts = nodes.map((node) => {
    if (isText(node)) return escaped(node.data);
    if (!isTag(node)) return fromCdata(DomUtils.textContent(node));
    const name = nameOf(node);
    const attributes = Object.entries(node.attribs).map(
      ([key, value]) => ` ${key}="${escaped(value)}"`,
    );
    const end = VOID.has(name) ? '' : `</${name}>`;
    return `<${name}${attributes.join('')}>${fromElements(node.children, fromCdata)}${end}`;
  });
  return parts.join('');
}

function fromBase64(text: string, type: string): string {
  const bytes = Buffer.from(text, 'base64');
  if (!isUtf8(bytes) || bytes.includes(0))
    return fromPlain(`(${type || 'Data'}, ${bytes.length} bytes)`);
  return type === 'text/plain' ? fromPlain(bytes.toString()) : fromLoose(bytes.toString());
}

export const textIn = (element: Element | undefined): string =>
  element ? DomUtils.textContent(element).trim() : '';

/** What an element holds, by its `type` and `mode`. `isPlain` is for one that states neither. */
export function htmlIn(element: Element, isPlain: boolean): string {
  const { type = '', mode } = element.attribs;
  const isXhtml = type.includes('xhtml') && mode !== 'escaped';
  if (element.children.some(isTag))
    return fromElements(element.children, isXhtml ? escaped : fromLoose);
  const text = textIn(element);
  const isBinary = type.includes('/') && !/^text\/|xml$/.test(type);
  if (mode === 'base64' || (isBinary && /^[a-z\d+/]+=*$/i.test(text.replace(/\r?\n\s*/g, ''))))
    return fromBase64(text, type);
  return (type ? !type.includes('html') : isPlain) ? fromPlain(text) : fromLoose(text);
}
