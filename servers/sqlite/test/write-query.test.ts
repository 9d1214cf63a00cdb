import { expect, test } from 'vitest';
import { ENDLESS, PETS, start } from './start.ts';

const REBUILD = `
  CREATE TABLE new_owners (id INTEGER PRIMARY KEY, name TEXT, city TEXT);
  INSERT INTO new_owners SELECT id, name, NULL FROM owners;
  DROP TABLE owners;
  ALTER TABLE new_owners RENAME TO owners;`;

test.each([
  ["REPLACE INTO owners VALUES (3, 'Cy')", { affected_rows: 1 }, 3],
  [
    "-- a comment\nINSERT INTO owners (name) VALUES ('Cy') RETURNING id",
    { affected_rows: 1, returned: [{ statement: 1, columns: ['id'], rows: [[3]] }] },
    3,
  ],
  ['UPDATE owners SET name = 1 WHERE 0', { affected_rows: 0 }, 2],
  [
    'DELETE FROM owners WHERE id = 1; CREATE TABLE t (x)',
    { affected_rows: 1, indirectly_affected_rows: 2 },
    1,
  ],
  [
    'BEGIN; DELETE FROM owners; ROLLBACK; SAVEPOINT a; DELETE FROM pets; RELEASE A',
    { affected_rows: 3, notice: expect.any(String) },
    2,
  ],
  [
    'PRAGMA journal_mode = WAL; DELETE FROM pets; VACUUM',
    { affected_rows: 3, notice: expect.stringContaining('Skipped PRAGMA journal_mode') },
    2,
  ],
  [
    'UPDATE owners SET name = upper(name)',
    { affected_rows: 2, notice: expect.stringContaining('unicode_upper()') },
    2,
  ],
  [
    'DROP TABLE owners; DROP TABLE pets; CREATE TABLE owners (x)',
    {
      affected_rows: 0,
      dropped: [
        { table: 'owners', rows: 2 },
        { table: 'pets', rows: 0, indexes: ['pets_by_owner'] },
      ],
    },
    0,
  ],
])('%j', async (query, report, owners) => {
  const { json, stored } = await start();
  expect(await json('write_query', { query })).toEqual(report);
  expect(stored('SELECT count(*) FROM owners')).toEqual([[owners]]);
  expect(stored('PRAGMA journal_mode')).toEqual([['delete']]);
});

test.each([
  [
    "INSERT INTO owners VALUES (3, 'Cy');\nINSERT INTO owners VALUES (4, NULL)",
    /NOT NULL.*Statement 2 of 2, on line 2: INSERT INTO owners VALUES \(4/s,
  ],
  ['BEGIN; DELETE FROM pets; COMMIT; BEGIN; oops; COMMIT', 'syntax error'],
  ["DELETE FROM pets; INSERT OR FAIL INTO owners VALUES (5, 'a'), (1, 'b')", 'UNIQUE'],
  ['INSERT INTO pets (owner_id) VALUES (9) RETURNING id', 'FOREIGN KEY'],
  ['PRAGMA defer_foreign_keys = ON; INSERT INTO pets (owner_id) VALUES (9)', 'FOREIGN KEY'],
  ['PRAGMA foreign_keys = OFF; DELETE FROM owners', '3 rows of pets without a parent'],
  [REBUILD, 'PRAGMA foreign_keys=OFF'],
  ['BEGIN; DELETE FROM pets', 'does not end it'],
  ['SAVEPOINT a; DELETE FROM pets', 'does not end it'],
  ['ROLLBACK', 'no BEGIN'],
  ['PRAGMA foreign_keys = OFF', 'alone it does nothing'],
  ["PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = ''", 'may not be modified'],
  [
    "INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','x','x',0,'CREATE VIRTUAL TABLE (')",
    /damaged|malformed/,
  ],
  ['.mode csv\nDELETE FROM pets', 'sqlite3 shell'],
  ['INSERT INTO pets (nmae) VALUES (1)', 'Did you mean name?'],
])('%j changes nothing, for real or in a dry run', async (query, message) => {
  const { write, stored } = await start();
  const everything = () =>
    ['sqlite_schema', 'owners', 'pets'].map((table) => stored(`SELECT * FROM ${table}`));
  const before = everything();
  for (const dry_run of [false, true]) expect(await write(query, { dry_run })).toFailWith(message);
  expect(everything()).toEqual(before);
  expect(await write('INSERT INTO pets (owner_id) VALUES (9)')).toFailWith('FOREIGN KEY');
});

test('a script with a trigger is made in order, and takes parameters', async () => {
  const { json, stored } = await start('');
  const query = `-- set up; all of it
    CREATE TABLE t (a, "b;"); CREATE TABLE log (x); CREATE INDEX i ON t (a);
    CREATE TRIGGER note AFTER INSERT ON t BEGIN
      INSERT INTO log VALUES (CASE WHEN new.a THEN 'end;' END);
      INSERT INTO log VALUES (new."b;");
    END;
    INSERT INTO t VALUES (?, 'x'); INSERT INTO t VALUES (0, ?)`;
  expect(await json('write_query', { query, params: [1, 'y'] })).toEqual({
    affected_rows: 2,
    indirectly_affected_rows: 4,
  });
  expect(stored('SELECT * FROM log').flat()).toEqual(['end;', 'x', null, 'y']);
});

test("SQLite's documented way to rebuild a table keeps the rows that point at it", async () => {
  const { write, stored } = await start();
  expect(
    await write(
      `PRAGMA foreign_keys=OFF; BEGIN TRANSACTION; ${REBUILD} PRAGMA foreign_key_check; PRAGMA user_version = 2; COMMIT; PRAGMA foreign_keys=ON;`,
    ),
  ).toSucceed();
  expect(
    stored(
      'SELECT count(*), user_version FROM pets JOIN owners o ON o.id = owner_id, pragma_user_version WHERE city IS NULL',
    ),
  ).toEqual([[3, 2]]);
});

test('a .dump loads: children first, an old orphan, sequences and a virtual table', async () => {
  const { json, stored } = await start('');
  const query = `/* WARNING: Script requires that SQLITE_DBCONFIG_DEFENSIVE be disabled */
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE child(id integer primary key autoincrement, p references parent);
INSERT INTO child VALUES(1,1);
INSERT INTO child VALUES(2,99);
CREATE TABLE parent(id integer primary key);
INSERT INTO parent VALUES(1);
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','ft','ft',0,'CREATE VIRTUAL TABLE ft using fts4(body, tokenize=''simple'')');
CREATE TABLE IF NOT EXISTS 'ft_content'(docid INTEGER PRIMARY KEY, 'c0body');
INSERT INTO ft_content VALUES(1,'hello');
CREATE TABLE IF NOT EXISTS 'ft_segments'(blockid INTEGER PRIMARY KEY, block BLOB);
CREATE TABLE IF NOT EXISTS 'ft_segdir'(level INTEGER,idx INTEGER,start_block INTEGER,leaves_end_block INTEGER,end_block INTEGER,root BLOB,PRIMARY KEY(level, idx));
INSERT INTO ft_segdir VALUES(0,0,0,0,'0 11',X'000568656c6c6f03010200');
CREATE TABLE IF NOT EXISTS sqlite_sequence(name,seq);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('child',7);
PRAGMA writable_schema=OFF;
COMMIT;`;
  expect((await json('write_query', { query })).notice).toContain(
    '1 row of child without a parent',
  );
  expect(stored("SELECT body, seq FROM ft, sqlite_sequence WHERE ft MATCH 'hello'")).toEqual([
    ['hello', 7],
  ]);
});

test('a dry run reports the effect, and a cut report still means a whole write', async () => {
  const { json, stored } = await start();
  expect(await json('write_query', { query: 'DELETE FROM owners', dry_run: true })).toEqual({
    affected_rows: 2,
    indirectly_affected_rows: 3,
    dry_run: true,
  });
  const report = await json('write_query', {
    query: `${ENDLESS} INSERT INTO pets (name) SELECT i FROM n LIMIT 5000 RETURNING *`,
  });
  expect(report).toMatchObject({ affected_rows: 5000, returned: [{ truncated: true }] });
  expect(stored('SELECT count(*) FROM pets')).toEqual([[5003]]);
});

test('create_table only creates', async () => {
  const { call, stored } = await start(PETS);
  expect(await call('create_table', { query: 'CREATE TABLE t (x); DROP TABLE pets' })).toFailWith(
    'write_query',
  );
  expect(
    await call('create_table', { query: '/* new */ create table t (x); CREATE INDEX i ON t (x)' }),
  ).toSucceed();
  expect(stored("SELECT name FROM sqlite_schema WHERE tbl_name = 't'").flat()).toEqual(['t', 'i']);
});

test('a DROP cannot cascade through a table that goes into one that stays', async () => {
  const { write, stored } = await start(`${PETS}
    CREATE TABLE visits (pet_id REFERENCES pets ON DELETE CASCADE); INSERT INTO visits VALUES (1)`);
  expect(await write('DROP TABLE owners; DROP TABLE pets')).toFailWith('rows of visits');
  expect(stored('SELECT * FROM visits')).toEqual([[1]]);
  expect(await write('DROP TABLE owners; DROP TABLE pets; DROP TABLE visits')).toSucceed();
});

test('counts the rows that REPLACE deletes, or says that it cannot', async () => {
  const { json } = await start(`
    CREATE TABLE "a b" (id INTEGER PRIMARY KEY, mail UNIQUE); INSERT INTO "a b" VALUES (1, 'x'), (2, 'y');
    CREATE TABLE quiet (id UNIQUE ON CONFLICT REPLACE); INSERT INTO quiet VALUES (1);
    CREATE TABLE feed (id);
    CREATE TRIGGER copy AFTER INSERT ON feed BEGIN REPLACE INTO quiet VALUES (new.id); END;
    CREATE TABLE big (id INTEGER PRIMARY KEY); INSERT INTO big ${ENDLESS} SELECT i FROM n LIMIT 300000`);
  const unsure = expect.stringContaining('REPLACE may have deleted');
  for (const [query, deleted, notice] of [
    [`REPLACE INTO "a b" VALUES (1, 'y')`, 2],
    [`WITH v(id) AS (SELECT 3) INSERT OR REPLACE INTO main.[a b] SELECT id, 'x' FROM v`, 1],
    [`UPDATE OR REPLACE "a b" SET mail = 'x' WHERE id = 2`, 1],
    ['INSERT INTO quiet VALUES (1), (2)', 1],
    ['INSERT OR IGNORE INTO quiet VALUES (1)'],
    ['DELETE FROM quiet'],
    [`INSERT INTO "a b" VALUES (3, 'replace it')`],
    [`BEGIN; REPLACE INTO "a b" VALUES (1, 'y'); ROLLBACK`, undefined, expect.any(String)],
    ['INSERT INTO feed VALUES (1)', undefined, unsure],
    ['REPLACE INTO big VALUES (1)', undefined, unsure],
  ]) {
    const result = await json('write_query', { query, dry_run: true });
    expect([query, result.rows_deleted_by_replace, result.notice]).toEqual([
      query,
      deleted,
      notice,
    ]);
  }
  const real = await json('write_query', { query: `REPLACE INTO "a b" VALUES (1, 'y')` });
  expect(real).toEqual({ affected_rows: 1, rows_deleted_by_replace: 2 });
});
