import { type ChildNode, type Document, type Element, isTag, walk } from './dom.ts';
import { parseHtml as parseSource } from './parse.ts';

/** Parses HTML into the tree that a browser without scripts shows. */
export function parseHtml(html: string): Document {
  const document = parseSource(html);
  if (!html.includes('shadowrootmode')) return document;
  const roots: Element[] = [];
  walk(document, (element) => {
    if (element.attribs.shadowrootmode) roots.push(element);
  });
  // Slots are found before any moves, since a move takes a slot into another root.
  for (const [root, slots] of roots.map((root) => [root, slotsOf(root)] as const))
    fillSlots(root, slots);
  return document;
}

function slotsOf(root: Element): Map<string, Element> {
  const slots = new Map<string, Element>();
  walk(root, (element) => {
    const { name = '', shadowrootmode } = element.attribs;
    if (element.name === 'slot' && !slots.has(name)) slots.set(name, element);
    return !shadowrootmode;
  });
  return slots;
}

/** Moves the children of a shadow root's host to their slots. Those without one stay. */
function fillSlots(root: Element, slots: Map<string, Element>): void {
  const host = root.parent;
  if (!host || !isTag(host)) return;
  // The root has no box of its own, so it does not break a sentence.
  root.name = 'slot';
  const moved = new Map<Element, ChildNode[]>();
  for (const child of host.children) {
    const slot = child !== root && slots.get((isTag(child) && child.attribs.slot) || '');
    const parent = slot || host;
    if (!moved.has(parent)) moved.set(parent, []);
    moved.get(parent)?.push(child);
  }
  for (const [parent, children] of moved) {
    parent.children = children;
    for (const [at, child] of children.entries()) {
      child.parent = parent;
      child.prev = children[at - 1] ?? null;
      child.next = children[at + 1] ?? null;
    }
  }
}
