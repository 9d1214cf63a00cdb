import { DocumentError } from '../errors.ts';
import type { Sheet, Workbook } from './model.ts';

const loosely = (name: string): string => name.normalize().trim().toLowerCase();

/** Such as `"Sales", "Rates" (hidden)`. */
export function listSheets(sheets: readonly Sheet[]): string {
  return sheets
    .map(({ name, isHidden }) => JSON.stringify(name) + (isHidden ? ' (hidden)' : ''))
    .join(', ');
}

/** The sheet of that name or, failing that, at that place from 1. */
export function findSheet({ sheets }: Workbook, wanted: string): Sheet {
  const sheet =
    sheets.find(({ name }) => name === wanted) ??
    sheets.find(({ name }) => loosely(name) === loosely(wanted)) ??
    sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  throw new DocumentError(`The workbook has no sheet ${JSON.stringify(wanted)}.`, {
    hint: `Its sheets are ${listSheets(sheets)}.`,
  });
}
