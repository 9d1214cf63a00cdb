import { expect, test } from 'vitest';
import {
  odsOf,
  record,
  words,
  xlsOf,
  xlsxOf,
} from '../../../packages/documents/test/workbook/containers.ts';
import { saying, sharedImporter } from './importer.ts';

const { importing } = sharedImporter();
const csv = (rows) => `${rows.replaceAll(' / ', '\n')}\n`;

test.each([
  [
    'Row Labels,Sum / North,30 / apples,10 / pears,20 / South,12 / apples,5 / pears,7 / Grand Total,42',
    'right below them, such as row 2 ("North"), 5 ("South").',
  ],
  [
    'who,v / a,1 / b,2 / c,5 / North,8 / d,4 / e,3 / South,7',
    'right above them, such as row 5 ("North"), 8 ("South").',
  ],
  [
    'Account,2023,2024 / Sales,100,120 / Services,50,60 / Revenue,150,180 / Rent,30,35 / Wages,70,80 / Expenses,100,115 / Profit,50,65',
    'row 4 ("Revenue"), 7 ("Expenses").',
  ],
  [
    'Konto;Betrag / a;1.200,15 / b;310,40 / Umsatz;1.510,55 / c;-80,10 / d;17,00',
    'row 4 ("Umsatz").',
  ],
  ['who,v / N,83 / a,31 / b,52 / W,9 / c,9 / S,74 / d,41 / e,33', 'row 2 ("N"), 7 ("S").'],
  ['item,n / Fruit, / apples,3 / pears,9 / Nuts, / pecans,4', '2 rows, from row 2 ("Fruit")'],
])('%s has rows that are named', async (content, remark) => {
  const { outcome, rows } = await importing(csv(content));
  expect(outcome).toSucceed(saying(remark));
  expect(rows()).toHaveLength(content.split(' / ').length - 1);
});

test.each([
  'who,v / a,1 / b,2 / c,3 / d,4 / e,5 / f,6 / g,7',
  'who,v / a,9.99 / b,9.99 / c,19.98 / d,9.99 / e,9.99 / f,19.98',
  'who,v / a,4 / b, / c,7 / d,1',
  'day,v / Aug 1 2009,10.5 / Sep 1 2009,31.2 / Oct 1 2009,17.1',
])('%s is plain data', async (content) => {
  const { outcome } = await importing(csv(content));
  expect(outcome).toSucceed();
  expect(outcome.text).not.toMatch(/subtotals|Only a label|notes/);
});

test.each([
  ['="02134"', '02134', 'the text between the quotes'],
  ['"say \\"hi\\" ok"', '"say \\"hi\\" ok"', 'with a backslash'],
  ['202412', 202412, 'may be months'],
  ['März 2024', 'März 2024', 'before summing or sorting'],
])('%s is stored as %j, with a remark', async (cell, value, remark) => {
  const { outcome, rows } = await importing(`id,x\n1,${cell}\n`);
  expect(outcome).toSucceed(saying(remark));
  expect(rows()).toEqual([[1, value]]);
});

test("an account's dash is said to be a zero", async () => {
  expect((await importing('id,x\na,$5\nb,$ -\n')).outcome).toSucceed(/how accounts write 0/);
});

const odsRow = (style) =>
  `<table:table-row><table:table-cell table:style-name="${style}" office:value-type="float" office:value="7"/></table:table-row>`;
const xlsRow = (row, style) => record(0x27e, words(row, 0, style, (7 << 2) | 2, 0));

test.each([
  [
    'in.xlsx',
    xlsxOf('<row><c s="1"><v>7</v></c></row><row><c s="2"><v>7</v></c></row>', {
      more: {
        'xl/styles.xml':
          '<styleSheet><fonts><font/><font><strike val="0"/></font><font><strike/></font></fonts><cellXfs><xf/><xf fontId="1"/><xf fontId="2"/></cellXfs></styleSheet>',
      },
    }),
  ],
  [
    'in.ods',
    odsOf(
      odsRow('plain') + odsRow('child'),
      '<style:style style:name="gone" style:family="table-cell"><style:text-properties style:text-line-through-style="solid"/></style:style><style:style style:name="child" style:family="table-cell" style:parent-style-name="gone"/>',
    ),
  ],
  [
    'in.xls',
    xlsOf(
      [
        ...[0, 0, 0, 0, 8].map((flags) => record(0x31, words(200, flags))),
        ...[0, 5].map((font) => record(0xe0, words(font, 0))),
      ],
      [xlsRow(0, 0), xlsRow(1, 1)],
    ),
  ],
])('a struck-out row of %s is named', async (file, bytes) => {
  const { outcome, rows } = await importing(bytes, { file, header_row: 0 });
  expect(outcome).toSucceed(/Struck-out cells.* in sheet row: 2\./);
  expect(rows()).toEqual([[7], [7]]);
});
