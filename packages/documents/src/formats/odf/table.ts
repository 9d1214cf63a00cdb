import { assertTableFits, countOf, markdownTable } from '../../markdown/table.ts';
import { attributeOf, childrenOf, type XmlElement } from '../../xml/tree.ts';
import { descendantsOf } from '../elements.ts';

/** A cell that spans rows is repeated in each, so that every row stands on its own. */
export function markdownOfTable(table: XmlElement, write: (cell: XmlElement) => string): string {
  const grid: string[][] = [];
  /** By column, the cell that reaches down into later rows. */
  const spans = new Map<number, { text: string; until: number }>();
  for (const row of descendantsOf(table, 'table-row')) {
    const cells: string[] = [];
    for (const cell of childrenOf(row).filter(({ name }) => name.endsWith('table-cell'))) {
      const above = spans.get(cells.length);
      const text = write(cell) || (above && grid.length < above.until ? above.text : '');
      const height = countOf(attributeOf(cell, 'number-rows-spanned'));
      if (height > 1) spans.set(cells.length, { text, until: grid.length + height });
      for (let left = countOf(attributeOf(cell, 'number-columns-repeated')); left > 0; left--)
        cells.push(text);
      assertTableFits(grid.length + 1, cells.length);
    }
    const repeats = countOf(attributeOf(row, 'number-rows-repeated'));
    for (let left = repeats; left > 0; left--) grid.push(cells);
  }
  return markdownTable(grid);
}
