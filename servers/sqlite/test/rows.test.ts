import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowWriter } from '../src/query/rows.ts';
import { spell } from '../src/sql/values.ts';

test('rows fill their room exactly as if each were spelled alone', async () => {
  const query = new Database(':memory:').prepare('SELECT 1 AS a, 2 AS b');
  const fieldsOf = (rows) =>
    `"columns":["a","b"],"rows":[${rows.map((row) => `[${row.map(spell)}]`)}]`;
  const value = fc.oneof(
    fc.constantFrom(null, 2, -0.0000012345678901234567, '\0\0\0\0', Buffer.from('a')),
    fc.bigInt(-(2n ** 54n), 2n ** 54n),
    fc.double({ noNaN: true }),
    fc.string({ unit: 'binary', maxLength: 8 }),
  );
  const table = fc.array(fc.tuple(value, value), { size: 'medium' });
  await fc.assert(
    fc.property(table, fc.integer({ min: 200, max: 1500 }), (rows, room) => {
      const writer = new RowWriter(query, room);
      for (const row of rows) if (!writer.add(row)) break;
      const fitting = rows.filter((_, at) => fieldsOf(rows.slice(0, at + 1)).length <= room);
      expect(writer.fields).toBe(fieldsOf(fitting));
    }),
    { seed: 10, numRuns: 300 },
  );
});
