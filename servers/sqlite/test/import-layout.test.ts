import { expect, test } from 'vitest';
import { saying, sharedImporter } from './importer.ts';

const { importing } = sharedImporter();

const CLEAN =
  'zip,name,id,price,count\n007,"Zoë, ""Z""",12345678901234567890,1.5,3\n10115,"two\nlines",2,20,\n';
const ROWS = [
  ['007', 'Zoë, "Z"', '12345678901234567890', 1.5, 3],
  ['10115', 'two\nlines', '2', 20, null],
];
const SEMICOLONS =
  'zip;name;id;price;count\n007;"Zoë, ""Z""";12345678901234567890;1,5;3\n10115;"two\nlines";2;20;\n';

test.each([
  ['clean', CLEAN],
  ['with a BOM and CRLF', `\ufeff${CLEAN.replace(/\n(?!lines)/g, '\r\n')}`],
  ['with CR', CLEAN.replace(/\n(?!lines)/g, '\r')],
  ['with semicolons and decimal commas', SEMICOLONS],
  ['with a sep= line', `sep=;\n${SEMICOLONS}`],
  ['as UTF-16 with tabs', Buffer.from(`\ufeff${SEMICOLONS.replaceAll(';', '\t')}`, 'utf16le')],
  [
    'with a title and empty rows',
    `Report for May,,,,\nMade by,us,,,\n\n${CLEAN.replace('\n10115', '\n,,,,\n\n10115')}\n\n`,
  ],
  ['with a title and no gap', `Report for May\n${CLEAN}`],
  ['with notes below', `${CLEAN}\nSource: our books\nAll prices in euros,,,,\n`],
  ['with an empty last column', CLEAN.replace(/\n(?!lines)/g, ',\n')],
  ['with an empty first column', CLEAN.replace(/^(?=[z01])/gm, ',')],
  ['with spaces after commas', CLEAN.replace(/,(?! )/g, ', ')],
])('a file %s gives the same table', async (_, content) => {
  const { outcome, rows } = await importing(content, { tool: 'import_csv' });
  expect(outcome).toSucceed(
    /^Imported 2 rows into t\d+\(zip TEXT, name TEXT, id TEXT, price REAL, count INTEGER\)/,
  );
  expect(rows()).toEqual(ROWS);
});

test.each([
  ['Betrag\n12,50\n7,25\n', ['Betrag'], [[12.5], [7.25]]],
  ['Betrag\n12\n7\n3\n1.007,25\n', ['Betrag'], [[12], [7], [3], [1007.25]]],
  ['Name\nSmith, Ann\nDoe, Jo\n', ['Name'], [['Smith, Ann'], ['Doe, Jo']]],
  ['x\n1\n\n2\n\n', ['x'], [[1], [null], [2]]],
  [
    'Name;Address, City, Zip\nAnn;1 Way, Ulm, 89073\n',
    ['Name', 'Address, City, Zip'],
    [['Ann', '1 Way, Ulm, 89073']],
  ],
  ['Ware;Preis, EUR\nTee;1,5\n', ['Ware', 'Preis, EUR'], [['Tee', 1.5]]],
  [
    'a\tb\n1\t5" nail\n2\t"Hi" she said\n3\t6" nail\n',
    ['a', 'b'],
    [
      [1, '5" nail'],
      [2, '"Hi" she said'],
      [3, '6" nail'],
    ],
  ],
  [
    'name,,city\nAl,x,Rome\nBo,y,Oslo\n',
    ['name', 'column_2', 'city'],
    [
      ['Al', 'x', 'Rome'],
      ['Bo', 'y', 'Oslo'],
    ],
  ],
  [',a,a,a_2\n0,x,y,z\n', ['column_1', 'a', 'a_3', 'a_2'], [[0, 'x', 'y', 'z']]],
  [
    'Region,2023,,2024,\n,Q1,Q2,Q1,Q2\nN,1,2,3,4\n',
    ['Region', '2023 Q1', '2023 Q2', '2024 Q1', '2024 Q2'],
    [['N', 1, 2, 3, 4]],
  ],
  [
    'Sales\n\n,Tea,,Rum,\nRegion,kg,EUR,kg,EUR\nN,1,2,3,4\n',
    ['Region', 'Tea kg', 'Tea EUR', 'Rum kg', 'Rum EUR'],
    [['N', 1, 2, 3, 4]],
  ],
  [
    'Land,GDP,GDP,Pop\n,2023,2024,\nDE,1.5,2.5,84\n',
    ['Land', 'GDP 2023', 'GDP 2024', 'Pop'],
    [['DE', 1.5, 2.5, 84]],
  ],
  ['Region,Sales,\n,Q1,Q2\nN,1,2\n', ['Region', 'Sales Q1', 'Sales Q2'], [['N', 1, 2]]],
  [',Sales,\nRegion,Q1,Q2\nN,1,2\n', ['Region', 'Q1', 'Q2'], [['N', 1, 2]]],
])('%j has the columns %j', async (content, columns, values) => {
  const { outcome, names, rows } = await importing(content);
  expect(outcome).toSucceed();
  expect([names(), rows()]).toEqual([columns, values]);
});

test.each([
  ['a,b\n1,2\n3,4\n1,2,3\n', 'Row 4: It has 3 cells'],
  ['a,b\n1,2\n1\n', 'pad_short_rows'],
  ['a,b\n1,2\n3,"4\n5,6\n', 'row 3 has a quote that is never closed'],
  ['a\tb\n1\t"x\n2\ty\n3\t"z\n', 'quotes=false'],
  ['a\tb\n1\t"\n2\ty\n3\t"\n', 'each of which could be a row'],
  ['a,b\n1,2,3\n4,5,6\n', 'header_row'],
  ['a,b;c\n1,2;3\n', 'Pass delimiter'],
  [Buffer.from('a\ncafé\n', 'latin1'), 'Pass its encoding'],
  [Buffer.from('a,b\n1,2\n', 'utf16le'), 'Pass its encoding'],
  ['<html><table><tr><td>1', 'not a table'],
  ['\n\n', 'empty'],
])('%j is refused, and leaves no table', async (content, message) => {
  const { outcome, exists } = await importing(content);
  expect(outcome).toFailWith(message);
  expect(exists()).toBe(false);
});

test('takes hints', async () => {
  const hints = { header_row: 0, encoding: 'windows-1252', delimiter: ':', pad_short_rows: true };
  const short = await importing(Buffer.from('\x80:1\nx\n', 'latin1'), hints);
  expect(short.rows()).toEqual([
    ['€', 1],
    ['x', null],
  ]);
  const ditto = await importing('a\tb\n1\t"\n2\t"\n', { quotes: false });
  expect(ditto.rows()).toEqual([
    [1, '"'],
    [2, '"'],
  ]);
  const units = await importing('item,weight\n,kg\na,1\n', { header_row: 1, header_rows: 2 });
  expect(units.names()).toEqual(['item', 'weight kg']);
});

test('cells and line ends that straddle the pieces in which a file is read stay whole', async () => {
  const long = 'é"\r\n'.repeat(50_000);
  const filler = 'x,"a""b"\r\n'.repeat(70_000);
  const { rows } = await importing(`k,v\r\n${filler}y,"${long.replaceAll('"', '""')}"`);
  const stored = rows();
  expect(stored.pop()).toEqual(['y', long]);
  expect([stored.length, ...new Set(stored.map(String))]).toEqual([70_000, 'x,a"b']);
});

test('a row that says that it is the total, and is, is left out', async () => {
  const { outcome, rows } = await importing(
    'No;Amount\n1;1.234,50\n2;n/a\n3;-15,25\nSumme;1.219,25\n',
  );
  expect(outcome).toSucceed(/Imported 3 rows.*total of those above it.*"n\/a" was stored as NULL/s);
  expect(rows()).toEqual([
    [1, 1234.5],
    [2, null],
    [3, -15.25],
  ]);
});

test.each([
  ['Name,Stations\nShell,4\nEsso,5\nTotal,7\n', 3, 'looks like a total'],
  ['Nimi,Summa\na,4\nb,5\nc,2\nYhteensä,11\n', 4, 'looks like a total'],
  ['a,b\nx,1\nNorth Total,1\ny,2\nz,7\n', 4, '1 row, from row 3, may hold subtotals'],
  ['item,weight\nunit,kg\na,1\nb,2\n', 3, 'the values stay text because of "kg" in row 2'],
  ['1,2.5\n2,3.5\n', 1, 'If it is data, pass header_row=0'],
])('%j keeps its rows, and names the doubt', async (content, count, remark) => {
  const { outcome, rows } = await importing(content);
  expect(outcome).toSucceed(saying(remark));
  expect(rows()).toHaveLength(count);
});

test.each([
  ['Al,Rome,Sales\nBo,Oslo,HR\nCy,Ulm,Sales\n', 2, '"Sales", which is like the values below'],
  ['Al,NA\nBo,41\n', 1, 'If it is data, pass header_row=0'],
  ['Al,al@a.org\nBo,bo.b@b.org\n', 1, 'If it is data'],
  ['AB-12,nails\nC-345,screws\n', 1, 'If it is data'],
  ['2.2 1.0 -0.5\n0.3 0.0 1.5\n', 1, /delimiter=" ".*If it is data/s],
  ['a,b\n,\n,\n1,2\n', 1, 'Left out 2 empty rows, from row 2'],
  ['a,b\nx,1\ny,2\nSource: our books,\n', 2, 'left out: "Source: our books". To keep'],
  ['a,b\nx,1\ny,2\nAll prices are in euros\n', 2, 'The notes below the table, from row 4'],
  ['a,b\n2023,1\n2024,2\nStill provisional,\n', 2, 'The notes below the table, from row 4'],
  ['a,b\nx,1\ny,2\nSome,\n,more words\n', 3, /may be notes.*"Some".*left out: "more words"/s],
  ['a,b\nAl Roe,1\nBo Doe,2\nCy de Vries,\n', 3, 'may be notes. They were imported'],
  ['account\n4000.10\n4000.25\n', 2, '"4000.10" lost its last zero'],
  ['t\n2024-03-01T10:00:00+02:00\n2024-03-01T09:30:00Z\n', 2, 'different UTC offsets'],
  ['[{"t":"2024-03-30T10:00+01:00"},{"t":"2024-03-31T10:00+02:00"}]', 2, 'different UTC offsets'],
])('%j has %i rows, and says %s', async (content, count, remark) => {
  const { outcome, rows } = await importing(content);
  expect(outcome).toSucceed(saying(remark));
  expect(rows()).toHaveLength(count);
});

test.each([
  [
    ' a   b\n 1  2.5\n10 -3.5\n',
    { delimiter: ' ' },
    [
      [1, 2.5],
      [10, -3.5],
    ],
  ],
  [
    'a b c\n1  3\n4 5 6\n',
    { delimiter: ' ' },
    [
      [1, null, 3],
      [4, 5, 6],
    ],
  ],
  [
    '2,x\n1,2,3\n4,5,6\n',
    { header_row: 2, header_rows: 0 },
    [
      [1, 2, 3],
      [4, 5, 6],
    ],
  ],
  [
    '"a","b"\n"1",2.5,3\n"2",4.5,6\n',
    {},
    [
      [1, 2.5, 3],
      [2, 4.5, 6],
    ],
  ],
  [
    'a,b\nx,1\nNote: none,\n',
    { keep_total: true },
    [
      ['x', 1],
      ['Note: none', null],
    ],
  ],
  ['x\n3.744363784790039062e-04\n', {}, [[0.0003744363784790039]]],
  ['t\n2024-03-01T10:00:00+0200\n', {}, [['2024-03-01T10:00:00+02:00']]],
])('%j with %j has the rows %j', async (content, hints, values) => {
  const { outcome, rows } = await importing(content, hints);
  expect(outcome).toSucceed();
  expect(rows()).toEqual(values);
});

test('a header of numbers is doubted even if named, and rows like it are not called repeats', async () => {
  const { outcome } = await importing('title\n1,2\n3,4\n1,2\n', { header_row: 2 });
  expect(outcome).toSucceed(/pass header_row=2 and header_rows=0\.$/);
});
