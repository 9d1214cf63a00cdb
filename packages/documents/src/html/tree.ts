import {
  type ChildNode,
  Comment,
  Document,
  Element,
  isComment,
  isTag,
  isText,
  type ParentNode,
  Text,
} from 'domhandler';
import { html, type Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import { DocumentError } from '../errors.ts';

/** Browsers flatten what is deeper than 512. Unclosed tags can take a real page past that. */
const MAX_DEPTH = 2000;
/** Room for the elements that every page gets without a tag, such as `body`. */
const IMPLIED_ELEMENTS = 10_000;

type Node = ParentNode | ChildNode;
export type Types = TreeAdapterTypeMap<
  Node,
  ParentNode,
  ChildNode,
  Document,
  ParentNode,
  Element,
  Comment,
  Text,
  Element,
  never
>;

/** Builds domhandler's nodes, which CSS selectors run on, as parse5 directs. */
export class TreeBuilder implements TreeAdapter<Types> {
  #mode = html.DOCUMENT_MODE.NO_QUIRKS;
  #depth = 0;
  /** Unclosed formatting is opened again in each block, so few tags can make very many elements. */
  #elementsLeft: number;

  constructor(sourceLength: number) {
    this.#elementsLeft = sourceLength / 2 + IMPLIED_ELEMENTS;
  }

  onItemPush(): void {
    if (++this.#depth > MAX_DEPTH)
      throw new DocumentError(`The page nests more than ${MAX_DEPTH} elements deep.`);
  }

  onItemPop(element: Element): void {
    this.#depth--;
    // A declarative shadow root is shown without scripts, unlike any other template.
    if (element.name === 'template' && element.attribs.shadowrootmode) element.name = 'div';
  }

  createElement(name: string, namespace: html.NS, attributes: Token.Attribute[]): Element {
    if (--this.#elementsLeft < 0)
      throw new DocumentError('The page leaves too many formatting tags unclosed to be read.');
    const element = new Element(name, {});
    element.namespace = namespace;
    for (const { name, value } of attributes) element.attribs[name] = value;
    return element;
  }

  adoptAttributes({ attribs }: Element, attributes: Token.Attribute[]): void {
    for (const { name, value } of attributes) attribs[name] ??= value;
  }

  appendChild(parent: ParentNode, node: ChildNode): void {
    link(parent, parent.children.at(-1) ?? null, node, null);
    parent.children.push(node);
  }

  insertBefore(parent: ParentNode, node: ChildNode, next: ChildNode): void {
    link(parent, next.prev, node, next);
    parent.children.splice(parent.children.lastIndexOf(next), 0, node);
  }

  detachNode(node: ChildNode): void {
    const { parent, prev, next } = node;
    if (!parent) return;
    parent.children.splice(prev ? parent.children.lastIndexOf(node) : 0, 1);
    if (prev) prev.next = next;
    if (next) next.prev = prev;
    node.parent = node.prev = node.next = null;
  }

  insertText(parent: ParentNode, text: string): void {
    const last = parent.children.at(-1);
    if (last && isText(last)) last.data += text;
    else this.appendChild(parent, new Text(text));
  }

  insertTextBefore(parent: ParentNode, text: string, next: ChildNode): void {
    if (next.prev && isText(next.prev)) next.prev.data += text;
    else this.insertBefore(parent, new Text(text), next);
  }

  setDocumentMode(_: Document, mode: html.DOCUMENT_MODE): void {
    this.#mode = mode;
  }

  getDocumentMode = (): html.DOCUMENT_MODE => this.#mode;
  createDocument = (): Document => new Document([]);
  createDocumentFragment = this.createDocument;
  createCommentNode = (data: string): Comment => new Comment(data);
  createTextNode = (data: string): Text => new Text(data);
  getAttrList = ({ attribs }: Element): Token.Attribute[] =>
    Object.entries(attribs).map(([name, value]) => ({ name, value }));
  getChildNodes = ({ children }: ParentNode): ChildNode[] => children;
  getFirstChild = ({ children }: ParentNode): ChildNode | null => children[0] ?? null;
  getParentNode = ({ parent }: Node): ParentNode | null => parent;
  getTagName = ({ name }: Element): string => name;
  getNamespaceURI = ({ namespace }: Element): html.NS => namespace as html.NS;
  getTextNodeContent = ({ data }: Text): string => data;
  getCommentNodeContent = ({ data }: Comment): string => data;
  isElementNode = isTag;
  isTextNode = isText;
  isCommentNode = isComment;

  // A template's content stays in the template. The doctype and places in the source are not kept.
  getTemplateContent = (template: Element): Element => template;
  setTemplateContent = nothing;
  setDocumentType = nothing;
  isDocumentTypeNode = (_: Node): _ is never => false;
  getDocumentTypeNodeName = (): string => '';
  getDocumentTypeNodePublicId = this.getDocumentTypeNodeName;
  getDocumentTypeNodeSystemId = this.getDocumentTypeNodeName;
  getNodeSourceCodeLocation = nothing;
  setNodeSourceCodeLocation = nothing;
  updateNodeSourceCodeLocation = nothing;
}

function nothing(): undefined {}

function link(
  parent: ParentNode,
  prev: ChildNode | null,
  node: ChildNode,
  next: ChildNode | null,
): void {
  node.parent = parent;
  node.prev = prev;
  node.next = next;
  if (prev) prev.next = node;
  if (next) next.prev = node;
}
