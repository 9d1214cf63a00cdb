import { damaged } from '../errors.ts';
import type { ZipArchive } from '../zip/archive.ts';
import {
  type Attributes,
  streamXml,
  textOfMember,
  withoutPrefix,
  type XmlHandler,
  xmlParser,
} from './parser.ts';

/** A tree takes many times the room of its XML. Stream what may be larger. */
const MAX_TREE_BYTES = 2 ** 26;

export interface XmlElement {
  /** Without its prefix. */
  name: string;
  prefix: string;
  attributes: Attributes;
  children: (XmlElement | string)[];
}

function treeBuilder(part: string): XmlHandler & { root(): XmlElement } {
  const top: XmlElement = { name: '', prefix: '', attributes: {}, children: [] };
  const open = [top];
  return {
    open(name, attributes, prefix) {
      const element: XmlElement = { name, prefix, attributes, children: [] };
      open.at(-1)?.children.push(element);
      open.push(element);
    },
    text: (text) => void open.at(-1)?.children.push(text),
    close: () => void open.pop(),
    root() {
      const [root] = childrenOf(top);
      if (!root) throw damaged(`${part} is empty`);
      return root;
    },
  };
}

/** The root element of a member. */
export async function readXml(zip: ZipArchive, part: string): Promise<XmlElement> {
  const builder = treeBuilder(part);
  await streamXml(zip, part, builder, MAX_TREE_BYTES);
  return builder.root();
}

/** Gives the element whose key has a value, and the same object each time. */
export type XmlIndex = (value: string | undefined) => XmlElement | undefined;

/**
 * Finds a member's elements of one name by an attribute, and parses only those that are asked for.
 * It is for long lists of which little is used, such as styles. The elements must not nest.
 */
export async function indexXml(
  zip: ZipArchive,
  part: string,
  name: string,
  key: string,
): Promise<XmlIndex> {
  let xml = '';
  for await (const text of textOfMember(zip, part, MAX_TREE_BYTES)) xml += text;
  const starts = [
    ...xml.matchAll(
      new RegExp(`<((?:\\w+:)?${name})\\s[^<>]*?\\b${key}=(?:"([^"<]*)"|'([^'<]*)')[^<>]*>`, 'g'),
    ),
  ];
  const index = new Map(starts.map((start) => [start[2] ?? start[3], start]));
  const parsed = new Map<RegExpExecArray, XmlElement>();
  return (value) => {
    const start = index.get(value?.replaceAll('&', '&amp;'));
    if (!start || parsed.has(start)) return start && parsed.get(start);
    const endTag = `</${start[1]}>`;
    const builder = treeBuilder(part);
    const parser = xmlParser(part, builder);
    parser.write(
      start[0].endsWith('/>')
        ? start[0]
        : xml.slice(start.index, xml.indexOf(endTag, start.index)) + endTag,
    );
    parsed.set(start, builder.root());
    return builder.root();
  };
}

/** The child elements, or those of one name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== 'string' && (!name || child.name === name),
  );
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find(
    (child): child is XmlElement => typeof child !== 'string' && child.name === name,
  );
}

/** An attribute, whatever its prefix. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  const attributes = element?.attributes ?? {};
  return attributes[Object.keys(attributes).find((key) => withoutPrefix(key) === name) ?? name];
}

/** All the text inside. */
export function textOf(node: XmlElement | string | undefined): string {
  return typeof node === 'string' ? node : (node?.children.map(textOf).join('') ?? '');
}
