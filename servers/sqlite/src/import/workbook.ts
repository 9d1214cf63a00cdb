import { readFileSync, statSync } from 'node:fs';
import {
  type Area,
  findSheet,
  listSheets,
  openWorkbook,
  parseRange,
  type Row,
  type Sheet,
  WHOLE_SHEET,
  type Workbook,
} from '@toolyard/documents/workbook';
import { formatSize, ToolError } from '@toolyard/host';
import { APPLICATION } from '../export/xlsx-styles.ts';
import { textOf } from './cells.ts';
import type { Cell, OpenSource, TableSource } from './source.ts';
import { importedCell } from './workbook-cells.ts';
import { SheetRemarks } from './workbook-remarks.ts';

const MAX_FILE_BYTES = 2 ** 29;
/** A sheet is read once to find its merges. Up to this size, its cells are kept from that reading. */
const MAX_KEPT_CELLS = 1_500_000;

interface Reading {
  area: Area;
  /** The file is our own export, unedited, so it has no titles or totals and its types are exact. */
  isExact: boolean;
}

/** The part of a row that is in the area, without empty cells at its end. */
function cellsIn(
  { area, isExact }: Reading,
  { number, cells }: Row,
  remarks?: SheetRemarks,
): Cell[] {
  if (number < area.firstRow || number > area.lastRow) return [];
  let end = Math.min(cells.length, area.lastColumn + 1);
  while (end > area.firstColumn && !cells[end - 1]) end--;
  const imported = new Array<Cell>(Math.max(end - area.firstColumn, 0));
  for (let column = area.firstColumn; column < end; column++) {
    const cell = cells[column];
    if (cell) remarks?.addCell(cell, number, column);
    imported[column - area.firstColumn] = importedCell(cell, isExact);
  }
  return imported;
}

const contains = (area: Area, row: number, column: number): boolean =>
  row >= area.firstRow &&
  row <= area.lastRow &&
  column >= area.firstColumn &&
  column <= area.lastColumn;

/** Undefined if the area is empty. */
async function sourceOf(
  sheet: Sheet,
  reading: Reading,
  remark: string,
): Promise<TableSource | undefined> {
  const { area, isExact } = reading;
  let names: string[] | undefined;
  const remarks = new SheetRemarks();
  let kept: [Cell[], number][] | undefined = [];
  let cellCount = 0;
  let lastRow = 0;
  const details = await sheet.read((row) => {
    const cells = cellsIn(reading, row, remarks);
    if (cells.length === 0) return;
    if (isExact) names ??= cells.map(textOf);
    remarks.addRow(row);
    lastRow = Math.max(lastRow, row.number);
    cellCount += cells.length;
    if (cellCount > MAX_KEPT_CELLS) kept = undefined;
    kept?.push([cells, row.number]);
  });
  if (cellCount === 0) return undefined;

  let reached = 0;
  const comments = details.comments.filter(({ row, column }) => contains(area, row, column));
  return {
    names,
    isExact,
    merges: details.merges
      .filter(({ firstRow, firstColumn }) => contains(area, firstRow, firstColumn))
      .map(({ firstRow, lastRow, firstColumn, lastColumn }) => ({
        firstRow,
        lastRow: Math.min(lastRow, area.lastRow),
        firstColumn: firstColumn - area.firstColumn,
        lastColumn: Math.min(lastColumn, area.lastColumn) - area.firstColumn,
      })),
    remarks: [remark, ...remarks.sentences({ ...details, comments })],
    get progress() {
      return reached / lastRow;
    },
    async read(take) {
      const give = (cells: Cell[], row: number): boolean => {
        reached = row;
        return cells.length === 0 || (isExact && row === 1) || take(cells, row);
      };
      if (kept) kept.every(([cells, row]) => give(cells, row));
      else await sheet.read((row) => give(cellsIn(reading, row), row.number));
    },
  };
}

function remarkOn(sheet: Sheet, { sheets }: Workbook): string {
  const others = sheets.filter((other) => other !== sheet);
  const rest = others.length > 0 ? ` For another, give sheet: ${listSheets(others)}.` : '';
  return `Read the sheet ${listSheets([sheet])}.${rest}`;
}

/** The sheet that was asked for, or else the first visible one that is not empty. */
export const openWorkbookSource: OpenSource = async ({ path, sheet: name, range, header_row }) => {
  const { area, sheet: nameInRange } = range ? parseRange(range) : { area: WHOLE_SHEET };
  const { size } = statSync(path);
  if (size > MAX_FILE_BYTES) {
    throw new ToolError(
      `The workbook has ${formatSize(size)}, and the limit is ${formatSize(MAX_FILE_BYTES)}.`,
      { hint: 'Save the sheet as CSV, and import that.' },
    );
  }
  const workbook = await openWorkbook(readFileSync(path));
  const named = new Set(
    [name, nameInRange].flatMap((one) => (one ? findSheet(workbook, one) : [])),
  );
  if (named.size > 1) throw new ToolError('sheet and range name different sheets.');
  const visible = workbook.sheets.filter(({ isHidden }) => !isHidden);
  // A range is meant for one sheet, so the next is not tried.
  const candidates = named.size > 0 ? [...named] : visible.slice(0, range ? 1 : undefined);
  const isExact = workbook.application === APPLICATION && !range && header_row === undefined;
  for (const sheet of candidates) {
    const source = await sourceOf(sheet, { area, isExact }, remarkOn(sheet, workbook));
    if (source) return source;
  }
  const where = listSheets(candidates) || 'any visible sheet';
  throw new ToolError(`There are no cells in ${range ? `${range} of ` : ''}${where}.`, {
    hint: `The workbook's sheets are ${listSheets(workbook.sheets)}.`,
  });
};
