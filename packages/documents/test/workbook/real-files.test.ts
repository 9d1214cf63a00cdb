import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DocumentError } from '../../src/errors.ts';
import { findSheet, listSheets, openWorkbook, shownText } from '../../src/workbook/index.ts';
import { contentOf, firstSheet } from './read.ts';

/** Kind, value and shown text of the column that files/make.py writes. */
const COLUMN_B = [
  ['text', 'a & <b> 😀'],
  ['text', '  two  spaces\nand a line'],
  ['text', '007'],
  ['text', 'é'.repeat(9000) + '長'.repeat(9000)],
  ['number', -1234.5, '-€1,234.50'],
  ['number', 0.125, '12.5%'],
  ['code', '02134'],
  ['code', '12345'],
  ['date', '2024-02-29', '29/02/2024'],
  ['date', '2024-12-31 00:00:00', '2024-12-31 00:00'],
  ['time', '09:30:00', '9:30'],
  ['duration', '30:05:00', '30:05'],
];

describe.each([
  'openpyxl.xlsx',
  'xlsxwriter.xlsx',
  'libreoffice.xlsx',
  'libreoffice.xls',
  'libreoffice.ods',
])('%s', (name) => {
  const bytes = readFileSync(join(import.meta.dirname, 'files', name));

  test('gives each value, and its text as shown', async () => {
    const { cells } = await firstSheet(bytes);
    const column = COLUMN_B.map((_, at) => cells[`B${at + 1}`]);
    expect(column.map((cell) => [cell?.kind, cell?.value, shownText(cell)])).toEqual(
      COLUMN_B.map(([kind, value, shown = value]) => [kind, value, shown]),
    );
  });

  test("gives formulas' results, or says that they have none", async () => {
    const { values } = await firstSheet(bytes);
    expect([values.D1, values.D2, values.D3].flat()).toEqual(
      name.startsWith('libreoffice')
        ? ['error', '#DIV/0!', 'number', -2469, 'text', 'xy']
        : ['uncalculated', '1/0', 'uncalculated', 'B5*2', 'uncalculated', '"x"&"y"'],
    );
  });

  test('gives merges, comments and what is hidden', async () => {
    const workbook = await openWorkbook(bytes);
    expect(listSheets(workbook.sheets)).toBe('"Données", "Rates" (hidden)');
    expect(await contentOf(findSheet(workbook, 'données '))).toMatchObject({
      merges: [{ firstRow: 1, lastRow: 2, firstColumn: 4, lastColumn: 5 }],
      comments: [{ row: 2, column: 1, text: 'Check\nthis' }],
      hiddenRows: [3],
      hiddenColumns: new Set([3]),
    });
    const { values } = await contentOf(findSheet(workbook, '2'));
    expect(Object.keys(values).join()).toBe('A1,B1,A2,B2,A3,B3');
  });

  test('stops when asked', async () => {
    const seen: number[] = [];
    await (await openWorkbook(bytes)).sheets[0]?.read(({ number }) => seen.push(number) < 2);
    expect(seen).toEqual([1, 2]);
  });

  test('is read, or refused with a reason, whatever bytes change', async () => {
    const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1 });
    const isForeseen = (copy: Buffer): Promise<boolean> =>
      firstSheet(copy).then(Boolean, (error) => error instanceof DocumentError);
    await fc.assert(
      fc.asyncProperty(changes, async (places) => {
        const copy = Buffer.from(bytes);
        for (const [at, byte] of places) copy[at] = byte;
        expect(await isForeseen(copy)).toBe(true);
      }),
      { seed: 15, numRuns: 40 },
    );
    await expect(firstSheet(bytes.subarray(0, bytes.length / 2))).rejects.toThrow('damaged');
  });
});
