import { format as applyPattern } from 'numfmt';
import type { Cell } from './model.ts';

const SIGNIFICANT_DIGITS = 15;

function plainText({ kind, value }: Cell): string {
  if (kind === 'uncalculated') return `[formula with no saved result${value && `: =${value}`}]`;
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value !== 'number' || Number.isInteger(value)) return String(value);
  return String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
}

/**
 * A cell as the sheet shows it in a wide column. A date whose look depends on the computer is
 * given in ISO 8601, and a value that its format hides is given plainly.
 */
export function shownText(cell: Cell | undefined): string {
  if (!cell) return '';
  const { shown, pattern, value, serial = value } = cell;
  const formatted =
    pattern && typeof serial === 'number'
      ? applyPattern(pattern, serial, { throws: false, invalid: '', overflow: '' }).trim()
      : shown;
  return formatted || plainText(cell);
}
