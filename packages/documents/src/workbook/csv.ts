import { DocumentError } from '../errors.ts';
import { findSheet, listSheets } from './find-sheet.ts';
import { FORMULA_START } from './formula-start.ts';
import type { Cell } from './model.ts';
import { openWorkbook } from './open.ts';

const MAX_CSV_CELLS = 50_000_000;

/** A sheet's stored values, each in its row and column. Without `wanted`, the first that is shown. */
export async function sheetAsCsv(
  bytes: Uint8Array,
  wanted?: string,
): Promise<{ csv: string; remarks: string[] }> {
  const workbook = await openWorkbook(bytes);
  const { sheets } = workbook;
  const sheet = findSheet(
    workbook,
    wanted ?? sheets.find(({ isHidden }) => !isHidden)?.name ?? '1',
  );
  const remarks = new Set<string>();
  if (sheets.length > 1)
    remarks.add(
      `Only the sheet "${sheet.name}" was saved. The workbook has ${listSheets(sheets)}.`,
    );
  const textOf = (cell: Cell | undefined): string => {
    if (cell?.kind === 'uncalculated') remarks.add('Formulas that have no saved result are empty.');
    if (!cell || cell.kind === 'uncalculated') return '';
    if (cell.kind === 'boolean') return cell.value ? 'TRUE' : 'FALSE';
    if (cell.kind !== 'text' || !FORMULA_START.test(cell.value)) return String(cell.value);
    remarks.add("Texts that would run as formulas have a leading '.");
    return `'${cell.value}`;
  };

  const rows: { line: string; width: number }[] = [];
  let width = 0;
  await sheet.read(({ number, cells, isHidden }) => {
    if (isHidden) remarks.add('Hidden rows are in it.');
    width = Math.max(width, cells.length);
    if (number * width > MAX_CSV_CELLS)
      throw new DocumentError(`The sheet spans over ${MAX_CSV_CELLS / 1e6} million cells.`);
    rows[number - 1] = {
      line: Array.from(cells, (cell) => quoted(textOf(cell))).join(','),
      width: cells.length,
    };
  });
  const lines = Array.from(
    rows,
    (row) => `${row?.line ?? ''}${','.repeat(width - (row?.width || 1))}\r\n`,
  );
  return { csv: lines.join(''), remarks: [...remarks] };
}

const quoted = (text: string): string =>
  /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
