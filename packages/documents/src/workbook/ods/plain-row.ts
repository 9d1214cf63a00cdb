// A row as LibreOffice spells it, with no formula, span, comment or markup in its cells.
import type { Attributes } from '../../xml/parser.ts';

const attribute = (name: string): string => `(?: ${name}="([^"&<]*)")?`;

const PLAIN_ROW = new RegExp(`<table:table-row${attribute('table:style-name')}>`, 'y');
const PLAIN_CELL = new RegExp(
  `<table:table-cell${[
    'table:style-name',
    'table:number-columns-repeated',
    'office:value-type',
    'office:currency',
    'office:value',
    'office:date-value',
    'calcext:value-type',
  ]
    .map(attribute)
    .join('')}(?:/>|><text:p>([^<&\\r]*)</text:p></table:table-cell>)`,
  'y',
);

export interface PlainCell {
  attributes: Attributes;
  text: string | undefined;
}

/** Undefined if the row between `start` and `end` needs a parser. */
export function plainCellsOf(xml: string, start: number, end: number): PlainCell[] | undefined {
  PLAIN_ROW.lastIndex = start;
  if (!PLAIN_ROW.test(xml)) return undefined;
  const cells: PlainCell[] = [];
  for (PLAIN_CELL.lastIndex = PLAIN_ROW.lastIndex; PLAIN_CELL.lastIndex < end; ) {
    const match = PLAIN_CELL.exec(xml);
    if (!match) return undefined;
    const attributes = {
      'table:style-name': match[1],
      'table:number-columns-repeated': match[2],
      'office:value-type': match[3],
      'office:value': match[5],
      'office:date-value': match[6],
      'calcext:value-type': match[7],
    };
    cells.push({ attributes, text: match[8] });
  }
  return cells;
}
