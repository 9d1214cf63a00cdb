import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { xlsxOf } from '../../../packages/documents/test/workbook/containers.ts';
import { firstSheet } from '../../../packages/documents/test/workbook/read.ts';
import { ENDLESS, start, withDatabase } from './start.ts';

const SAVED = join(import.meta.dirname, '../../../packages/documents/test/workbook/files');

/** A pair is a number and its style: 1 is a date, 2 a percentage and 3 a postal code. */
type SheetCell = string | number | [number, number] | null;

function sheetOf(rows: SheetCell[][], { merges = [] as string[], hiddenRow = 0 } = {}) {
  const cellXml = (cell: SheetCell): string => {
    if (cell === null) return '<c/>';
    if (typeof cell === 'number') return `<c><v>${cell}</v></c>`;
    if (typeof cell !== 'string') return `<c s="${cell[1]}"><v>${cell[0]}</v></c>`;
    if (cell.startsWith('=')) return `<c><f>${cell.slice(1)}</f></c>`;
    if (cell.startsWith('#')) return `<c t="e"><v>${cell}</v></c>`;
    return `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  };
  const xml = rows.map(
    (cells, at) => `<row hidden="${at + 1 === hiddenRow}">${cells.map(cellXml).join('')}</row>`,
  );
  const after = `<mergeCells>${merges.map((area) => `<mergeCell ref="${area}"/>`).join('')}</mergeCells>`;
  return xlsxOf(xml.join(''), { formats: [14, 9, '00000'], after });
}

async function startWith(bytes: Uint8Array = new Uint8Array()) {
  const server = await start();
  writeFileSync(join(server.folder, 'in.xlsx'), bytes);
  const load = (args = {}) =>
    server.call('import_table', { path: 'in.xlsx', table_name: 't', ...args });
  return { ...server, load };
}

test('imports a report with a title, merged headers, formats and a total', async () => {
  const report: SheetCell[][] = [
    [null, 'Sales in 2023'],
    [],
    [null, 'Zip', 'Day', 'Result', null, 'Rest'],
    [null, null, null, 'Amount', 'Share'],
    [null, [2134, 3], [45000, 1], 1500, [0.75, 2], '=E5-1'],
    [null, [90210, 3], [45001, 1], 500, [0.25, 2], ''],
    [null, [501, 3], [45002, 1], '', '#DIV/0!', 4],
    [null, 'Total', null, 2000],
  ];
  const merges = ['B1:F1', 'B3:B4', 'C3:C4', 'D3:E3', 'F3:F4'];
  const { load, stored } = await startWith(sheetOf(report, { merges, hiddenRow: 6 }));
  const { text } = await load();
  expect(text).toContain(
    '3 rows into t(Zip TEXT, Day TEXT, "Result Amount" INTEGER, "Result Share" REAL, Rest INTEGER)',
  );
  expect(stored('SELECT * FROM t')).toEqual([
    ['02134', '2023-03-15', 1500, 0.75, null],
    ['90210', '2023-03-16', 500, 0.25, null],
    ['00501', '2023-03-17', null, null, 4],
  ]);
  expect(text).toMatch(/no saved result.*: F5\./);
  expect(text).toMatch(/hides or filters.*: 6\./);
  expect(text).toMatch(/Percentages.*: E\./);
  expect(text).toContain('#DIV/0!');

  await load({ table_name: 'part', range: 'S!D3:E6' });
  expect(stored('SELECT Amount, Share FROM part')).toEqual([
    [1500, 0.75],
    [500, 0.25],
  ]);
});

test('reads each format by its bytes, and names the sheets', async () => {
  const { load, stored, folder } = await startWith();
  for (const format of ['xlsx', 'xls', 'ods']) {
    copyFileSync(join(SAVED, `libreoffice.${format}`), join(folder, 'in.xlsx'));
    const { text } = await load({ table_name: format, sheet: 'rates', header_row: 0 });
    expect(text).toContain('Read the sheet "Rates" (hidden). For another, give sheet: "Données".');
    expect(stored(`SELECT sum(column_1 + column_2) FROM ${format}`)).toEqual([[42]]);
  }
  for (const [args, message] of [
    [{ sheet: 'Costs' }, 'Its sheets are "Données", "Rates" (hidden)'],
    [{ range: 'X1:Y9' }, 'no cells in X1:Y9 of "Données"'],
    [{ range: 'Prices' }, 'not a range'],
    [{ range: 'Rates!A:B', sheet: 'Données' }, 'different sheets'],
  ] as const) {
    expect(await load(args)).toMatchObject({
      isError: true,
      text: expect.stringContaining(message),
    });
  }
});

test('gives back the rows that it exported', async () => {
  const pieces = [...'a1 =-\'&<"\t\n\r\0\x01é😀\uffff', '_x000D_', '_x0041', 'n/a', 'Total'];
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 4 });
  const integer = fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n });
  const real = fc.oneof(fc.double({ noNaN: true }), fc.integer()).map((value) => value || 0);
  const blob = fc.uint8Array({ maxLength: 3 }).map((bytes) => Buffer.from(bytes));
  const small = fc.integer().map(BigInt);
  const columns = [text, integer, small, real, blob, fc.oneof(text, integer, small, real, blob)];
  const row = fc.tuple(...columns.map((column) => fc.option<unknown>(column)));
  const nulls = columns.map(() => null);
  const rows = [nulls, ...(await fc.sample(row, { seed: 15, numRuns: 1500 })), nulls];

  const { call, load, path } = await startWith();
  withDatabase(path, (database) => {
    database.exec('CREATE TABLE source ("=a", "2024", c, d, e, f); BEGIN');
    const insert = database.prepare('INSERT INTO source VALUES (?, ?, ?, ?, ?, ?)');
    for (const values of rows) insert.run(values);
    database.exec('COMMIT');
  });
  const exported = await call('export_query', { query: 'SELECT * FROM source', path: 'out.xlsx' });
  expect(exported.text).toMatch(/more than 15 digits.* as text, in: (2024, f|f, 2024)\./);
  expect((await load({ path: 'out.xlsx' })).text).toContain(
    't("=a" TEXT, "2024" INTEGER, c INTEGER, d REAL, e BLOB, f)',
  );
  const back = withDatabase(path, (database) =>
    database.prepare('SELECT * FROM t').safeIntegers().raw().all(),
  );
  expect(back).toEqual(rows);
});

test("exports text as text, and refuses what Excel's cells cannot hold", async () => {
  const { call, folder } = await startWith();
  const query = "SELECT '=1+1', '007', 9007199254740993, 1.5";
  await call('export_query', { query, path: 'a.xlsx' });
  const { values } = await firstSheet(readFileSync(join(folder, 'a.xlsx')));
  expect([values.A2, values.B2, values.C2, values.D2]).toEqual([
    ['text', '=1+1'],
    ['text', '007'],
    ['text', '9007199254740993'],
    ['number', 1.5],
  ]);

  const long = `${ENDLESS} SELECT printf('%.*c', iif(i = 5000, 32768, 1), 'x') AS note FROM n`;
  const refused = await call('export_query', { query: long, path: 'b.xlsx' });
  expect(refused.text).toContain('32767 characters, and note has 32768 in row 5000');
  const endless = await call('export_query', {
    query: `${ENDLESS} SELECT 1 FROM n`,
    path: 'b.xlsx',
  });
  expect(endless.text).toContain('A sheet holds 1048575 rows');
  expect(readdirSync(folder).filter((name) => /^b\.|tmp$/.test(name))).toEqual([]);
});
