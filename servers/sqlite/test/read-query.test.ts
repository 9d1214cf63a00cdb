import { snapshotOf } from '@toolyard/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENDLESS, makeDatabase, PETS, start } from './start.ts';

test('answers whatever only reads', async () => {
  const { read } = await start();
  expect(await read('WITH p AS (SELECT id FROM pets) SELECT count(*) AS n FROM p')).toSucceed(
    '{"columns":["n"],"rows":[[3]]}',
  );
  expect(
    await read(
      '\ufeff-- why\r\n/* ; */ select a.name, b.name from pets a join pets b on b.id = a.id + 1 limit 1; -- end',
    ),
  ).toSucceed('{"columns":["name","name"],"rows":[["Tom","Rex"]]}');
  expect(await read('PRAGMA main.index_list(pets)')).toSucceed(/pets_by_owner/);
  expect(await read('PRAGMA journal_mode')).toSucceed(/delete/);
  expect(await read('EXPLAIN DELETE FROM pets')).toSucceed(/opcode/);
  expect(await read('SELECT id FROM pets WHERE 0')).toSucceed('{"columns":["id"],"rows":[]}');
});

test('cannot write, change its connection or reach another file', async () => {
  const { read, call, folder } = await start();
  const other = makeDatabase('CREATE TABLE secret (x)').path;
  const before = snapshotOf(folder);
  const anywhere = [
    `ATTACH '${other}' AS o`,
    "/**/ aTTach 'new.db' AS n",
    "VACUUM INTO 'out.db'",
    "VACUUM main INTO 'a' || '.db'",
    'EXPLAIN PRAGMA query_only = 0',
    "PRAGMA temp_store_directory = '.'",
    "SELECT load_extension('x')",
  ];
  for (const query of [
    ...anywhere,
    'WITH p AS (SELECT 1) UPDATE pets SET name = 1',
    'DELETE FROM pets RETURNING id',
    'SELECT 1; DELETE FROM pets',
    'PRAGMA journal_mode=WAL',
    'PRAGMA application_id(9)',
    'PRAGMA "main".[query_only] = 0',
    'EXPLAIN QUERY PLAN PRAGMA query_only = 0',
    'PRAGMA optimize',
    'CREATE TEMP TABLE t (x)',
    'BEGIN',
    'VACUUM',
  ]) {
    expect(await read(query), query).toFailWith(/refused|one statement|not authorized/);
  }
  for (const query of anywhere) {
    for (const tool of ['write_query', 'create_table'])
      expect((await call(tool, { query })).isError, query).toBe(true);
  }
  await call('explain_query', { query: 'PRAGMA query_only = 0' });
  await read('SELECT * FROM pragma_optimize(0x10002)');
  expect(await read('PRAGMA query_only')).toSucceed(/\[\[1\]\]/);
  expect(snapshotOf(folder)).toEqual(before);
});

test('values are exact, and bind as the right type', async () => {
  const { read } = await start();
  expect(
    await read("SELECT 9223372036854775807 a, x'00ff10' b, -9e999 c, 5.0 d, 1e300 e"),
  ).toSucceed(
    '{"columns":["a","b","c","d","e"],"rows":[[{"$int":"9223372036854775807"},{"$blob":"00ff10"},{"$real":"-Infinity"},5.0,1e+300]]}',
  );
  const quoted = async (params) =>
    JSON.parse((await read('SELECT quote(?), quote(?), quote(?)', { params })).text).rows[0];
  expect(await quoted([{ $blob: '00FF10' }, 5, true])).toEqual(["X'00FF10'", '5', '1']);
  expect(await quoted('[9223372036854775807, 5.0, "1 2.5 \\" 3"]')).toEqual([
    '9223372036854775807',
    '5.0',
    `'1 2.5 " 3'`,
  ]);
  expect(await read('SELECT :a, @a, $b', { params: { ':a': null, b: '?' } })).toSucceed(
    /\[null,null,"\?"\]/,
  );
  expect(await read("SELECT ?2, ?1, '?', ?", { params: '[1, 2, 3]' })).toSucceed(/\[2,1,"\?",3\]/);
});

test('any value in a result can be sent back as a parameter', async () => {
  const { json } = await start();
  const value = fc.oneof(
    fc
      .bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n })
      .map((integer) => ({ $int: `${integer}` })),
    fc.double({ noNaN: true }).map((real) => ({ $real: `${real}` })),
    fc.uint8Array().map((bytes) => ({ $blob: Buffer.from(bytes).toString('hex') })),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(value, async (sent) => {
      const [[received]] = (await json('read_query', { query: 'SELECT ?', params: [sent] })).rows;
      expect(
        (await json('read_query', { query: 'SELECT ? IS ?', params: [sent, received] })).rows,
      ).toEqual([[1]]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each([
  ['SELECT * FROM pest', undefined, 'Did you mean pets?'],
  ['SELECT p.nmae FROM pets p', undefined, 'Did you mean name?'],
  ['SELECT colour FROM owners', undefined, 'id, name'],
  ['SELECT ?', undefined, 'The parameter ? has no value'],
  ['SELECT 1', [1], 'the query takes 0'],
  ['SELECT ?', [2 ** 60], 'may have lost digits'],
  ['SELECT ?', [{ $blob: 'xyz' }], 'not a SQL value'],
  ['SELECT ?', '[1', 'not valid JSON'],
  ['-- nothing', undefined, 'no statement'],
  ['SELECT 1\0 WHERE 0', undefined, 'NUL'],
])('%j with %j says what is wrong', async (query, params, message) => {
  expect(await (await start()).read(query, { params })).toFailWith(message);
});

test('marks a cut only where there is one, and the pages, joined, equal the whole', async () => {
  const { json } = await start(PETS, { args: ['--max-output', '1000'] });
  expect(await json('read_query', { query: 'SELECT id FROM pets', max_rows: 2 })).toMatchObject({
    rows: [[1], [2]],
    truncated: true,
  });
  expect(
    await json('read_query', { query: 'SELECT id FROM pets', max_rows: 3 }),
  ).not.toHaveProperty('truncated');
  expect((await json('read_query', { query: `${ENDLESS} SELECT i FROM n` })).truncated).toBe(true);

  const rows = [];
  for (let offset = 0; offset >= 0; ) {
    const page = await json('read_query', {
      query: `${ENDLESS} SELECT i FROM n LIMIT 700`,
      offset,
    });
    rows.push(...page.rows.flat());
    offset = Number(/offset=(\d+)/.exec(page.notice)?.[1] ?? -1);
  }
  expect(rows).toEqual(Array.from({ length: 700 }, (_, n) => n + 1));
});

test('a value larger than the budget is marked as only a start', async () => {
  const { json } = await start();
  const { rows, notice } = await json('read_query', {
    query: "SELECT 7, zeroblob(50000000), printf('%.*c', 90000, char(1))",
  });
  expect(rows).toMatchObject([
    [7, { $cut: { $blob: expect.any(String) }, bytes: 50_000_000 }, { bytes: 90_000 }],
  ]);
  expect(notice).toContain('substr()');
});
