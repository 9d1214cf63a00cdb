import { damaged } from '../errors.ts';
import type { ZipArchive } from '../zip/archive.ts';
import { type Attributes, streamXml, withoutPrefix } from './parser.ts';

/** A tree takes many times the room of its XML. Stream what may be larger. */
const MAX_TREE_BYTES = 2 ** 26;

export interface XmlElement {
  /** Without its prefix. */
  name: string;
  prefix: string;
  attributes: Attributes;
  children: (XmlElement | string)[];
}

/** The root element of a member. */
export async function readXml(zip: ZipArchive, part: string): Promise<XmlElement> {
  const top: XmlElement = { name: '', prefix: '', attributes: {}, children: [] };
  const open = [top];
  await streamXml(
    zip,
    part,
    {
      open(name, attributes, prefix) {
        const element: XmlElement = { name, prefix, attributes, children: [] };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      text: (text) => void open.at(-1)?.children.push(text),
      close: () => void open.pop(),
    },
    MAX_TREE_BYTES,
  );
  const [root] = childrenOf(top);
  if (!root) throw damaged(`${part} is empty`);
  return root;
}

/** The child elements, or those of one name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== 'string' && (!name || child.name === name),
  );
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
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
