import { expect, test } from 'vitest';
import { readDocument } from '../../src/index.ts';
import { openWorkbook, parseRange, shownText } from '../../src/workbook/index.ts';
import { odsOf, record, relationships, words, xlsOf, xlsxOf, zipOf } from './containers.ts';
import { contentOf, firstSheet } from './read.ts';

test.each([
  // Format, stored number, kind, value, shown text.
  [14, '59', 'date', '1900-02-28'],
  [14, '60', 'date', '1900-02-29'],
  [14, '61', 'date', '1900-03-01'],
  [14, '-1', 'date', '1899-12-29'],
  [14, '0', 'number', 0],
  [14, '20240131', 'number', 20240131],
  [14, '45000.5', 'date', '2023-03-15 12:00:00'],
  [22, '45000.99999999999', 'date', '2023-03-16 00:00:00'],
  [31, '45000', 'date', '2023-03-15'],
  [57, '45000', 'date', '2023-03-15'],
  [32, '0.75', 'time', '18:00:00'],
  [47, '0.0000173611', 'time', '00:00:01.500', '00:01.5'],
  [20, '1.25', 'duration', '30:00:00', '6:00'],
  [20, '45000.25', 'date', '2023-03-15 06:00:00', '6:00'],
  ['[mm]:ss', '-0.5', 'duration', '-12:00:00', '-720:00'],
  ['[$-409]mmm\\-yy;@', '45000', 'date', '2023-03-15', 'Mar-23'],
  ['yyyy"年"m"月"', '45000', 'date', '2023-03-15', '2023年3月'],
  ['0.0 "days"', '3', 'number', 3, '3.0 days'],
  ['[Red]0\\h', '3', 'number', 3, '3h'],
  ['00" kg"', '3', 'number', 3, '03 kg'],
  ['"$"00', '3', 'number', 3, '$03'],
  ['000\\-0000', '600042', 'code', '060-0042'],
  ['"INV-"0000', '42', 'code', 'INV-0042'],
  ['00000', '1.5', 'number', 1.5, '00002'],
  [';;;', '5', 'number', 5],
  [7, '-5', 'number', -5, '(5.00)'],
  [0, '0.30000000000000004', 'number', 0.1 + 0.2, '0.3'],
  [0, '9007199254740993', 'number', 9007199254740993n],
])('format %s makes %s a %s', async (format, stored, kind, value, shown = String(value)) => {
  const bytes = xlsxOf(`<row><c s="1"><v>${stored}</v></c></row>`, { formats: [format] });
  const cell = (await firstSheet(bytes)).cells.A1;
  expect([cell?.kind, cell?.value, shownText(cell)]).toEqual([kind, value, shown]);
});

test('tells a formula with no result from one whose result is empty or 0', async () => {
  const row = (number: number): string =>
    `<row r="${number}"><c r="A${number}"><f>X1</f></c><c r="B${number}" t="str"><f>X1</f><v></v></c><c r="C${number}"><f t="shared" si="0"/><v>0</v></c></row>`;
  const { values, cells } = await firstSheet(xlsxOf(row(1) + row(2)));
  const [none, zero] = [
    ['uncalculated', 'X1'],
    ['number', 0],
  ];
  expect(values).toEqual({ A1: none, C1: zero, A2: none, C2: zero });
  expect(shownText(cells.A1)).toBe('[formula with no saved result: =X1]');
});

test('takes no rows from an XML comment', async () => {
  const row = (number: number) => `<row r="${number}"><c r="A${number}"><v>1</v></c></row>`;
  const { values } = await firstSheet(xlsxOf(`${row(1)}<!--${row(2)}${row(3)}-->${row(4)}`));
  expect(Object.keys(values)).toEqual(['A1', 'A4']);
});

test("gives a thread's messages in place of its stand-in note", async () => {
  const more = {
    'xl/_rels/sheet.xml.rels': relationships({ comments: 'n.xml', threadedComment: 't.xml' }),
    'xl/n.xml': `<comments><commentList><comment ref="B2"><text><t>[Threaded comment]</t></text></comment></commentList></comments>`,
    'xl/t.xml': `<all><threadedComment ref="B2" personId="1"><text>Why?</text></threadedComment></all>`,
    'xl/people.xml': '<personList><person id="1" displayName="Ada"/></personList>',
  };
  const { comments } = await firstSheet(xlsxOf('', { more }));
  expect(comments).toEqual([{ row: 2, column: 1, author: 'Ada', text: 'Why?' }]);
});

const odsRow = (rows: number, columns: number, content = '<text:p>x</text:p>'): string =>
  `<table:table-row table:number-rows-repeated="${rows}"><table:table-cell table:number-columns-repeated="${columns}">${content}</table:table-cell></table:table-row>`;

test("leaves a drawing's text out of an .ods cell", async () => {
  const content = '<text:p>x</text:p><draw:frame><text:p>caption</text:p></draw:frame>';
  expect((await firstSheet(odsOf(odsRow(1, 1, content)))).values).toEqual({ A1: ['text', 'x'] });
});

test('streams an .ods sheet that is too large to keep', async () => {
  const { sheets } = await openWorkbook(odsOf(odsRow(2, 16_000).repeat(70)));
  let count = 0;
  await sheets[0]?.read(({ cells }) => (count += cells.length));
  expect(count).toBe(2 * 16_000 * 70);
});

test('reads the code page of an Excel 95 file, and skips a chart inside the sheet', async () => {
  const label = (row: number) => record(0x204, words(row, 0, 0, 2), Buffer.of(0xc4, 0xe0));
  const chart = [record(0x809, words(0x500, 0x20)), label(5), record(0x0a)];
  const workbook = await openWorkbook(
    xlsOf([record(0x42, words(1251))], [...chart, label(0)], 0x500),
  );
  expect((await contentOf(workbook.sheets[0] as never)).values).toEqual({ A1: ['text', 'Да'] });
});

test.each([
  ['not an .xlsx, .xls or .ods', Buffer.from('a,b\n1,2\n')],
  ['not an .xlsx, .xls or .ods', zipOf({ 'a.txt': 'a' })],
  ['.xlsb', zipOf({ '_rels/.rels': relationships({ officeDocument: 'xl/workbook.bin' }) })],
  ['password', xlsOf([record(0x2f, words(1))], [])],
  ['text 3, which is missing', xlsxOf('<row><c t="s"><v>3</v></c></row>')],
  ['16384 columns', xlsxOf('<row><c r="ZZZZZZ1"><v>3</v></c></row>')],
  ['limit of 100000000 cells', odsOf(odsRow(1_000_000, 16_000))],
])('refuses with "%s"', async (message, bytes) => {
  await expect(firstSheet(bytes)).rejects.toThrow(message);
});

test('reads a range as people type it', () => {
  const area = { firstRow: 2, lastRow: 9, firstColumn: 1, lastColumn: 27 };
  expect(parseRange("'Bo''s'!$B$2:$AB$9")).toEqual({ sheet: "Bo's", area });
  expect(parseRange('ab9:b2').area).toEqual(area);
  expect(parseRange('B2:AB').area).toEqual({ ...area, lastRow: 2 ** 24 });
  expect(parseRange('2:9').area).toEqual({ ...area, firstColumn: 0, lastColumn: 16_383 });
  for (const text of ['Tax', 'A0:B2', 'A1:', 'A1:B2:C3']) {
    expect(() => parseRange(text)).toThrow('not a range');
  }
});

test('a drawing that is named and was never written is no damage', async () => {
  const more = {
    '[Content_Types].xml': '<Types/>',
    'xl/_rels/sheet.xml.rels': relationships({ drawing: 'drawing1.xml' }),
  };
  const { parts } = await readDocument(xlsxOf('<row><c><v>7</v></c></row>', { more }));
  expect(parts[0]?.markdown).toMatch(/\| 7 \|$/);
});
