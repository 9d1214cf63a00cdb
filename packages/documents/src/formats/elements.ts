// Ways through an XML tree that the readers share.
import { attributeOf, childOf, type XmlElement } from '../xml/tree.ts';

export type MaybeElement = XmlElement | undefined;

export function elementAt(parent: MaybeElement, ...path: string[]): MaybeElement {
  return path.reduce(childOf, parent);
}

/** Elements of a name at any depth, but not those inside each other. */
export function descendantsOf(
  parent: MaybeElement,
  name: string,
  found: XmlElement[] = [],
): XmlElement[] {
  for (const child of parent?.children ?? []) {
    if (typeof child === 'string') continue;
    if (child.name === name) found.push(child);
    else descendantsOf(child, name, found);
  }
  return found;
}

/** Office writes a setting as a child element with a `val`. */
export function settingOf(parent: MaybeElement, ...path: string[]): string | undefined {
  const element = elementAt(parent, ...path);
  return element && attributeOf(element, 'val');
}

export const isTrue = (value: string | undefined): boolean =>
  value === '1' || value === 'true' || value === 'on';

/** A switch is on if its element is there with no value. Undefined if it is not there. */
export function switchOf(parent: MaybeElement, name: string): boolean | undefined {
  const element = childOf(parent, name);
  return element && isTrue(attributeOf(element, 'val') ?? 'on');
}

export function numberOf(value: string | undefined): number | undefined {
  const number = Number.parseInt(value ?? '', 10);
  return Number.isNaN(number) ? undefined : number;
}
