// A table that is built of other elements, and is one only by their roles.
import { type ChildNode, type Element, findFirst, hasWords, isTag, tags, textOf } from './dom.ts';
import { type Row, shownCells } from './grid.ts';

const TABLES = tags('table grid treegrid');
const CELLS = tags('cell gridcell columnheader rowheader');

const isRow = ({ attribs }: Element): boolean => attribs.role === 'row';

export function isAriaCell({ attribs: { role } }: Element): boolean {
  return role !== undefined && CELLS.has(role);
}

export function isAriaTable({ name, attribs: { role } }: Element): boolean {
  return role !== undefined && TABLES.has(role) && name !== 'table';
}

/** Its rows, and what stands outside their cells, such as a caption. */
export function partsOfAriaTable(table: Element): { rows: Row[]; rest: ChildNode[] } {
  const rest: ChildNode[] = [];
  const gather = (parent: Element, isWanted: (element: Element) => boolean): Element[] =>
    parent.children.flatMap((child) => {
      if (isTag(child) && isWanted(child)) return child;
      if (isTag(child) && findFirst(child, isWanted)) return gather(child, isWanted);
      // Text in a row is a cell even without the role.
      if (isTag(child) && isWanted === isAriaCell && textOf(child).trim()) return child;
      if (isTag(child) || hasWords(child)) rest.push(child);
      return [];
    });
  const rows = gather(table, isRow).map((element, index, { length }) => ({
    element,
    cells: shownCells(gather(element, isAriaCell)),
    remaining: length - index,
  }));
  return { rows, rest };
}
