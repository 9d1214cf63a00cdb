// Line numbers beside code. A name is never enough: they must also be numbers.
import { type Element, findFirst, isTag, isText, tags, textOf } from './dom.ts';

const GUTTER = /line-?n(o|um)|numbering|gutter|blob-num|(^|[\s_-])(lnt?|gl)([\s_-]|$)/i;
const BOXES = tags('div td ul ol pre');

export function isLineNumber(element: Element): boolean {
  const hasCodeBeside = element.name !== 'code' && (element.prev ?? element.next) !== null;
  return hasCodeBeside && isNamedGutter(element) && /^[\s\d]*$/.test(textOf(element));
}

/** A table that only sets line numbers beside code. */
export function isCodeTable(rows: Element[][]): boolean {
  return (
    rows.length > 0 &&
    rows.every(([numbers, code, other]) => {
      if (!numbers || !code || other || numbers.name === 'th') return false;
      const hasPre = (cell: Element): boolean => !!findFirst(cell, ({ name }) => name === 'pre');
      const isMarked = isNamedGutter(numbers) || (hasPre(numbers) && hasPre(code));
      const shown = numbers.attribs['data-line-number'] ?? textOf(numbers).trim();
      return isMarked && /^[\s\d]+$/.test(shown);
    })
  );
}

/** One of two boxes that counts 1, 2, 3 for as many lines as the other has. */
export function gutterIn({ children }: Element): Element | undefined {
  if (children.length < 2 || children.length > 5) return undefined;
  const shown = children.filter((child) => isTag(child) || textOf(child).trim());
  const [box, ...others] = shown
    .filter(isTag)
    .filter(({ name }) => BOXES.has(name))
    .filter((each) => countsUp(leavesOf(each)));
  if (!box || others.length > 0) return undefined;
  const code = shown
    .filter((child) => child !== box)
    .map(textOf)
    .join('')
    .trimEnd();
  return code.split('\n').length === leavesOf(box).length ? box : undefined;
}

/** The cell of line numbers in a row, however the source is spaced around the code. */
export function gutterOfRow(row: Element): Element | undefined {
  const cells = row.children.filter(isTag);
  const [first] = cells;
  if (!first || !isCodeTable([cells])) return gutterIn(row);
  return countsUp(leavesOf(first)) || findFirst(first, isNamedGutter) ? first : undefined;
}

/** A box of line numbers that a style sheet moves beside the code before it. */
export function isGutterAfterCode(element: Element): boolean {
  const { prev } = element;
  return !!prev && isTag(prev) && prev.name === 'pre' && isLineNumber(element);
}

export function countsUp(texts: (string | undefined)[]): boolean {
  return (
    texts.length > 1 &&
    texts.every((text, at) => text?.trim() && Number(text) === Number(texts[0]) + at)
  );
}

function isNamedGutter({ attribs }: Element): boolean {
  return GUTTER.test(attribs.class ?? '') || /user-select\s*:\s*none/.test(attribs.style ?? '');
}

/** The words of a box of numbers. It gives up at the first that is none. */
function leavesOf(box: Element, found: string[] = []): string[] {
  for (const child of box.children) {
    if (found.at(-1) === '') break;
    if (isTag(child)) leavesOf(child, found);
    else if (isText(child))
      for (const word of /^[\s\d]*$/.test(child.data) ? (child.data.match(/\d+/g) ?? []) : [''])
        found.push(word);
  }
  return found;
}
