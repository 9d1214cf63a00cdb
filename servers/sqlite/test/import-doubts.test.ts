import { expect, test } from 'vitest';
import { odsOf, xlsxOf } from '../../../packages/documents/test/workbook/containers.ts';
import { saying, sharedImporter } from './importer.ts';

const { importing, use, call } = sharedImporter();
const column = (cells) => `id|x\n${cells.map((cell) => `a|${cell}\n`).join('')}`;

test('a column that is empty at first is read afresh by an append', async () => {
  const head = 'Datum;Soll;Haben;Valuta;Code\n';
  const { append, rows } = await importing(`${head}15.01.2024;12,50;;;\n`);
  expect((await append(`${head}15.02.2024;n/a;2.500,00;16.02.2024;007\n`)).outcome).toSucceed(
    /"n\/a" was stored as NULL/,
  );
  expect((await append(`${head}15.03.2024;1,5;1.500;17.03.2024;12\n`)).outcome).toSucceed();
  expect(rows()).toEqual([
    ['2024-01-15', 12.5, null, null, null],
    ['2024-02-15', null, 2500, '2024-02-16', '007'],
    ['2024-03-15', 1.5, 1500, '2024-03-17', '12'],
  ]);
});

test.each([
  [['n/a'], ['2.500,00'], 2500, 'earlier rows have the text "n/a"'],
  [['12.5%'], ['12.5'], 12.5, 'if these are percentages'],
  [['word'], ['2.500,00'], '2.500,00', '"2.500,00" stay text'],
])('after %j, an append of %j stores %j and says why', async (first, more, value, remark) => {
  const { append, rows } = await importing(column(first));
  expect((await append(column(more))).outcome).toSucceed(saying(remark));
  expect(rows()[1]).toEqual(['a', value]);
});

test('numbers that go into a TEXT column are said to be text', async () => {
  use((database) => database.exec('CREATE TABLE texts (id, x TEXT)'));
  const args = { table_name: 'texts', append: true, types: { x: 'decimal_comma' } };
  expect((await importing(column(['2.500,00']), args)).outcome).toSucceed(/became text/);
});

test.each([
  ['Shop,Qty,Sum\nA,1,20\nB,1,31\nTotal Fitness,2,77.00\n', 3, 'looks like a total'],
  ['Day,Shop,Qty\n2024-01-01,A,1\n2024-01-02,B,1\n2024-01-03,Total Wine,2\n', 3, 'looks like'],
  ['Shop,Qty,Sum\nA,4,20\nB,5,31\nTotal,9,999\n', 3, 'looks like a total'],
  ['Shop,Qty,Sum\nA,0,20\nB,0,31\nTotal,0,51\n', 2, 'keep_total=true'],
  ['Region,n\nAll regions,35\nN,10\nS,20\nW,5\n', 4, 'The first row looks like the total'],
  ['n,c\na,x\nn,c\nd,z\n', 3, 'The header is repeated in 1 row, from row 3'],
])('%j has %i rows, and a remark', async (content, count, remark) => {
  const { outcome, rows } = await importing(content);
  expect(outcome).toSucceed(saying(remark));
  expect(rows()).toHaveLength(count);
});

test('keep_total keeps the total', async () => {
  const { rows } = await importing('a,b\nx,1\ny,2\nTotal,3\n', { keep_total: true });
  expect(rows().at(-1)).toEqual(['Total', 3]);
});

test.each([
  [['1,5', 'x', '.', '...']],
  [['keine Angabe', 'keine Angabe', 'keine Angabe', '2,5']],
  [[...Array(1500).fill('x'), '2,5']],
  [['12.–', '–.50']],
  [['3. Mär 2024', '4. Okt 2024']],
  [['1er février 2024']],
  [['13/01/2024 24:00']],
  [['3', 'Inf', '-Inf']],
  [['2024-01-05 10:00 EST', '2024-01-05 09:00 PST']],
  [['2024-01-05T10:00:00+01:00[Europe/Paris]']],
  [['Fri Jan 05 10:00:00 EST 2024']],
  [['Fri Jan 05 2024 10:00:00 GMT-0500 (Eastern Standard Time)']],
])('figures that stay text are pointed out (%#)', async (cells) => {
  const { outcome, rows } = await importing(column(cells));
  expect(outcome).toSucceed(/values stay text/);
  expect(rows().map(([, value]) => value)).toEqual(cells);
});

test('a figure among many words is not', async () => {
  const { outcome } = await importing(column(['Emma', '1984', 'Ulysses']), { header_row: 1 });
  expect(outcome).toSucceed(/TEXT\)$/);
});

test('a dash may stand for the cents', async () => {
  const { rows } = await importing("a;b\nFr. 12.–;5,-\nFr. 1'200.50;-1.200,--\n");
  expect(rows()).toEqual([
    [12, 5],
    [1200.5, -1200],
  ]);
});

test.each([
  [['[$$-409]#,##0.00', '[$€-407]#,##0.00', '0\\ \\k\\r'], 'A ($ in A2, € in A3, kr in A4)'],
  [['0.0%', '0.0'], 'A (% in A2, none in A3)'],
  [['0.0%', '0.0"%"'], 'A (% in A2, "%" in A3)'],
  [['[$€-407]#,##0.00', '[Red]#,##0\\ €', '[$-409]0.0'], undefined],
])('the units of the formats %j are compared', async (formats, mixture) => {
  const cells = formats.map((_, at) => `<row><c s="${at + 1}"><v>100</v></c></row>`);
  const header = '<row><c t="inlineStr"><is><t>x</t></is></c></row>';
  const { outcome } = await importing(xlsxOf(header + cells.join(''), { formats }));
  expect(outcome).toSucceed();
  expect(/different units.*column: (.*)\./.exec(outcome.text)?.[1]).toBe(mixture);
});

const xlsxShowing = (value: number, format: string) =>
  xlsxOf(`<row><c s="1"><v>${value}</v></c></row>`, { formats: [format] });
const odsShowing = (value: number, shown: string) =>
  odsOf(
    `<table:table-row><table:table-cell office:value-type="float" office:value="${value}"><text:p>${shown}</text:p></table:table-cell></table:table-row>`,
  );

test.each([
  ['fractions', xlsxShowing(0.125, '0.0%')],
  ['as shown', xlsxShowing(12.5, '0.0"%"')],
  ['as shown', xlsxShowing(12.5, '0.0\\%')],
  ['fractions', odsShowing(-0.125, '-13%')],
  ['fractions', odsShowing(12.5, '1.250,0 %')],
  ['as shown', odsShowing(12.5, '12,5 %')],
])('percentages are said to be %s (%#)', async (scale, workbook) => {
  const { outcome } = await importing(workbook, { header_row: 0 });
  expect(outcome.text.match(/(?<=Percentages are )[^,]+/g)).toEqual([scale]);
});

test.each([
  ['"mpg"\t"cyl"\n"Mazda"\t21\t6\n', { row_name: 'Mazda', mpg: 21, cyl: 6 }],
  ['a,b,c\\d\t2021 \tx \nA,PC,AT\t1.5 \t2 \n', { 'a,b,c\\d': 'A,PC,AT', 2021: 1.5, x: 2 }],
  [
    'Notes,,,\n,some,,words\nare,up,,here\n,and,,here\na,b,c,d\nx,1,2,3\n',
    { a: 'x', b: 1, c: 2, d: 3 },
  ],
  ['[{"page":1},[{"c":"A","v":1}]]', { c: 'A', v: 1 }],
  ['{"columns":["a","b"],"index":[0],"data":[["x","y"]]}', { a: 'x', b: 'y' }],
  ['{"columns":["a"],"index":["Oslo"],"data":[[1]]}', { index: 'Oslo', a: 1 }],
])('%j is the row %j', async (content, row) => {
  const { names, rows } = await importing(content);
  const records = rows().map((cells) => Object.fromEntries(names().map((n, at) => [n, cells[at]])));
  expect(records).toEqual([row]);
});

test.each(['none.json', 'none.jsonl'])('%s says why it cannot come back', async (path) => {
  const why = 'names its columns only in its rows';
  expect(await call('export_query', { query: 'SELECT 1 a WHERE 0', path })).toSucceed(saying(why));
  expect((await importing(undefined, { file: path })).outcome).toFailWith(why);
});

test.each([
  ['k,n\na,1\nb,2\nc,4\nTypical,2.33\n', 'Row 5 ("Typical") and any after it may summarize'],
  ['k;n\na;10,5\nb;20\nc;41\nSnitt;23,8\nSpridning;15,6\n', 'Row 5 ("Snitt")'],
  ['k,n\na,10\nb,20\nc,30\nØ,20\nTotal,80\n', 'Row 5 ("Ø")'],
  ['k,n\na,1\nb,2\nc,9\nSource: census,2020\n', 'From row 5, there may be notes'],
  ['k,n\na,1\nb,2\nc,9\nUpdated:,2020\n', 'From row 5, there may be notes'],
  ['k,n\na,1\nb,2\nc,9\n\nRespondents,250\n', 'From row 6, there may be notes'],
  ['k,n\n1,\\N\n2,b\n', 'stays text (if it means no value,'],
])('%j is imported whole, with a doubt', async (content, remark) => {
  expect((await importing(content)).outcome).toSucceed(saying(remark));
});

test.each([
  `k,n\na,50\n${'b,0\n'.repeat(150)}`,
  'k,n\na,1\nb,3\nc,2\n',
  'k,n\na,1\nb,2\nc,9\n\nTotal,12\n',
])('%j has no row that is taken for a mean or a note', async (content) => {
  expect((await importing(content)).outcome.text).not.toMatch(/summarize|notes/);
});

test.each([
  ['# made by x\n# more, here\na,b\n1,2\n', ['a', 'b']],
  ['#one,two,three,four\na,b\nx,y\n', ['a', 'b']],
  ['# more, here\na,b\nx,y\n', ['a', 'b']],
  ['#more,here\na,b\nx,2\n', ['a', 'b']],
  ['#,b\n1,x\n2,y\n', ['#', 'b']],
  ['# a,b\nx,y\nz,w\n', ['# a', 'b']],
  ['# a,b\nn/a,y\n2,w\n3,v\n', ['# a', 'b']],
])('the header of %j is %j', async (content, header) => {
  expect((await importing(content)).names()).toEqual(header);
});

test.each([
  ['$5', '€15', 'are in € and the table records no currency'],
  ['2024-01-02', '2024-01-03 00:00:00', 'written in two ways'],
])('after %j, an append of %j has a doubt', async (first, more, remark) => {
  const { append } = await importing(column([first]));
  expect((await append(column([more]))).outcome).toSucceed(saying(remark));
});

test('true and false go into a boolean column as 1 and 0', async () => {
  use((database) => database.exec('CREATE TABLE flags (id, x BOOLEAN)'));
  const args = { table_name: 'flags', append: true };
  const { append, rows } = await importing(column(['True', 'false']), args);
  expect((await append(column(['TRUE', '0']))).outcome).toSucceed(/"TRUE" were stored as 1/);
  expect((await append(column(['maybe']))).outcome).toFailWith('convert it with SQL');
  expect(rows().map(([, flag]) => flag)).toEqual([1, 0, 1, 0]);
});
