import { expect, test } from 'vitest';
import { PETS, start, withDatabase } from './start.ts';

/** Every definition and value, with its type, bytes and rowid. */
const dumpOf = (path) =>
  withDatabase(path, (database) => {
    const all = (sql) => database.prepare(sql).raw().safeIntegers().all();
    const rowsOf = ([name, lacksRowid]) => {
      const cells = all(`SELECT name FROM pragma_table_xinfo('${name}')`).map(
        ([column]) => `typeof("${column}"), hex("${column}"), "${column}"`,
      );
      return [name, all(`SELECT ${lacksRowid ? '' : 'rowid,'} ${cells} FROM "${name}"`)];
    };
    const tables = all(`SELECT name, wr FROM pragma_table_list
      WHERE schema = 'main' AND type IN ('table', 'shadow') AND name <> 'sqlite_schema'`);
    return {
      schema: all('SELECT type, name, tbl_name, sql FROM sqlite_schema ORDER BY 1, 2'),
      rows: Object.fromEntries(tables.map(rowsOf)),
      version: all('PRAGMA user_version'),
      check: all('PRAGMA integrity_check'),
    };
  });

const EVERYTHING = `${PETS}
  CREATE TABLE odd (a, b);
  INSERT INTO odd (rowid, a, b) VALUES (2, -0.0, 1.0), (5, 9223372036854775807, x'00ff'), (9, CAST(x'ff61' AS TEXT), '1');
  CREATE TABLE keyed (k TEXT COLLATE NOCASE PRIMARY KEY, v UNIQUE) WITHOUT ROWID;
  INSERT INTO keyed VALUES ('a', 1), ('b', 2);
  CREATE TABLE counted (id INTEGER PRIMARY KEY AUTOINCREMENT, n, twice AS (n * 2) STORED);
  INSERT INTO counted (n) VALUES (1);
  CREATE TRIGGER count_pets AFTER DELETE ON pets BEGIN INSERT INTO counted (n) VALUES (old.id); END;
  CREATE VIRTUAL TABLE notes USING fts5(body); INSERT INTO notes VALUES ('red fox'), ('blue hen');
  CREATE VIRTUAL TABLE old USING fts3(body);
  CREATE VIRTUAL TABLE boxes USING rtree(id, x0, x1); INSERT INTO boxes VALUES (1, 0.1, 2);`;

const outside = (path, sql) =>
  withDatabase(path, (database) => database.exec(`PRAGMA foreign_keys = OFF; ${sql}`));

test('undo and redo restore exactly, after every kind of write', async () => {
  const { path, write, call } = await start(EVERYTHING);
  const before = dumpOf(path);
  for (const query of [
    'UPDATE odd SET a = 0.0, b = 1',
    'DELETE FROM odd WHERE rowid <> 5; VACUUM',
    'DELETE FROM owners WHERE id = 1',
    "REPLACE INTO keyed VALUES ('A', 2)",
    "INSERT INTO keyed VALUES ('c', 1) ON CONFLICT DO UPDATE SET k = 'z'",
    'UPDATE counted SET n = 7; INSERT INTO counted (n) VALUES (8)',
    "UPDATE notes SET body = 'green' WHERE rowid = 1; DELETE FROM boxes",
    'DROP TABLE notes; DROP TABLE boxes; DROP TABLE counted; DROP TABLE pets',
    'ALTER TABLE odd DROP COLUMN a; ALTER TABLE odd ADD c DEFAULT 3; ALTER TABLE odd RENAME TO even',
    'ALTER TABLE owners RENAME COLUMN id TO number; PRAGMA user_version = 4',
    'BEGIN; DROP TABLE odd; ROLLBACK; SAVEPOINT s; DELETE FROM keyed; RELEASE s',
    'BEGIN; CREATE VIRTUAL TABLE w USING fts5(a); INSERT INTO w VALUES (1); ROLLBACK; DELETE FROM odd',
    "INSERT INTO old (old) VALUES ('automerge=2'); DROP TABLE old",
  ]) {
    expect(await write(query), query).toSucceed();
    const after = dumpOf(path);
    expect(after, query).not.toEqual(before);
    for (const [args, state] of [
      [{}, before],
      [{ redo: true }, after],
      [{}, before],
    ]) {
      expect(await call('undo_write', args), query).toSucceed(/^(Un|Re)did/);
      expect(dumpOf(path), query).toEqual(state);
    }
  }
});

test("another program's changes stay, and stop an undo only where they are in its way", async () => {
  const { path, write, call, stored } = await start();
  await write("UPDATE pets SET name = 'Max' WHERE id = 1");
  outside(path, "UPDATE pets SET name = 'Sam' WHERE id = 2");
  expect(await call('undo_write')).toSucceed();
  expect(stored('SELECT name FROM pets')).toEqual([['Tom'], ['Sam'], [null]]);

  for (const [query, later, reason] of [
    [
      "UPDATE pets SET name = 'Max'",
      "UPDATE pets SET kind = 'rat' WHERE id = 2",
      'pets with id = 2 has been changed',
    ],
    [
      'DELETE FROM pets WHERE id = 3',
      'INSERT INTO pets (id) VALUES (3)',
      'id = 3 has been inserted',
    ],
    [
      "INSERT INTO owners VALUES (7, 'Cy')",
      'INSERT INTO pets (owner_id) VALUES (7)',
      'without its parent',
    ],
    ['ALTER TABLE pets ADD age', 'UPDATE pets SET age = 1', 'has got a value in age'],
    ['CREATE TABLE toys (a)', 'INSERT INTO toys VALUES (1)', 'has been inserted'],
  ]) {
    expect(await write(query)).toSucceed();
    outside(path, later);
    const now = dumpOf(path);
    expect(await call('undo_write')).toFailWith(reason);
    expect(dumpOf(path)).toEqual(now);
  }
});

test('rows that had no parent before do not stop an undo', async () => {
  const { path, write, call } = await start();
  outside(path, 'INSERT INTO pets (id, owner_id) VALUES (8, 5), (9, 5)');
  const before = dumpOf(path);
  for (const rest of [
    'DELETE FROM pets WHERE id = 8',
    'DROP TABLE pets',
    'PRAGMA foreign_keys = OFF',
  ]) {
    expect(await write(`INSERT INTO owners VALUES (5, 'Cy'); ${rest}`)).toSucceed();
    expect(await call('undo_write')).toSucceed();
    expect(dumpOf(path)).toEqual(before);
  }
});

test('says when a full-text index comes back older than its table', async () => {
  const { path, write, call } = await start(`${PETS}
    CREATE VIRTUAL TABLE found USING fts5(name, content=owners); INSERT INTO found (found) VALUES ('rebuild')`);
  await write('DROP TABLE found');
  outside(path, "INSERT INTO owners VALUES (3, 'Cy')");
  expect(await call('undo_write')).toSucceed(/does not match the table.*'rebuild'/);
});

test('a dry run says what a DROP would take, and is no step', async () => {
  const { json, call } = await start();
  const dropped = async (query) => (await json('write_query', { query, dry_run: true })).dropped;
  expect(await dropped('DROP TABLE IF EXISTS main."pets"; DROP TABLE IF EXISTS none')).toEqual([
    { table: 'pets', rows: 3, indexes: ['pets_by_owner'] },
  ]);
  expect(await dropped('ALTER TABLE pets DROP COLUMN name')).toEqual([
    { table: 'pets', column: 'name', values: 2 },
  ]);
  expect(await call('list_writes')).toSucceed('No changes are recorded.');
});

test('a dump that replaces its tables is one step', async () => {
  const { path, write, call } = await start('');
  const dump = (value) =>
    Array.from(
      { length: 30 },
      (_, n) => `DROP TABLE IF EXISTS t${n};
        CREATE TABLE t${n} (id INTEGER PRIMARY KEY, a, up REFERENCES t${n >> 2} ON DELETE CASCADE);
        INSERT INTO t${n} VALUES (1, ${value}, 1), (2, ${value}, NULL);`,
    ).join('\n');
  expect(await write(dump(1))).toSucceed();
  const first = dumpOf(path);
  expect(await write(dump(2))).toSucceed();
  expect(await call('undo_write')).toSucceed();
  expect(dumpOf(path)).toEqual(first);
});

test('a write sees the changes() and last_insert_rowid() of the one before it', async () => {
  const { write, stored } = await start(`CREATE TABLE t (a); CREATE TABLE log (n, id);
    CREATE TABLE u (a); CREATE TRIGGER counted AFTER INSERT ON u BEGIN INSERT INTO log VALUES (changes(), 0); END`);
  expect(
    await write(`INSERT INTO t VALUES (1), (2), (3); INSERT INTO log VALUES (changes(), last_insert_rowid());
      DELETE FROM t WHERE a > 1; INSERT INTO u VALUES (1)`),
  ).toSucceed();
  expect(stored('SELECT * FROM log')).toEqual([
    [3, 3],
    [2, 0],
  ]);
});

test("undo restores a geopoly table's other columns", async () => {
  const { write, call, stored } = await start(
    "CREATE VIRTUAL TABLE shapes USING geopoly(a); INSERT INTO shapes VALUES (geopoly_regular(1, 1, 2, 4), 'old')",
  );
  expect(await write("UPDATE shapes SET a = 'new'")).toSucceed();
  expect(await call('undo_write', {})).toSucceed();
  expect(stored('SELECT a FROM shapes')).toEqual([['old']]);
});
