import type { Cell as SheetCell } from '@toolyard/documents/workbook';
import { MARKS } from '../export/xlsx-styles.ts';
import { int64Of, numberCell } from './cells.ts';
import type { Cell } from './source.ts';

/** Text, unless our export wrote it for a value that a sheet has no cell for. */
function textCell(text: string, pattern: string | undefined, isExact: boolean): Cell {
  if (pattern === MARKS.number) {
    if (/^-?Infinity$/.test(text)) return Number(text);
    if (text === '') return null;
    if (/^-?[1-9]\d*$/.test(text)) return int64Of(text) ?? { kind: 'text', text };
  }
  if (pattern === MARKS.blob && /^([\da-f]{2})*$/.test(text)) return Buffer.from(text, 'hex');
  // In a sheet that people edit, empty text is what is left of a formula.
  return isExact || text === '' ? text : { kind: 'text', text };
}

export function importedCell(cell: SheetCell | undefined, isExact: boolean): Cell {
  if (!cell) return null;
  switch (cell.kind) {
    case 'uncalculated':
      return null;
    case 'number': {
      const { value, pattern } = cell;
      if (typeof value === 'bigint') return numberCell(String(value));
      return pattern === MARKS.real && Number.isSafeInteger(value)
        ? { kind: 'real', value }
        : value;
    }
    case 'boolean':
      return cell.value;
    case 'text':
      return textCell(cell.value, cell.pattern, isExact);
    case 'code':
      return { kind: 'text', text: cell.value };
    case 'duration':
      return { kind: 'time', text: cell.value };
    default:
      return { kind: cell.kind, text: cell.value };
  }
}
