import { expect, test } from 'vitest';
import { saying, sharedImporter } from './importer.ts';

const { importing, use } = sharedImporter();
const json = (content, args) => importing(content, { file: 'in.json', ...args });

const RECORDS = ['{"b": "007", "2024": 1.5}', '{"2024": 2, "b": "", "late": true}'];

test.each([
  ['an array', `[${RECORDS}]`, {}],
  ['an array with a BOM, in UTF-16', Buffer.from(`\ufeff[\r\n${RECORDS}]`, 'utf16le'), {}],
  ['JSON Lines', `${RECORDS.join('\r\n\r\n')}\n`, { file: 'in.jsonl' }],
  ['JSON Lines under another name', RECORDS.join('\n'), { file: 'in.txt' }],
  ['JSON given to import_csv', `[${RECORDS}]`, { file: 'in.csv', tool: 'import_csv' }],
  ['a wrapper', `{"tags": ["x"], "data": {"items": [${RECORDS}]}}`, {}],
  ['a wrapper with a key', `{"a": [{}], "b": {"c": [${RECORDS}]}}`, { key: 'b.c' }],
  ['arrays', '[["b", "2024", "late"], ["007", 1.5], ["", 2, true]]', {}],
])('%s gives the same table', async (_, content, args) => {
  const { outcome, rows } = await json(content, args);
  expect(outcome).toSucceed(saying('(b TEXT, "2024" REAL, late INTEGER)'));
  expect(rows()).toEqual([
    ['007', 1.5, null],
    ['', 2, 1],
  ]);
});

test('large integers and nested values lose no digit', async () => {
  const { outcome } = await json(
    '[{"id": 9007199254740993, "huge": 99999999999999999999, "more": {"a b": [9007199254740993, "\\" ]"]}}]',
    { table_name: 'exact' },
  );
  expect(outcome).toSucceed(saying('stored as JSON text'));
  expect(
    use((database) => database.prepare('SELECT * FROM exact').raw().safeIntegers().get()),
  ).toEqual([9007199254740993n, '99999999999999999999', '{"a b":[9007199254740993,"\\" ]"]}']);
});

test.each([
  ['[{"a": 1}, {"a": "1"}, {"a": true}, {"a": "n/a"}]', [[1], ['1'], ['true'], ['n/a']], 'mixed'],
  ['[{"a": "1.5"}]', [['1.5']], '{"a":"decimal_point"}'],
  ['[{"a": NaN}, {"a": 0.12345678901234567891}]', [[null], [0.12345678901234568]], /NaN.*rounded/s],
  [
    '[[[1], [2]], [[3], [4]]]',
    [
      ['[1]', '[2]'],
      ['[3]', '[4]'],
    ],
    'column_1',
  ],
  ['[1, 2]', [[1], [2]], 'value INTEGER'],
  ['{"a": 1}', [[1]], 'one row'],
])('%s is stored as %j', async (content, values, remark) => {
  const { outcome, rows } = await json(content);
  expect(outcome).toSucceed(saying(remark));
  expect(rows()).toEqual(values);
});

test.each([
  ['{"a": [{}], "b": [{}]}', {}, 'Pass key: one of "a", "b"'],
  ['{"a": [{}]}', { key: 'b' }, 'no array at "b"'],
  ['[{"a": 1},\n{"a": 2},]', {}, 'Not valid JSON on line 2'],
  ['[{"a": [1,]}]', {}, 'Not valid JSON on line 1'],
  ['[{"a": 1}', {}, 'ends too early'],
  ['[{"a": 1, "a": 2}]', {}, 'the key "a" twice'],
  ['[{"a": 1}, [2]]', {}, 'Row 2 is an array'],
  ['[]', {}, 'no rows'],
  ['[{"a": 1}]', { delimiter: ';' }, 'JSON, which has no delimiter'],
])('%s is refused', async (content, args, message) => {
  const { outcome, exists } = await json(content, args);
  expect(outcome).toFailWith(message);
  expect(exists()).toBe(false);
});

test('an object of objects is suggested, and gives a row for each', async () => {
  const members = '{"a": {"n": 1, "tags": [1]}, "b.c": {"key": "k"}, "d": {}}';
  for (const [content, key] of [
    [members, '.'],
    [`{"v": 1, "all": ${members}}`, 'all'],
  ]) {
    expect((await json(content)).outcome).toSucceed(saying(`3 named objects, pass key="${key}"`));
    expect((await json(content, { key })).rows()).toEqual([
      ['a', 1, '[1]', null],
      ['b.c', null, null, 'k'],
      ['d', null, null, null],
    ]);
  }
});
