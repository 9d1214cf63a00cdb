import { addressOf, type Cell, openWorkbook, type Sheet } from '../../src/workbook/index.ts';

export async function contentOf(sheet: Sheet) {
  const cells: Record<string, Cell> = {};
  const hiddenRows: number[] = [];
  const details = await sheet.read((row) => {
    if (row.isHidden) hiddenRows.push(row.number);
    row.cells.forEach((cell, column) => {
      if (cell) cells[addressOf(row.number, column)] = cell;
    });
  });
  const values = Object.fromEntries(
    Object.entries(cells).map(([address, { kind, value }]) => [address, [kind, value]]),
  );
  return { cells, values, hiddenRows, ...details };
}

export async function firstSheet(bytes: Uint8Array) {
  return contentOf((await openWorkbook(bytes)).sheets[0] as Sheet);
}
