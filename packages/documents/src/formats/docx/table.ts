import { changeBy, type TextStyle } from '../../markdown/spans.ts';
import { countOf, markdownTable } from '../../markdown/table.ts';
import { attributeOf, childOf, type XmlElement } from '../../xml/tree.ts';
import { descendantsOf, elementAt, numberOf, settingOf } from '../elements.ts';

/** A cell that spans rows is repeated in each, so that every row stands on its own. */
export function markdownOfTable(
  table: XmlElement,
  style: TextStyle,
  write: (cell: XmlElement, style: TextStyle) => string,
): string {
  const grid: (string | undefined)[][] = [];
  // Content controls may stand around rows and cells.
  for (const row of descendantsOf(table, 'tr')) {
    const deletion = elementAt(row, 'trPr', 'del');
    const status = deletion ? changeBy('deleted', attributeOf(deletion, 'author')) : style.status;
    const skipped = settingOf(row, 'trPr', 'gridBefore');
    const cells: (string | undefined)[] = [];
    let column = numberOf(skipped) ? countOf(skipped) : 0;
    for (const cell of descendantsOf(row, 'tc')) {
      const properties = childOf(cell, 'tcPr');
      const merge = childOf(properties, 'vMerge');
      const above = merge && attributeOf(merge, 'val') !== 'restart' ? grid.at(-1)?.[column] : '';
      cells[column] = write(cell, { status }) || above;
      column += countOf(settingOf(properties, 'gridSpan'));
    }
    grid.push(cells);
  }
  return markdownTable(grid);
}
