import { copyFileSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { connectForTest } from '@toolyard/testing';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Spread } from '../src/functions/spread.ts';
import { ENDLESS, launchOf, makeDatabase, PETS, start, withDatabase } from './start.ts';

test('a read joins the other databases by name, and by nothing else', async () => {
  const { folder, path } = makeDatabase();
  const [vet, main] = [join(folder, 'vet.db'), join(folder, 'main.db')];
  const visits = 'CREATE TABLE visits (pet, fee); CREATE VIEW fees AS SELECT fee FROM visits';
  withDatabase(vet, (database) => database.exec(`${visits}; INSERT INTO visits VALUES (2, 30)`));
  withDatabase(main, (database) => database.exec('CREATE TABLE pets AS SELECT 7 AS id'));
  const { call } = await connectForTest(launchOf([path, vet, main, '--files', folder], folder));
  const run = (query, tool = 'read_query', more = {}) =>
    call(tool, { database: 'test', query, ...more });

  const joined = 'SELECT name, fee FROM pets JOIN vet.visits ON pet = id';
  expect(await run(joined)).toSucceed(/\[\["Rex",30\]\]/);
  expect(await run('SELECT count(*) FROM test.pets, "VET".fees')).toSucceed(/\[\[3\]\]/);
  expect(await run('SELECT vet.id FROM pets vet LIMIT 1')).toSucceed(/\[\[1\]\]/);
  expect(await run(joined, 'explain_query')).toSucceed(/visits/);
  expect(await run(joined, 'export_query', { path: 'out.csv' })).toSucceed();
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toContain('Rex,30');

  expect(await run('SELECT * FROM visits')).toFailWith('no such table');
  expect(await run('SELECT * FROM vet.fees, visits')).toFailWith('write vet.visits');
  expect(await run('SELECT id FROM main.pets')).toFailWith('more than one database');
  expect(await run(`SELECT id FROM "${main}".pets`)).toSucceed(/\[\[7\]\]/);
  expect(await run('WITH a AS (SELECT 1) DELETE FROM vet.visits RETURNING *')).toFailWith(
    'only reads',
  );
  expect(await run('DELETE FROM vet.visits', 'write_query')).toFailWith('can only be read');

  const next = join(folder, 'next');
  copyFileSync(vet, next);
  withDatabase(next, (database) => database.exec('UPDATE visits SET fee = 45'));
  renameSync(next, vet);
  expect(await run(joined)).toSucceed(/\[\["Rex",45\]\]/);
  expect(await run('DELETE FROM visits', 'write_query', { database: 'vet' })).toSucceed();
  expect(await call('undo_write', {})).toSucceed();
  expect(await run(joined)).toSucceed(/\[\["Rex",45\]\]/);
});

test('patterns, case and spread are there in reads and writes', async () => {
  const { json, read, write, stored, call } = await start();
  const value = async (sql) => (await json('read_query', { query: `SELECT ${sql}` })).rows[0][0];
  for (const [sql, expected] of [
    [String.raw`'a@b.c' REGEXP '^\w+\@[\w\-.]+$'`, 1],
    ["NULL REGEXP 'a'", null],
    ["120 REGEXP '^12'", 1],
    ["'ÉCOLE' REGEXP '(?i)^école$'", 1],
    [String.raw`regexp_extract('José Díaz', '\b\w+\b')`, 'José'],
    [String.raw`regexp_extract('a-12', '(?P<n>\d+)', 'n')`, '12'],
    ["regexp_extract('a', 'b')", null],
    [String.raw`regexp_replace('a1 b2', '(\w)(\d)', '\2$1\$')`, '1a$ 2b$'],
    ["casefold('STRAẞE ΟΔΟΣ') = casefold('strasse οδος')", 1],
    ["casefold('ı') = casefold('I')", 0],
    ["unicode_upper('é') || lower('É')", 'ÉÉ'],
    ['stddev(id) FROM pets', 1],
    ['var_pop(owner_id) FROM pets', 2 / 9],
    ['variance(id) FROM pets WHERE id = 1', null],
  ])
    expect(await value(sql), `${sql}`).toBe(expected);
  const sliding = `SELECT variance(value) OVER (ORDER BY key ROWS 1 PRECEDING) FROM json_each('[1e15,1,2,4]')`;
  expect((await json('read_query', { query: sliding })).rows.slice(2)).toEqual([[0.5], [2]]);
  expect(await read("SELECT 'a' REGEXP '[[:alpha:]]'")).toFailWith('not valid');
  expect(await read('SELECT stddev(name) FROM pets')).toFailWith('"Tom"');
  expect(await read("SELECT 1 WHERE 'É' LIKE 'é'")).toSucceed(/casefold\(\)/);

  expect(
    await write("UPDATE pets SET name = regexp_replace(name, 'o', 'i') WHERE name REGEXP '^T'"),
  ).toSucceed();
  expect(stored('SELECT name FROM pets WHERE id = 1')).toEqual([['Tim']]);
  expect(await call('undo_write', {})).toSucceed();
  expect(stored('SELECT name FROM pets WHERE id = 1')).toEqual([['Tom']]);
});

test('variance agrees with Python, and forgets a value that leaves the window', () => {
  const of = (values, gone = []) => {
    const spread = new Spread();
    for (const value of [...gone, ...values]) spread.tally(value, 1);
    for (const value of gone) spread.tally(value, -1);
    return spread;
  };
  // From Python's statistics.variance and statistics.pstdev.
  expect(of([1e9 + 0.1, 1e9 + 0.2, 1e9 + 0.3]).result(true, false)).toBe(0.00999999284744509);
  expect(of([2n ** 62n, 2n ** 62n + 1n, 2n ** 62n + 5n]).result(true, false)).toBe(7);
  expect(of([1e300, -1e300, 5e-324]).result(false, true) / 8.164965809277261e299).toBeCloseTo(
    1,
    14,
  );
  const doubles = fc.array(fc.double({ noNaN: true }), { maxLength: 6 });
  void fc.assert(
    fc.property(doubles, doubles, (values, gone) => {
      expect(of(values, gone).result(true, true)).toBe(of(values).result(true, true));
    }),
    { seed: 1 },
  );
});

test('no schema comes to depend on an added function in silence, or gets it for its own', async () => {
  const { read, write, path } = await start();
  const index = 'CREATE INDEX folded ON pets (casefold(name))';
  expect(await write(index)).toFailWith('not part of SQLite');
  expect(await write(`SELECT casefold('a'); ${index}`)).toFailWith('not part of SQLite');
  expect(await write("CREATE VIEW ts AS SELECT name FROM pets WHERE name REGEXP 'T'")).toSucceed(
    /other programs/,
  );
  expect(await read('SELECT * FROM ts')).toSucceed(/\[\["Tom"\]\]/);
  expect(
    await write(
      'CREATE TABLE variance (a); ALTER TABLE variance RENAME a TO regexp; CREATE INDEX i ON variance (regexp) WHERE regexp > 1; CREATE TABLE s AS SELECT variance(id) FROM pets',
    ),
  ).toSucceed();

  withDatabase(path, (database) =>
    database
      .function('casefold', { deterministic: true }, (_) => 'theirs')
      .function('regexp', { deterministic: true }, (_, __) => 1)
      .exec(`${index}; CREATE TABLE checked (a CHECK (a REGEXP 'x'))`),
  );
  expect(await read('SELECT count(*) FROM pets')).toSucceed(/\[\[3\]\]/);
  expect(await read("SELECT id FROM pets WHERE casefold(name) = 'tom'")).toFailWith('index folded');
  expect(await read("SELECT id FROM pets WHERE name REGEXP 'T'")).toSucceed(/\[\[1\]\]/);
  expect(await write("INSERT INTO checked VALUES ('x')")).toFailWith("another program's regexp()");
});

test('a pattern that never ends is stopped', async () => {
  const { read } = await start(PETS, { args: ['--timeout', '3'] });
  expect(await read(`SELECT '${'a'.repeat(60)}!' REGEXP '^(a+)+$'`)).toFailWith('Timed out');
  expect(await read('SELECT 1')).toSucceed();
});

test('a query is stopped at the limits of memory and temporary disk', async () => {
  const args = ['--max-memory', '300', '--max-temp', '5', '--undo-max-size', '4'];
  const { read, write, stored } = await start(PETS, { args });
  expect(
    await read(`${ENDLESS} SELECT length(group_concat(hex(zeroblob(500)))) FROM n`),
  ).toFailWith('300 MB of memory (--max-memory)');
  if (process.platform === 'win32') return;
  const sort = `${ENDLESS} SELECT zeroblob(1000) FROM n ORDER BY -i`;
  expect(await read(sort)).toFailWith('5 MB of temporary disk space (--max-temp)');
  expect(await write(`DELETE FROM pets; CREATE TABLE sorted AS ${sort}`)).toFailWith('--max-temp');
  expect(stored('SELECT count(*) FROM pets')).toEqual([[3]]);
});

test('stored "strings" are read as other programs read them, or the error mends them', async () => {
  const { read, write, stored } = await start(`${PETS};
    CREATE TABLE log (what);
    CREATE VIEW labels AS SELECT "label" || name AS "label" FROM cats WHERE "id" > 0;
    CREATE VIEW cats AS SELECT * FROM pets WHERE "kind" = "cat";
    CREATE TRIGGER through INSTEAD OF DELETE ON cats BEGIN SELECT 1; END;
    CREATE TRIGGER noted AFTER INSERT ON owners BEGIN INSERT INTO "log" VALUES ("it's " || new."name"); END`);
  expect(await read('SELECT * FROM labels')).toSucceed(
    '{"columns":["label"],"rows":[["labelTom"],[null]]}',
  );
  expect((await read('SELECT * FROM pets WHERE kind = "dog"')).text).not.toContain('DROP');

  const insert = "INSERT INTO owners (name) VALUES ('Cy')";
  const { text, isError } = await write(insert);
  expect(isError).toBe(true);
  expect(await write(text.slice(text.indexOf('DROP ')))).toSucceed();
  expect(await write(`${insert}; ALTER TABLE pets RENAME TO animals`)).toSucceed();
  expect(stored('SELECT * FROM log')).toEqual([["it's Cy"]]);
  expect(stored('SELECT * FROM labels')).toEqual([['labelTom'], [null]]);
  expect(stored("SELECT count(*) FROM sqlite_schema WHERE type = 'trigger'")).toEqual([[2]]);
});

test.each(['DELETE', 'WAL'])(
  'counts follow each commit of another program, in %s mode',
  async (mode) => {
    const { json, path } = await start(`PRAGMA journal_mode = ${mode}; CREATE TABLE t (a)`);
    const other = new Database(path);
    for (let rows = 0; rows < 5; rows++) {
      for (const _ of ['asked', 'asked again'])
        expect((await json('list_tables', {})).tables[0].rows).toBe(rows);
      other.exec('INSERT INTO t VALUES (1)');
    }
    other.close();
  },
);

test('undo is exact, whether or not a WHERE finds the same rows twice', async () => {
  const { write, call, stored } = await start(
    `CREATE TABLE heap AS ${ENDLESS} SELECT i AS a, 'x' AS b FROM n LIMIT 300;
     CREATE TABLE keyed (a INTEGER PRIMARY KEY, b); INSERT INTO keyed SELECT * FROM heap`,
  );
  const all = () => stored('SELECT rowid, * FROM heap UNION ALL SELECT a, * FROM keyed');
  const before = all();
  for (const [query, params] of [
    ['DELETE FROM $t WHERE random() % 2'],
    ['UPDATE $t AS x SET b = ? WHERE x.a % ? = 0 -- a comment', ['y', 2]],
    ['UPDATE $t SET b = :b WHERE a > :a', { a: 7, b: 1 }],
    [
      'DELETE FROM $t WHERE a < 99; DELETE FROM $t WHERE a < 200; UPDATE $t SET b = 1; UPDATE $t SET b = 2',
    ],
    ['UPDATE $t SET rowid = rowid + 1000 WHERE a > 5'],
    ['DELETE FROM $t WHERE a > 5 LIMIT 3'],
  ]) {
    const script = ['heap', 'keyed'].map((name) => `${query}`.replaceAll('$t', name)).join('\n;');
    const values = Array.isArray(params) ? [...params, ...params] : params;
    expect(await write(script, { params: values })).toSucceed();
    expect(all()).not.toEqual(before);
    expect(await call('undo_write', {})).toSucceed();
    expect(all(), script).toEqual(before);
  }
});
