// Code without `pre`: an element for each line, whose indentation a paragraph would lose.
import { codeOf } from './code.ts';
import { type ChildNode, type Element, findFirst, hasWords, isTag, textOf } from './dom.ts';
import type { Row } from './grid.ts';
import { isBlock } from './layout.ts';

/** The space at a line's start, after its number or its sign in a diff. */
const INDENT = /^(?: *\d+ |[-+])?([ \u00a0]{2,}|\t+)\S/;
const HUNK = /^@@ -\d+(,\d+)? \+\d+/;
const NAMED_AS_CODE = /(^|\s)(pre|code|diff)(\s|$)/;
const SIGN_OF_CODE = /\w\(|[={}]|[;:]$/;
const LEAST_SHARE_WITH_SIGNS = 0.25;

const holdsBlock = (element: Element): boolean => findFirst(element, isBlock) !== undefined;
const isLine = (node: ChildNode): boolean =>
  isTag(node) ? node.name === 'div' && !holdsBlock(node) : !hasWords(node);

/** Prose is indented too, but by one width, and it has few of the signs of code. */
function areCode(lines: Element[]): boolean {
  const texts = lines.map(textOf);
  // A line end shows that the space only lays out the HTML.
  const single = texts.filter((text) => /\S/.test(text) && !text.includes('\n'));
  if (single.length < texts.filter((text) => /\S/.test(text)).length / 2) return false;
  if (single.some((text) => HUNK.test(text))) return true;
  const widths = new Set(single.flatMap((text) => INDENT.exec(text)?.[1]?.length ?? []));
  if (widths.size === 0) return false;
  if (lines.every(({ attribs }) => NAMED_AS_CODE.test(attribs.class ?? ''))) return true;
  const signed = single.filter((text) => SIGN_OF_CODE.test(text));
  return widths.size > 1 && signed.length >= single.length * LEAST_SHARE_WITH_SIGNS;
}

/** The lines of an element that holds nothing but a `div` for each line of some code. */
export function codeLinesOf({ children }: Element): Element[] | undefined {
  if (!children.some(isTag) || !children.every(isLine)) return undefined;
  const lines = children.filter(isTag);
  return areCode(lines) ? lines : undefined;
}

/** The cells of a table's columns of code, as in a blame or a side-by-side diff. */
export function codeCellsOf(rows: Row[]): Set<Element> {
  // Counted from the right, since a cell that spans rows shifts those after it.
  const columns: Element[][] = [];
  for (const { cells } of rows)
    for (const [at, cell] of cells.toReversed().entries()) {
      if (cell.name !== 'td' || cell.attribs.colspan) continue;
      columns[at] ??= [];
      columns[at].push(cell);
    }
  return new Set(columns.filter((cells) => areCode(cells) && !cells.some(holdsBlock)).flat());
}

export const textOfCodeLine = (line: Element): string => codeOf(line).trimEnd();
