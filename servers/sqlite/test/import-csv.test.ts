import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PETS, start } from './start.ts';

const CLEAN =
  'zip,name,id,price,count\n007,"Zoë, ""Z""",12345678901234567890,1.5,3\n10115,"two\nlines",2,20,\n';
const ROWS = [
  ['007', 'Zoë, "Z"', '12345678901234567890', 1.5, 3],
  ['10115', 'two\nlines', '2', 20, null],
];
const SEMICOLONS =
  'zip;name;id;price;count\n007;"Zoë, ""Z""";12345678901234567890;1,5;3\n10115;"two\nlines";2;20;\n';

async function importing(content, args = {}, sql = '') {
  const server = await start(sql, { files: { 'in.csv': content } });
  return {
    ...server,
    outcome: await server.call('import_csv', { path: 'in.csv', table_name: 't', ...args }),
  };
}

test.each([
  ['clean', CLEAN],
  ['with a BOM and CRLF', `\ufeff${CLEAN.replace(/\n(?!lines)/g, '\r\n')}`],
  ['with semicolons and decimal commas', SEMICOLONS],
  ['with a sep= line', `sep=;\n${SEMICOLONS}`],
  ['as UTF-16 with tabs', Buffer.from(`\ufeff${SEMICOLONS.replaceAll(';', '\t')}`, 'utf16le')],
  [
    'with a title and empty rows',
    `Report for May,,,,\nMade by,us,,,\n\n${CLEAN.replace('\n10115', '\n,,,,\n\n10115')}\n\n`,
  ],
  ['with an empty last column', CLEAN.replace(/\n(?!lines)/g, ',\n')],
  ['with spaces after commas', CLEAN.replace(/,(?! )/g, ', ')],
])('a file %s gives the same table', async (_, content) => {
  const { outcome, stored } = await importing(content);
  expect(outcome).toSucceed(
    /^Imported 2 rows into t\(zip TEXT, name TEXT, id TEXT, price REAL, count INTEGER\)/,
  );
  expect(stored('SELECT * FROM t')).toEqual(ROWS);
});

test('a type is learnt from the whole file', async () => {
  const { stored } = await importing(`a,b\n${'1,1\n'.repeat(100_000)}007,0.5`);
  expect(stored('SELECT * FROM t ORDER BY rowid DESC LIMIT 2')).toEqual([
    ['007', 0.5],
    ['1', 1],
  ]);
});

test('what could be read two ways stays as written, and is pointed out', async () => {
  const { outcome, stored } = await importing('a;b;day;a;\n1,234;1.234;01/02/2024;+1;\n');
  expect(outcome).toSucceed(/a_2 TEXT.*In a, .*"1,234" can be read two ways.*In b.*In day/s);
  expect(stored('SELECT * FROM t')).toEqual([['1,234', '1.234', '01/02/2024', '+1']]);
});

test.each([
  ['a,b\n1,2\n3,4\n1,2,3\n', 'Row 4: It has 3 cells'],
  ['a,b\n1,2\n1\n', 'pad_short_rows'],
  ['a,b\n1,2\n3,"4\n5,6\n', 'Not valid CSV'],
  ['a,b\n1,2,3\n4,5,6\n', 'header_row'],
  ['a,b;c\n1,2;3\n', 'Pass delimiter'],
  [Buffer.from('a\ncafé\n', 'latin1'), 'Pass its encoding'],
  ['\n\n', 'empty'],
])('%j is refused, and leaves no table', async (content, message) => {
  const { outcome, stored } = await importing(content);
  expect(outcome).toFailWith(message);
  expect(stored('SELECT * FROM sqlite_schema')).toEqual([]);
});

test.each([
  [
    ['1,234.50', '−7'],
    [1234.5, -7],
  ],
  [
    ['1.234', '1 000,5'],
    [1234, 1000.5],
  ],
  [
    ['1.234', '2.500'],
    [1.234, 2.5],
  ],
  [
    ['01/02/2024', '31/12/2024 23:59'],
    ['2024-02-01', '2024-12-31 23:59'],
  ],
  [
    ['1/2/2024', '12/31/2024'],
    ['2024-01-02', '2024-12-31'],
  ],
  [
    ['5 Jan 2024', '06-March-2024'],
    ['2024-01-05', '2024-03-06'],
  ],
  [
    ['Jan 5, 2024', 'May 6, 2024'],
    ['2024-01-05', '2024-05-06'],
  ],
  ...[
    ['13/01/2024', '01/13/2024'],
    ['30/02/2024', '1/1/2024'],
    ['192.168.100.200', '10.100.100.100'],
    ['555 123 456', '1'],
    ['1.5', 'unknown'],
    ['US', 'NA'],
  ].map((texts) => [texts, texts]),
])('a column of %j is stored as %j', async (cells, values) => {
  const { stored } = await importing(`id|x\n${cells.map((cell) => `1|${cell}`).join('\n')}`);
  expect(stored('SELECT x FROM t').flat()).toEqual(values);
});

test('points out a row of totals, and what keeps figures from being numbers', async () => {
  const { outcome } = await importing('item,weight\nunit,kg\na,1\nb,2\nTotal,3\n');
  expect(outcome).toSucceed(
    /looks like a total.*In weight, the figures stay text because of "kg"/s,
  );
});

test('a missing figure is NULL, and a row that is the total is left out', async () => {
  const { outcome, stored } = await importing(
    'No;Amount\n1;1.234,50\n2;n/a\n3;-15,25\nTotal;1.219,25\n',
  );
  expect(outcome).toSucceed(/Imported 3 rows.*total of those above it.*"n\/a" was stored as NULL/s);
  expect(stored('SELECT * FROM t')).toEqual([
    [1, 1234.5],
    [2, null],
    [3, -15.25],
  ]);
  const company = await importing('Name,Stations\nShell,4\nEsso,5\nTotal,7\n');
  expect(company.stored('SELECT count(*) FROM t')).toEqual([[3]]);
});

test('takes hints', async () => {
  const hints = { header_row: 0, encoding: 'windows-1252', delimiter: ':', pad_short_rows: true };
  const { stored } = await importing(Buffer.from('\x80:1\nx\n', 'latin1'), hints);
  expect(stored('SELECT column_1, column_2 FROM t')).toEqual([
    ['€', 1],
    ['x', null],
  ]);
});

test('adds to a table only when told, all or nothing, and alters no value', async () => {
  const { outcome, call, stored, folder } = await importing(
    'Owner ID,NAME\n2,007\n',
    { table_name: 'pets' },
    PETS,
  );
  const append = () => call('import_csv', { path: 'in.csv', table_name: 'pets', append: true });
  expect(outcome).toFailWith('append=true');
  expect(await append()).toSucceed();
  for (const [content, message] of [
    ['owner_id\n1\n9\n', 'Row 3: FOREIGN KEY'],
    ['owner_id\n1\n002\n', '"002" would be altered'],
    ['nmae\nx\n', 'Did you mean name'],
  ]) {
    writeFileSync(join(folder, 'in.csv'), content);
    expect(await append()).toFailWith(message);
  }
  expect(stored('SELECT name, owner_id FROM pets WHERE id > 3')).toEqual([['007', 2]]);
});
