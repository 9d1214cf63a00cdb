// Undo after later changes that make a key mean another row, or that add what follows a table.
import { join } from 'node:path';
import { connectForTest } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { ENDLESS, launchOf, start, withDatabase } from './start.ts';

const outside = (path, sql) =>
  withDatabase(path, (database) => database.exec(`PRAGMA foreign_keys = OFF; ${sql}`));

/** What a dump and a restore do to a table's rowids. */
const reload = (table, order = 'rowid') => `CREATE TEMP TABLE dumped AS
  SELECT * FROM ${table} ORDER BY ${order}; DELETE FROM ${table}; INSERT INTO ${table} SELECT * FROM dumped`;

test('a dropped column comes back only to the rows that had its values', async () => {
  const { path, write, call, stored } = await start('');
  const [named, keyless, numbered] = [
    'name TEXT PRIMARY KEY',
    'name',
    'id INTEGER PRIMARY KEY, name',
  ];
  const all = 'Ann 1, Bob 2, Cy 3';
  const replaceCy = "DELETE FROM u WHERE name = 'Cy'; INSERT INTO u (name) VALUES ('Di')";
  for (const [columns, later, expected, remark] of [
    [named, reload('u'), all],
    [named, reload('u', 'name DESC'), all],
    [keyless, reload('u', 'name DESC'), all],
    [keyless, 'VACUUM', all],
    [named, `UPDATE u SET town = 'Ulm'; ${reload('u')}`, all],
    [named, replaceCy, 'Ann 1, Bob 2, Di -', /name = "Cy" and ssn = 3/],
    [keyless, replaceCy, 'Ann 1, Bob 2, Di -', /1 row of u went or changed/],
    [numbered, replaceCy, 'Ann 1, Bob 2, Di -', /id = 4 and ssn = 3/],
    [numbered, "INSERT INTO u (name) VALUES ('Di')", `${all}, Di -`],
  ]) {
    outside(
      path,
      `DROP TABLE IF EXISTS u; CREATE TABLE u (${columns}, ssn, town);
       INSERT INTO u (name, ssn) VALUES ('Al', 0), ('Ann', 1), ('Bob', 2), ('Cy', 3);
       DELETE FROM u WHERE name = 'Al'`,
    );
    await write('ALTER TABLE u DROP COLUMN ssn');
    outside(path, later);
    for (const args of [{}, { redo: true }, {}]) {
      const answer = await call('undo_write', args);
      expect(answer, later).toSucceed(args.redo ? /^Redid.*$/ : (remark ?? /^Undid.*$/));
    }
    const rows = stored("SELECT name || ' ' || ifnull(ssn, '-') FROM u ORDER BY name");
    expect(rows.join(', '), `${columns}: ${later}`).toBe(expected);
  }
});

test('rows that are alike get their dropped values in order, or not at all', async () => {
  const { path, write, call, stored } = await start(`CREATE TABLE u (name, n);
    INSERT INTO u (rowid, name, n) VALUES (2, 'a', 1), (3, 'a', 2), (4, 'b', 3), (5, 'b', 4)`);
  await write('ALTER TABLE u DROP COLUMN n');
  outside(path, 'DELETE FROM u WHERE rowid = 4; VACUUM');
  expect(await call('undo_write')).toSucceed(/2 rows of u went or changed/);
  expect(stored('SELECT n FROM u').flat()).toEqual([1, 2, null]);
});

test('a large UPDATE is not undone on a new row that took an old key', async () => {
  // With so little room, wide rows are hashed and not copied.
  const { path, write, call, stored } = await start('', { args: ['--undo-max-size', '2'] });
  for (const [old, fresh] of [
    ["'c' || i", "'NEW'"],
    ['NULL', "''"],
    ["printf('%100d', i)", "'NEW'"],
    ['zeroblob(2000)', "CAST(zeroblob(1999) || 'a' AS BLOB)"],
  ]) {
    outside(
      path,
      `DROP TABLE IF EXISTS o; CREATE TABLE o (id INTEGER PRIMARY KEY, customer, discount);
       ${ENDLESS} INSERT INTO o SELECT i, ${old}, 50 FROM n LIMIT 1001`,
    );
    await write('UPDATE o SET discount = 0');
    outside(path, "INSERT INTO o VALUES (0, 'other', 0)");
    expect(await call('undo_write')).toSucceed();
    expect(await call('undo_write', { redo: true })).toSucceed();
    outside(path, `DELETE FROM o WHERE id = 1001; INSERT INTO o VALUES (NULL, ${fresh}, 0)`);
    expect(await call('undo_write')).toFailWith(/id = 1001 .* changed or replaced since/);
    expect(stored('SELECT max(discount) FROM o')).toEqual([[0]]);
  }
});

test('says when a restored row may have got another parent', async () => {
  const replaceBo =
    'DELETE FROM owners WHERE id = 2; INSERT INTO owners (name) VALUES (hex(random()))';
  const remark = /rows of pets.*parent in owners has been changed or replaced since: id = 2\.$/;
  const { path, write, call } = await start();
  for (const [query, expected] of [
    ['DELETE FROM pets', remark],
    ['UPDATE pets SET owner_id = 3 - owner_id', remark],
    ['DROP TABLE pets', remark],
    ['DELETE FROM pets WHERE owner_id = 1', /^Undid.*$/],
    ["UPDATE pets SET name = 'Max'", /^Undid.*$/],
    ['INSERT INTO pets (owner_id) VALUES (2)', /^Undid.*$/],
  ]) {
    await write(query);
    outside(path, replaceBo);
    expect(await call('undo_write'), query).toSucceed(expected);
  }
  expect(await call('undo_write', { redo: true })).toSucceed(remark);
});

const index = (options) => `CREATE VIRTUAL TABLE f USING fts5(name, ${options});
  INSERT INTO f (rowid, name) SELECT id, name FROM pets;
  CREATE TRIGGER f_out AFTER DELETE ON pets BEGIN
    INSERT INTO f (f, rowid, name) VALUES ('delete', old.id, old.name); END`;

test('a full-text index that was made since is rebuilt, or stops the undo', async () => {
  const { path, write, call, stored } = await start();
  const check = () => outside(path, "INSERT INTO f (f, rank) VALUES ('integrity-check', 1)");
  outside(path, 'CREATE VIEW named AS SELECT id, name FROM pets');
  for (const [query, later] of [
    ["UPDATE pets SET name = 'oops' WHERE id = 2", index('content=pets, content_rowid=id')],
    [
      'DELETE FROM pets WHERE id = 2',
      `${index('content=named, content_rowid=id')}; DROP TRIGGER f_out`,
    ],
  ]) {
    await write(query);
    outside(path, later);
    for (const [args, found] of [
      [{}, [[2]]],
      [{ redo: true }, []],
      [{}, [[2]]],
    ]) {
      expect(await call('undo_write', args)).toSucceed(/f was rebuilt/);
      expect(stored("SELECT rowid FROM f('rex')")).toEqual(found);
      check();
    }
    outside(path, 'DROP TRIGGER IF EXISTS f_out; DROP TABLE f');
  }

  await write('DELETE FROM pets WHERE id = 2');
  outside(path, index("content=''"));
  expect(await call('undo_write')).toFailWith('f_out has been made since, and feeds f');
  await write('CREATE TABLE toys (name); INSERT INTO toys VALUES (1)');
  outside(
    path,
    "CREATE VIRTUAL TABLE g USING fts4(name, content=toys); INSERT INTO g (g) VALUES ('rebuild')",
  );
  expect(await call('undo_write')).toFailWith('g has been made since, and needs what would go');
});

test('names the triggers that were made since, and no others', async () => {
  const { path, write, call } = await start();
  const trigger = (name, table) =>
    `CREATE TRIGGER ${name} AFTER UPDATE ON ${table} BEGIN SELECT 1; END;`;
  outside(path, trigger('early', 'pets'));
  await write("UPDATE pets SET name = 'Max'");
  outside(path, trigger('late', 'PETS') + trigger('elsewhere', 'owners'));
  expect(await call('undo_write')).toSucceed(/did not fire for the restored rows: late\./);
});

test("another database's backups are out of reach, though its files folder is the same", async () => {
  const { folder, state, call } = await start();
  expect(await call('backup_database', { path: 'copy.db' })).toSucceed();
  expect(await call('list_writes')).toSucceed(/copy\.db/);
  withDatabase(join(folder, 'other.db'), (database) => database.exec('CREATE TABLE t (a)'));
  const other = await connectForTest(launchOf(['other.db', '--files', folder], folder, state));
  expect(await other.call('list_writes')).toSucceed('No changes are recorded.');
});
