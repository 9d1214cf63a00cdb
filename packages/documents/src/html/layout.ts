// Where a browser would break or part text, judged without the page's style sheets.
import { isAriaCell } from './aria-table.ts';
import {
  BLOCKS,
  type Element,
  HEADINGS,
  hasWords,
  isHidden,
  isTag,
  isText,
  tags,
  textOf,
} from './dom.ts';
import type { Gap } from './line.ts';

/** Drawn as boxes of their own, so never part of a word. */
const BOXES = tags('button label input select textarea kbd img svg text marquee');
const LABELS = tags('span a time small data cite i b em strong');
const DISPLAY = /(?:^|[;\s])display\s*:\s*([\w-]+)/i;

export function isBlock({ name, attribs: { style } }: Element): boolean {
  const display = style && DISPLAY.exec(style)?.[1];
  if (display === 'inline' && name === 'div') return false;
  return BLOCKS.has(name) || (!!display && /^(block|flex|grid|list-item|table)/.test(display));
}

export function keepsLineEnds({ attribs: { style } }: Element): boolean {
  return style !== undefined && /white-space\s*:\s*(pre|break-spaces)/i.test(style);
}

/** What may part an inline element's text from the text that follows. */
export function gapAfter(element: Element): Gap | undefined {
  const { next, parent } = element;
  const isParted =
    next && isTag(next) && (isInFlexBox(parent) || areNeighbouringLabels(element, next));
  return isParted ? 'certain' : gapBefore(element);
}

export function gapBefore(element: Element): Gap | undefined {
  if (BOXES.has(element.name) || isAriaCell(element) || isHidden(element)) return 'certain';
  return isLabel(element) && !isInSentence(element) ? 'possible' : undefined;
}

/** Whether words stand before an element in its line, so that the sentence would lack it. */
export function followsWords(element: Element): boolean {
  let { prev } = element;
  while (prev && !isTag(prev) && !hasWords(prev)) prev = prev.prev;
  if (prev) return !isTag(prev) || (!isBlock(prev) && /\S/.test(textOf(prev)));
  const { parent } = element;
  return !!parent && isTag(parent) && !isBlock(parent) && followsWords(parent);
}

function isInFlexBox(parent: Element['parent']): boolean {
  const style = parent && isTag(parent) && parent.attribs.style;
  return !!style && /flex|grid/.test(DISPLAY.exec(style)?.[1] ?? '');
}

function isLabel({ name }: Element): boolean {
  return LABELS.has(name) || name.includes('-');
}

/** Text with spaces stands beside it, so the writer typed the spaces that there are. */
function isInSentence({ prev, next }: Element): boolean {
  return hasWords(prev) && hasWords(next);
}

/** Style sheets space the tags, prices and buttons of a row, and the source often does not. */
function areNeighbouringLabels(first: Element, second: Element): boolean {
  if (!isLabel(first) || !isLabel(second)) return false;
  if (first.name === 'a' && second.name === 'a') return first.attribs.href !== second.attribs.href;
  if (first.attribs.class === undefined && second.attribs.class === undefined) return false;
  if (hasWords(first.prev) || hasWords(second.next) || isOneLetter(first)) return false;
  // Editors cut a paragraph into spans anywhere, also inside a word.
  let block = first.parent;
  while (block && isTag(block) && block.name === 'span') block = block.parent;
  return !(block && isTag(block) && (block.name === 'p' || HEADINGS.has(block.name)));
}

/** A drop cap, or one letter of an animated word. */
function isOneLetter({ children: [only, other] }: Element): boolean {
  return only !== undefined && !other && isText(only) && /^\p{L}$/u.test(only.data);
}
