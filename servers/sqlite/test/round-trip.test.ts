import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { markedName } from '../src/export/delimited.ts';
import { quoteName } from '../src/sql/names.ts';
import { sharedImporter } from './importer.ts';

const { importing, use, call, pathOf } = sharedImporter();

const AWKWARD = [
  ...[
    '',
    ' ',
    'n/a',
    'Total',
    '007',
    '12',
    '-1.50',
    '1e5',
    '1,234.50',
    '31/12/2024',
    '\\x00',
    'true',
  ],
  ...[
    '+55 11',
    "'+55",
    "''=1",
    '=1+1',
    '\t',
    'a\r\nb',
    '"',
    'a;b',
    'a\0b',
    '\ufeff',
    '{"$int":"1"}',
    'sep=;',
  ],
];
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', maxLength: 5 }));
const KINDS = [
  text,
  fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
  fc.double({ noNaN: true }).filter((value) => !Object.is(value, -0)),
  fc.uint8Array({ maxLength: 3 }).map((bytes) => Buffer.from(bytes)),
];
const names = fc.uniqueArray(
  text.filter((name) => name !== '' && !name.includes('\0')),
  { minLength: 1, maxLength: 4, selector: (name) => name.toLowerCase() },
);
// CSV is marked as an export by quotes round a name that needs none.
const table = names
  .filter((columns) => markedName(columns) >= 0)
  .chain((columns) =>
    fc
      .tuple(...columns.map(() => fc.constantFrom(...KINDS, fc.oneof(text, KINDS[1], KINDS[3]))))
      .chain((kinds) =>
        fc.array(fc.tuple(...kinds.map((kind) => fc.option(kind, { freq: 3 }))), {
          minLength: 1,
          maxLength: 6,
        }),
      )
      .map((rows) => ({ columns, rows })),
  );

let serial = 0;
async function roundTrip(ending, { columns, rows }) {
  const [from, to] = [`from${++serial}`, `to${serial}`];
  use((database) => {
    database.pragma('synchronous = OFF');
    database.exec(`CREATE TABLE ${from} (${columns.map(quoteName)})`);
    const insert = database.prepare(`INSERT INTO ${from} VALUES (${columns.map(() => '?')})`);
    for (const row of rows) insert.run(row);
  });
  const file = `${from}.${ending}`;
  expect(await call('export_query', { query: `SELECT * FROM ${from}`, path: file })).toSucceed();
  const imported = await importing(undefined, { file, table_name: to });
  expect(imported.outcome).toSucceed();
  expect(imported.names()).toEqual(columns);
  expect(
    use((database) => database.prepare(`SELECT * FROM ${to}`).raw().safeIntegers().all()),
  ).toEqual(rows);
}

test.each(['csv', 'tsv', 'json', 'jsonl'])(
  'any rows come back the same from %s',
  async (ending) => {
    await roundTrip(ending, { columns: ['x'], rows: [[null], ['+55'], [''], [null], [null]] });
    await roundTrip(ending, {
      columns: ['a', 'b'],
      rows: [
        ['x', 1n],
        [null, null],
        ['y', 2n],
        ['Total', 3n],
      ],
    });
    await fc.assert(
      fc.asyncProperty(table, (drawn) => roundTrip(ending, drawn)),
      {
        seed: Number(process.env.SEED ?? 15),
        numRuns: Number(process.env.RUNS ?? 30),
        endOnFailure: true,
      },
    );
  },
);

test('a name that promises another format is refused', async () => {
  const query = 'SELECT 1 a, 2 b';
  expect(await call('export_query', { query, path: 'a.parquet' })).toFailWith(
    'no export to .parquet',
  );
  expect(await call('export_query', { query, path: 'a.dat', format: 'tsv' })).toSucceed();
  expect(readFileSync(pathOf('a.dat'), 'utf8')).toBe('"a"\tb\r\n1\t2\r\n');
});

test('an export that an import will not know says so', async () => {
  const query = 'SELECT 1 "a,b"';
  expect(await call('export_query', { query, path: 'b.csv' })).toSucceed(/guess its types/);
});

test('text that is not UTF-8 is pointed out', async () => {
  const query = "SELECT CAST(x'636166e9' AS TEXT) name";
  expect(await call('export_query', { query, path: 'bytes.json' })).toSucceed(
    /1 text of name.*CAST/s,
  );
});
