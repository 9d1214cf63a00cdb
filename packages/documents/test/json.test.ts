import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineJson, selectJson } from '../src/json/index.ts';

const ORDERS = `{"total": 1.50, "a-b": null, "orders": [
  {"id": 9007199254740993, "price": 2.0, "tags": ["x"], "note": "9007199254740993 ]"},
  {"id": 9007199254740992, "price": 1e3, "tags": []}]}`;

test('gives the shape, upper levels first', () => {
  expect(outlineJson(ORDERS).split('\n')).toEqual([
    '$: object',
    '$.total: number, 1.50',
    '$["a-b"]: null',
    '$.orders: array of 2',
    '$.orders[*]: object',
    '$.orders[*].id: number, such as 9007199254740993',
    '$.orders[*].price: number, such as 2.0',
    '$.orders[*].tags: array of 0 to 1',
    '$.orders[*].note: string, in 1 of 2, "9007199254740993 ]"',
    '$.orders[*].tags[*]: string, "x"',
  ]);
});

test('gives keys that are data one line', () => {
  const versions = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`1.${n}`, { n }]));
  expect(outlineJson(JSON.stringify({ versions }), '$.versions').split('\n')).toEqual([
    '$.versions: object with 30 keys ("1.0", "1.1" … "1.29")',
    '$.versions.*: object',
    '$.versions.*.n: number, such as 0',
  ]);
});

test.each([
  ['total', ['1.50']],
  ['$.orders[-1]', ['{"id":9007199254740992,"price":1e3,"tags":[]}']],
  ['$.orders[?@.price > 5].id', ['$.orders[1].id: 9007199254740992']],
  ['$.orders[?@.id == 9007199254740993].price', ['$.orders[0].price: 2.0']],
  ["$.orders[?@.note == '9007199254740993 ]'].price", ['$.orders[0].price: 2.0']],
])('selects %s', (path, lines) => expect(selectJson(ORDERS, path)).toEqual(lines));

test('reads JSON Lines as an array', () => {
  expect(selectJson('{"a":1}\r\n\r\n{"a":2}\n', '$[1].a')).toEqual(['2']);
});

test.each([
  [ORDERS, '$.order', 'Nothing matches'],
  [ORDERS, '$.orders[', 'Not a JSONPath'],
  [ORDERS, '$.orders[?@.id > 9007199254740992]', 'too long'],
  ['{"a": 1.0,}', '$', 'position 10'],
  ['{"a": 007}', '$', 'not valid JSON'],
  ['{1.0: 1}', '$', 'not valid JSON'],
  ['['.repeat(1001), '$', '1000 levels'],
])('names what is wrong: %#', (text, path, reason) =>
  expect(() => selectJson(text, path)).toThrow(reason),
);

test('each path that it prints leads to the value beside it', async () => {
  const property = fc.property(
    fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength: 1 }),
    (value) => {
      const text = JSON.stringify(value);
      expect(selectJson(text, '$')).toEqual([text]);
      for (const line of selectJson(text, '$..*').slice(-3)) {
        const [, path, json] = /^((?:[^":]|"(?:[^"\\]|\\.)*")+): (.*)$/s.exec(line);
        expect(selectJson(text, path)).toEqual([json]);
      }
    },
  );
  await fc.assert(property, { seed: 16 });
});
