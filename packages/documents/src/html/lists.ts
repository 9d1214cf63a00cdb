import type { Block } from '../views/blocks.ts';
import { type Element, isHidden, isTag, tags, walk } from './dom.ts';

export const LISTS = tags('ul ol menu dir');

const BULLET = '-';
const STYLES: [RegExp, string][] = [
  [/lower-(alpha|latin)/, 'a'],
  [/upper-(alpha|latin)/, 'A'],
  [/lower-roman/, 'i'],
  [/upper-roman/, 'I'],
  [/decimal/, '1'],
  [/^\s*(none|disc|circle|square)\s*(!important\s*)?$/, BULLET],
];
const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const MAX_ROMAN = 3999;
/** Whether a `dl` is a thread, so that a long one is searched once. */
const threads = new WeakMap<Element, boolean>();

/** What stands before each item of a list, numbered as a browser numbers them. */
export function markersOf(list: Element): Map<Element, string> {
  const items: Element[] = [];
  walk(list, (element) => {
    if (element.name === 'li' && !isHidden(element)) items.push(element);
    return element.name !== 'li' && !LISTS.has(element.name);
  });
  const step = list.attribs.reversed === undefined ? 1 : -1;
  const listType = typeOf(list) ?? (list.name === 'ol' ? '1' : undefined);
  let number = (integerOf(list.attribs.start) ?? (step > 0 ? 1 : items.length)) - step;
  return new Map(
    items.map((item) => {
      number = integerOf(item.attribs.value) ?? number + step;
      const type = typeOf(item) ?? listType;
      const label = type && type !== BULLET ? `${numeralOf(number, type)}. ` : undefined;
      // Markdown numbers a list only with digits, so any other label follows a bullet.
      return [item, label && /^\d/.test(label) ? label : `- ${label ?? ''}`];
    }),
  );
}

/** A `dd` in a list that opens with no term only indents. */
function isIndent(element: Element | undefined): boolean {
  const list = element?.name === 'dd' ? element.parent : undefined;
  return !!list && isTag(list) && list.children.find(isTag)?.name === 'dd';
}

/** A post in a wiki's discussion, where only indents within indents tell what answers what. */
export function isReply(post: Element): boolean {
  if (!isIndent(post)) return false;
  const hasAnswer = ({ children }: Element): boolean =>
    children
      .filter(isTag)
      .some((list) => list.name === 'dl' && isIndent(list.children.find(isTag)));
  const outer = post.parent?.parent;
  if (outer && isTag(outer) && isIndent(outer)) return true;
  const list = post.parent as Element;
  if (!threads.has(list)) threads.set(list, list.children.filter(isTag).some(hasAnswer));
  return threads.get(list) === true;
}

function integerOf(attribute = ''): number | undefined {
  const number = Number.parseInt(attribute, 10);
  return Math.abs(number) < 1e9 ? number : undefined;
}

function typeOf({ attribs: { style = '', type = '' } }: Element): string | undefined {
  const styled = /list-style(-type)?\s*:([^;]*)/.exec(style)?.[2];
  const found = styled && STYLES.find(([pattern]) => pattern.test(styled))?.[1];
  return found || (/^[1aAiI]$/.test(type) ? type : undefined);
}

function numeralOf(number: number, type: string): string {
  const isRoman = /i/i.test(type);
  if (type === '1' || number < 1 || (isRoman && number > MAX_ROMAN)) return String(number);
  const numeral = isRoman ? romanOf(number) : lettersOf(number);
  return /[AI]/.test(type) ? numeral.toUpperCase() : numeral;
}

function romanOf(number: number): string {
  const [signs, value] = NUMERALS.find(([, each]) => each <= number) ?? [];
  return value ? signs + romanOf(number - value) : '';
}

function lettersOf(number: number): string {
  if (number === 0) return '';
  return lettersOf(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
}

/** Puts an item's marker before its blocks, with an empty line only where one would swallow the next. */
export function markItem(marker: string, blocks: Block[]): void {
  const [first] = blocks;
  // An item that opens with a heading is a section, and a number that it has goes into the heading.
  if (first?.level && first.text.startsWith('#')) {
    first.text = first.text.replace(' ', ` ${marker.replace(/^- /, '')}`);
    return;
  }
  const indent = ' '.repeat(marker.startsWith('-') ? 2 : marker.length);
  let previous: string | undefined;
  for (const block of blocks) {
    const { text } = block;
    if (previous !== undefined)
      block.isTight ||= !/^(\||> |- |\d+\. )/.test(previous) && !/^(\||(?!1\. )\d+\. )/.test(text);
    block.text = (previous === undefined ? marker : indent) + indented(indent, text);
    // The later blocks of a nested list are still that list.
    if (previous === undefined || !text.startsWith(' ')) previous = text;
  }
}

/** Joins the blocks of a list's children, each of which is an item or what stands between items. */
export function joinItems(children: { blocks: Block[]; isList: boolean }[]): Block[] {
  // What stands between items, such as a list nested without an `li`, belongs to the item above.
  let indent = '';
  let isAfterSection = true;
  return children.flatMap(({ blocks, isList }) => {
    const [first] = blocks;
    if (!first) return [];
    const marker = !isList && /^(- |\d+\. )/.exec(first.text)?.[0];
    const isSection = first.level > 0 && first.text.startsWith('#');
    if (marker || isSection) indent = ' '.repeat(marker ? marker.length : 0);
    else for (const block of blocks) block.text = indent + indented(indent, block.text);
    first.isTight = !isSection && !isAfterSection;
    isAfterSection = isSection;
    return blocks;
  });
}

function indented(indent: string, text: string): string {
  return text.includes('\n') ? text.replace(/\n(?=[^\n])/g, `\n${indent}`) : text;
}
