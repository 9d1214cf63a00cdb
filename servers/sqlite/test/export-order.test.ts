import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { Output } from '../src/export/output.ts';
import { spell } from '../src/sql/values.ts';
import { sharedImporter } from './importer.ts';

const { call, use, pathOf } = sharedImporter();
let serial = 0;

beforeAll(() => {
  use((database) =>
    database.exec(`CREATE TABLE t (id INTEGER PRIMARY KEY, r REAL, s TEXT, v);
      CREATE INDEX by_s ON t (s);
      INSERT INTO t VALUES (1, 3, 'b', 9007199254740993), (2, 1.5, '7', x'00'), (3, NULL, 'a', 2.0), (4, 2, 'a', '1');
      CREATE VIEW mixed AS SELECT r x FROM t UNION ALL SELECT id FROM t UNION ALL SELECT s FROM t`),
  );
});

test.each([
  'SELECT * FROM t;',
  'SELECT s FROM t -- through the index',
  'SELECT * FROM t ORDER BY id DESC',
  'SELECT v, r FROM t ORDER BY s, r DESC LIMIT 3 OFFSET 1',
  'SELECT * FROM (SELECT * FROM t ORDER BY id DESC)',
  'SELECT DISTINCT s FROM t',
  'SELECT s, max(r), id FROM t GROUP BY s ORDER BY s DESC',
  'SELECT id, rank() OVER (ORDER BY r DESC) FROM t',
  'WITH q AS (SELECT * FROM t) SELECT a.v, b.r FROM q a LEFT JOIN q b ON a.id = b.r',
  'SELECT * FROM mixed',
  'VALUES (CAST(1 AS REAL)), (2), (CAST(3 AS TEXT))',
  'PRAGMA table_info(t)',
])('an export of %s has the names, values and order that the driver reads', async (query) => {
  const path = `${serial++}.jsonl`;
  expect(await call('export_query', { query, path })).toSucceed();
  const lines = use((database) => {
    const rows = database.prepare(query).safeIntegers().all();
    const member = ([name, value]) => `${JSON.stringify(name)}:${spell(value)}`;
    return rows.map((row) => `{${Object.entries(row).map(member)}}\n`);
  });
  expect(readFileSync(pathOf(path), 'utf8')).toBe(lines.join(''));
});

test('numbers and texts are written as JavaScript prints them', async () => {
  const values = fc.oneof(
    fc.integer().map((cents) => cents / 100),
    fc.integer({ min: -200, max: 200 }).map((cents) => cents / 100),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.bigInt({ min: -(2n ** 32n), max: 2n ** 32n }),
    fc.string({ unit: 'grapheme' }),
  );
  const check = async (drawn) => {
    const pieces: Buffer[] = [];
    const output = new Output((bytes) => pieces.push(Buffer.from(bytes)));
    const expected = [0n, '€'.repeat(21_800), ...drawn, '€'.repeat(30_000)].map((value) => {
      if (typeof value === 'string') output.text(value);
      else if (typeof value === 'bigint') output.integer(value);
      else output.real(value);
      output.byte('|'.charCodeAt(0));
      return typeof value === 'number' && /^-?\d+$/.test(`${value}`) ? `${value}.0|` : `${value}|`;
    });
    output.flush();
    expect(Buffer.concat(pieces).toString()).toBe(expected.join(''));
  };
  await fc.assert(fc.asyncProperty(fc.array(values, { minLength: 200 }), check), {
    seed: 15,
    numRuns: 40,
  });
});
