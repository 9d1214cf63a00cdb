import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstSheet } from './read.ts';
import { type Table, type Value, WRITERS } from './writers.ts';

const PIECES = [...'a0 \n\r\t&<"é長😀', '  ', '_x000D_', '</row>', '</si>', '=1'];
const two = (number: number): string => String(Math.floor(number)).padStart(2, '0');

const value: fc.Arbitrary<Value | undefined> = fc.oneof(
  fc.constant(undefined),
  fc
    .string({ unit: fc.constantFrom(...PIECES), minLength: 1 })
    .map((value): Value => ({ kind: 'text', value })),
  fc
    .oneof(
      fc.integer({ min: -1e8, max: 1e8 }).map((cents) => cents / 100),
      fc.double({ min: -1e15, max: 1e15, noNaN: true }),
    )
    .map((value): Value => ({ kind: 'number', value: value || 0 })),
  fc.boolean().map((value): Value => ({ kind: 'boolean', value })),
  fc.tuple(fc.integer({ min: 1463, max: 90_000 }), fc.nat(86_399)).map(([day, second]): Value => {
    const iso = new Date(Date.UTC(1899, 11, 30 + day, 0, 0, second)).toISOString();
    return { kind: 'date', value: iso.slice(0, 19).replace('T', ' '), days: day + second / 86_400 };
  }),
  fc.nat(1e7).map((seconds): Value => {
    const value = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(two).join(':');
    return { kind: 'duration', value, days: seconds / 86_400 };
  }),
  fc.nat(99_999).map((days): Value => ({ kind: 'code', value: `${days}`.padStart(5, '0'), days })),
);

const withRepeats = <Item>(item: fc.Arbitrary<Item>): fc.Arbitrary<Item[]> =>
  fc
    .array(fc.tuple(item, fc.constantFrom(1, 1, 3)), { maxLength: 8 })
    .map((runs) => runs.flatMap(([one, count]) => Array<Item>(count).fill(one)));

const expectedOf = (table: Table) =>
  Object.fromEntries(
    table.flatMap((cells, row) =>
      cells.flatMap((cell, at) =>
        cell ? [[`${String.fromCharCode(65 + at)}${row + 1}`, [cell.kind, cell.value]]] : [],
      ),
    ),
  );

test.each(Object.entries(WRITERS))('any table comes back as saved by %s', async (_, write) => {
  const tables = withRepeats(withRepeats(value));
  await fc.assert(
    fc.asyncProperty(tables, fc.boolean(), async (table, is1904) => {
      expect((await firstSheet(write(table, is1904))).values).toEqual(expectedOf(table));
    }),
    { seed: 15, numRuns: 25 },
  );
  const long = await fc.sample(fc.array(value, { minLength: 5 }), { seed: 15, numRuns: 600 });
  expect((await firstSheet(write(long, false))).values).toEqual(expectedOf(long));
});
