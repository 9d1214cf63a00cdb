import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { saying, sharedImporter } from './importer.ts';

const { importing, call } = sharedImporter();

test.each([
  ['in.csv', 'd\n19991231\n20240229133000\n'],
  ['in.json', '[{"d": 19991231}, {"d": 20240229133000}]'],
])('dates with no separators in %s are pointed out, and read when told', async (file, content) => {
  const { outcome } = await importing(content, { file });
  expect(outcome).toSucceed(saying('19991231 would be 1999-12-31'));
  const { rows } = await importing(content, { file, types: { d: 'date_ymd' } });
  expect(rows()).toEqual([['1999-12-31'], ['2024-02-29 13:30:00']]);
});

test('one impossible day shows that numbers are no dates', async () => {
  const content = 'd\n20230101\n20230229\n20231231\n';
  expect((await importing(content)).outcome.text).not.toContain('dates');
  expect((await importing(content, { types: { d: 'date_ymd' } })).outcome).toFailWith('20230229');
});

test.each([
  ['(20241231, 1), (20250101, 2)', true],
  ['(202412, 1), (202501, 2)', true],
  ['(202412, 1), (202513, 2)', false],
  ['(2024, 1), (2025, 2)', false],
])('a line through %s doubts its spacing: %s', async (values, doubts) => {
  const { text } = await call('chart_query', { query: `VALUES ${values}`, chart: 'line' });
  expect(text.includes('the spacing is wrong')).toBe(doubts);
});

test('names that need quotes are shown with them', async () => {
  const { outcome } = await importing('Leaf.Size,Plant Name\n1,x\n', { table_name: 'plants' });
  expect(outcome).toSucceed(saying('("Leaf.Size" INTEGER, "Plant Name" TEXT)'));
  for (const name of ['Leaf.Size', 'Plant Name'])
    expect(await call('read_query', { query: `SELECT ${name} FROM plants` })).toFailWith(
      `double quotes: "${name}"`,
    );
});

test('a remark on many columns is made once', async () => {
  const { outcome } = await importing('a,b,c,d\n1.10,2.20,3.30,4.40\n');
  expect(outcome).toSucceed(/In a, "1.10" lost its last zero.* Likewise in b, c and d\.$/);
});

test('a compressed file is called that', async () => {
  expect((await importing(gzipSync('a\n1\n'))).outcome).toFailWith('Unpack it first');
});

test('an ALTER that checks rows returns none, and still fails on a bad one', async () => {
  await importing('a,b\n1,2\n3,\n', { table_name: 'checked' });
  const add = (check) =>
    call('write_query', { query: `ALTER TABLE checked ADD COLUMN c CHECK (${check})` });
  expect(await add('b IS NOT NULL')).toFailWith('CHECK');
  expect((await add('a > 0')).text).toBe('{"affected_rows":0}');
});
