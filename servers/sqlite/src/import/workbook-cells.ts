import type { Cell as SheetCell } from '@toolyard/documents/workbook';
import { MARKS } from '../export/xlsx-styles.ts';
import type { Cell } from './source.ts';

const fitsInteger = (value: bigint): boolean => BigInt.asIntN(64, value) === value;

/** Text, unless our export wrote it for a value that a sheet has no cell for. */
function textCell(text: string, pattern: string | undefined): Cell {
  if (pattern === MARKS.number) {
    if (/^-?Infinity$/.test(text)) return Number(text);
    if (/^-?[1-9]\d*$/.test(text) && fitsInteger(BigInt(text))) return BigInt(text);
  }
  if (pattern === MARKS.blob && /^([\da-f]{2})*$/.test(text)) return Buffer.from(text, 'hex');
  return { kind: 'text', text };
}

export function importedCell(cell: SheetCell | undefined): Cell {
  if (!cell) return null;
  switch (cell.kind) {
    case 'uncalculated':
      return null;
    case 'number': {
      const { value, pattern } = cell;
      if (typeof value === 'bigint') return fitsInteger(value) ? value : String(value);
      return pattern === MARKS.real && Number.isSafeInteger(value) ? `${value}.0` : value;
    }
    case 'boolean':
      return cell.value;
    case 'text':
      return textCell(cell.value, cell.pattern);
    case 'code':
      return { kind: 'text', text: cell.value };
    case 'duration':
      return { kind: 'time', text: cell.value };
    default:
      return { kind: cell.kind, text: cell.value };
  }
}
