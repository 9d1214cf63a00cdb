// HTML's table model: which cell covers which row and column.
import { type Element, isHidden, isTag } from './dom.ts';

const MAX_COLSPAN = 1000;
const MAX_COLUMNS = 10_000;
/** Spans let a few cells cover millions of places. */
const MAX_PLACES_PER_CELL = 100;

export interface Row {
  element: Element;
  cells: Element[];
  /** The rows from this one to the end of its section, past which no cell spans. */
  remaining: number;
}

/** A table's own rows, in the order shown: the head first and the foot last. */
export function rowsOf(table: Element): Row[] {
  const sections = childrenNamed(table, 'thead', 'tbody', 'tfoot');
  const head = sections.find(({ name }) => name === 'thead');
  const foot = sections.find(({ name }) => name === 'tfoot');
  const body = sections.filter((section) => section !== head && section !== foot);
  return [head, ...body, foot].flatMap((section) =>
    (section ? childrenNamed(section, 'tr') : []).map((element, index, { length }) => ({
      element,
      cells: shownCells(childrenNamed(element, 'td', 'th')),
      remaining: length - index,
    })),
  );
}

/** A hidden cell takes no place. A row of them is one that a click unfolds. */
export function shownCells(cells: Element[]): Element[] {
  const shown = cells.filter((cell) => !isHidden(cell));
  return shown.length > 0 ? shown : cells;
}

export function childrenNamed(parent: Element, ...names: string[]): Element[] {
  return parent.children.filter(isTag).filter(({ name }) => names.includes(name));
}

/** The cell at each row and column, or undefined if the spans cover an absurd area. */
export function gridOf(rows: Row[]): (Element | undefined)[][] | undefined {
  const placed: { cell: Element; top: number; bottom: number; left: number; right: number }[] = [];
  const freeFrom: number[] = [];
  for (const [top, { cells, remaining }] of rows.entries()) {
    let right = 0;
    for (const cell of cells) {
      let left = right;
      while ((freeFrom[left] ?? 0) > top) left++;
      if (left > MAX_COLUMNS) return undefined;
      // A `rowspan` of 0 reaches to the end of the section.
      const bottom = top + Math.min(spanOf(cell, 'rowspan') || remaining, remaining);
      right = left + Math.min(spanOf(cell, 'colspan') || 1, MAX_COLSPAN);
      for (let at = left; at < right; at++) freeFrom[at] = Math.max(freeFrom[at] ?? 0, bottom);
      placed.push({ cell, top, bottom, left, right });
    }
  }

  // A column in which no cell starts has no width.
  const columns = [...new Set(placed.map(({ left }) => left))].sort((a, b) => a - b);
  if (rows.length * columns.length > MAX_PLACES_PER_CELL * placed.length) return undefined;
  const indexOf = new Map(columns.map((left, index) => [left, index]));
  const grid = rows.map(() => Array<Element | undefined>(columns.length).fill(undefined));
  for (const { cell, top, bottom, left, right } of placed) {
    const first = indexOf.get(left) as number;
    let end = first;
    while ((columns[end] ?? Infinity) < right) end++;
    for (const places of grid.slice(top, bottom)) places.fill(cell, first, end);
  }
  return grid;
}

function spanOf({ attribs }: Element, name: string): number {
  const span = Number.parseInt(
    attribs[name] ?? (attribs.role && attribs[`aria-${name}`]) ?? '',
    10,
  );
  return span >= 0 ? span : 1;
}
