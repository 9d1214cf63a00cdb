import { collapse, type Element, findFirst, tags, textOf } from './dom.ts';
import { gridOf, type Row } from './grid.ts';

/** What a cell of a Markdown table holds only with some loss of form. */
const STRUCTURES = tags('table pre h1 h2 h3 blockquote');
const LONG_CELL = 1500;
const LONGEST_REPEATED = 200;

/** Whether a table only arranges parts of the page, so that its cells are better read as blocks. */
export function isLayout(rows: Row[]): boolean {
  if (!rows.some(({ cells }) => cells.length > 1)) return true;
  const cells = rows.flatMap((row) => row.cells);
  const holds = (cell: Element, names: string[]): boolean =>
    findFirst(cell, ({ name }) => names.includes(name)) !== undefined;
  const isLong = (cell: Element): boolean => collapse(textOf(cell)).length > LONG_CELL;
  const structured = cells.filter((cell) => findFirst(cell, ({ name }) => STRUCTURES.has(name)));
  const hasHeaders = cells.filter(({ name }) => name === 'th').length > 1;
  if (hasHeaders) return structured.some((cell) => holds(cell, ['table', 'h1']) && isLong(cell));
  return (
    structured.some((cell) => rows.length === 1 || holds(cell, ['table', 'h1', 'h2'])) ||
    cells.some(isLong)
  );
}

/** One row whose cells are lined up by their line ends alone, with line numbers among them, as in a blame. */
export function hasColumnsOfLines([row, other]: Row[]): boolean {
  if (!row || other || row.cells.length < 3) return false;
  return (
    row.cells.every((cell) => findFirst(cell, ({ name }) => name === 'pre')) &&
    row.cells.some((cell) => /^\s*\d[\s\d]*$/.test(textOf(cell)))
  );
}

/** The text at each row and column. A cell that spans others is repeated, so that every row stands on its own. */
export function textsOf(
  rows: Row[],
  isWanted: (row: Element) => boolean,
  render: (cell: Element) => string,
): string[][] {
  const grid = gridOf(rows);
  const rendered = new Map<Element, string>();
  const textAt = (cell: Element | undefined, at: number, places: unknown[]): string => {
    if (!cell) return '';
    const known = rendered.get(cell);
    if (known === undefined) {
      const text = render(cell);
      rendered.set(cell, text);
      return text;
    }
    // A cell across the whole table is a title, and no value of each column.
    if (at > 0 && places[0] === cell && places.at(-1) === cell) return '';
    if (known.length <= LONGEST_REPEATED) return known;
    return places[at - 1] === cell ? '(as on the left)' : '(as above)';
  };
  const texts = (grid ?? rows.map(({ cells }) => cells))
    .filter((_, index) => isWanted((rows[index] as Row).element))
    .map((places) => places.map(textAt))
    .filter((cells) => cells.some(Boolean));
  return grid ? texts : [['(The cells span too far to be lined up in columns.)'], ...texts];
}

/** The rows at the top that are in `thead`, or have only `th` cells besides empty ones. */
export function countHeaderRows(rows: Row[]): number {
  const isHeader = ({ element, cells }: Row): boolean =>
    (element.parent as Element).name === 'thead' ||
    (cells.some(({ name }) => name === 'th') &&
      cells.every((cell) => cell.name === 'th' || cell.children.length === 0));
  // A table of nothing but such rows has no header to tell apart.
  return Math.max(
    rows.findIndex((row) => !isHeader(row)),
    0,
  );
}

export function markdownRow(cells: string[]): string {
  return `| ${cells.map((text) => text.replace(/^\\\||\|/g, '\\|')).join(' | ')} |`;
}

export function markdownTable([header, ...body]: string[][]): string {
  if (!header) return '';
  const width = body.reduce((widest, { length }) => Math.max(widest, length), header.length);
  const top = Array.from({ length: width }, (_, at) => header[at] ?? '');
  return [top, Array(width).fill('---'), ...body].map(markdownRow).join('\n');
}
