import { clip } from '@toolyard/kit';
import type { Cell } from './source.ts';

const MAX_SHOWN_LENGTH = 40;

export function textOf(cell: Cell | undefined): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell !== 'object') return String(cell);
  if (Buffer.isBuffer(cell)) return cell.toString('hex');
  return cell.kind === 'real' ? String(cell.value) : cell.text;
}

export function isFilled(cell: Cell | undefined): boolean {
  return Buffer.isBuffer(cell) || textOf(cell).trim() !== '';
}

/** A row's width without the empty cells that spreadsheets pad it with. */
export function widthOf(cells: Cell[]): number {
  return cells.findLastIndex(isFilled) + 1;
}

/** A cell as a message quotes it. */
export function shown(text = ''): string {
  return JSON.stringify(text.length > MAX_SHOWN_LENGTH ? `${clip(text, MAX_SHOWN_LENGTH)}…` : text);
}

/** The most frequent of some widths, the greater on a tie, and how often it occurs. */
export function commonest(widths: number[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [width, count] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { width, count };
}

/** A number in JSON's notation. An integer that SQLite cannot hold stays text. */
export function numberCell(text: string): Cell {
  const value = Number(text);
  if (/[.eE]/.test(text)) return Number.isInteger(value) ? { kind: 'real', value } : value;
  if (Number.isSafeInteger(value)) return value;
  return int64Of(text) ?? { kind: 'text', text };
}

export function int64Of(digits: string): bigint | undefined {
  if (!/^-?\d{1,19}$/.test(digits)) return undefined;
  const value = BigInt(digits);
  return BigInt.asIntN(64, value) === value ? value : undefined;
}
