import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { saying, sharedImporter } from './importer.ts';
import { start } from './start.ts';

const { importing, use } = sharedImporter();
const times = (...cells) => `n,t\n${cells.map((cell) => `1,${cell}\n`).join('')}`;

test.each([
  ['Al,Rome\nBo,Oslo\nCy,Ulm\n', 'Row 1 was taken as the header. If it is data'],
  ['apple\npear\n', 'If it is data, pass header_row=0'],
  ['2021,red\n2022,blue\n', 'If it is data, pass header_row=0'],
  ['a,b\nx,1\ny,2\nAll prices are net, and may change\n', 'from row 4, may be notes'],
  ['a,b\nx,\ny,2\nStill provisional,\n', 'from row 4, may be notes'],
  ['name\nAl\nBo\nSource: our books\n', 'from row 4, may be notes'],
  ['a,b\nx,1\ny,2\nAverage,1.5\nMax,2\n', 'Row 4 ("Average") and any after it'],
  ['a,b\nx,1\ny,2\n\ncity,people\nUlm,9\n', 'Row 5 follows a gap and may start another table'],
  ['a,n,,b,m\nx,1,,y,2\n', 'column_3 is empty. If it separates two tables'],
  ['sex,kg,cm\nmale,1,2\nNA,NA,NA\nmale,2,3\n', /In sex, "NA" stays text.*\nIn kg and cm, "NA"/],
  [times('13:00', '14:00', '9:30'), 'before summing or sorting'],
  [times('09:30 AM', '01:00 PM'), 'before summing or sorting'],
  [times('Jan 2024', 'Feb 2024'), 'before summing or sorting'],
  [times('2024-01-05T10:00', '2024-01-05 11:00'), 'written in two ways'],
  [times('2024-01-05T10:00+02:00', '2024-01-05T11:00'), 'no offset as UTC'],
  ['[{"t":"2024-01-05T10:00:00+0100"}]', "SQLite's date functions give NULL"],
])('%j says %s', async (content, remark) => {
  expect((await importing(content)).outcome).toSucceed(saying(remark));
});

test.each([
  'land,code,n\nNamibia,NA,1\nPeru,PE,2\n',
  times('09:30', '13:00'),
  times('2024-01-05T10:00Z', '2024-01-05T11:00+00:00'),
])('%j needs no remark', async (content) => {
  expect((await importing(content)).outcome).toSucceed(/^.*$/);
});

test('offsets are stored so that SQLite reads them', async () => {
  const day = '2024-01-05 10:00:00';
  const { rows } = await importing(times(`${day} +0100`, `${day}-05`, `${day} UTC`));
  expect(rows().map(([, time]) => time)).toEqual([`${day}+01:00`, `${day}-05:00`, `${day}Z`]);
});

test.each([
  ['2024-03-31T10:00+02:00', /different UTC offsets/],
  ['31/03/2024 10:00', /different UTC offsets/],
  ['2024-03-31 10:00+01:00', /written in two ways/],
  ['2024-03-31T10:00+01:00', /^.*$/],
])('an append of %s is compared with the earlier times', async (time, remark) => {
  const { append } = await importing(times('2024-03-30T10:00+01:00'));
  expect((await append(times(time))).outcome).toSucceed(remark);
});

test('a code that is to stay text does not lose its zero to a column of numbers', async () => {
  use((database) => database.exec('CREATE TABLE accounts (n, t REAL)'));
  const args = { table_name: 'accounts', append: true, types: { t: 'text' } };
  expect((await importing(times('4000.10'), args)).outcome).toFailWith('would be altered');
});

test('a relative path is looked for in every folder', async () => {
  const second = temporaryFolder({ 'a.csv': 'n\n2\n' });
  const { call, folder, stored } = await start(undefined, { args: ['--files', second] });
  expect(await call('import_table', { path: 'a.csv', table_name: 'one' })).toSucceed();
  writeFileSync(join(folder, 'a.csv'), 'n\n1\n');
  expect(await call('import_table', { path: 'a.csv', table_name: 'two' })).toSucceed(
    saying(`To read ${join(second, 'a.csv')} instead`),
  );
  expect(stored('SELECT * FROM one, two')).toEqual([[2, 1]]);
});
