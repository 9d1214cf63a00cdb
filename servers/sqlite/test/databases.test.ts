import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
} from 'node:fs';
import { join } from 'node:path';
import { connectForTest, snapshotOf, temporaryFolder } from '@toolyard/testing';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { BIN, launchOf, makeDatabase, PETS, start, withDatabase } from './start.ts';

test('makes a named file and its folders, and the default file once it is used', async () => {
  const folder = temporaryFolder();
  await connectForTest(launchOf(['--db-path', 'a/b/new.db'], folder));
  const { call, sdk } = await connectForTest(launchOf([], folder));
  expect(Object.keys(snapshotOf(folder)).sort()).toEqual(['a/', 'a/b/', 'a/b/new.db']);
  expect(await call('create_table', { query: 'CREATE TABLE t (a)' })).toSucceed(
    'Table created successfully',
  );
  expect(existsSync(join(folder, 'sqlite_mcp_server.db'))).toBe(true);
  expect((await sdk.listTools()).tools.map(({ name }) => name)).not.toContain('import_csv');
});

test('with several databases, tools take their names', async () => {
  const [a, b] = [makeDatabase(), makeDatabase('CREATE TABLE other (x)')];
  const { call, sdk } = await connectForTest(
    launchOf([a.path, b.path, join(a.folder, 'third.db')]),
  );
  const names = (await sdk.listTools()).tools[0].inputSchema.properties.database.enum;
  expect(names).toEqual([
    expect.stringMatching(/\/test\.db$/),
    expect.stringMatching(/\/test\.db$/),
    'third',
  ]);
  expect(await call('describe_schema', { database: names[1] })).toSucceed('other(x)');
  expect(await call('describe_schema')).toFailWith('database');
});

test.each(['delete', 'wal'])('leaves a file in %s mode as it was', async (mode) => {
  const { path, folder, call, read, write, close } = await start(
    `PRAGMA journal_mode = ${mode}; ${PETS}`,
  );
  const before = readFileSync(path);
  await Promise.all([
    read('SELECT * FROM pets'),
    call('list_tables'),
    write('DELETE FROM pets', { dry_run: true }),
  ]);
  expect(await write('PRAGMA journal_mode = truncate')).toFailWith('journal mode');
  await close();
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(['test.db']);
});

test('--read-only offers no way to write, and makes no file', async () => {
  const { sdk, read, folder } = await start(PETS, { args: ['--read-only'] });
  expect((await sdk.listTools()).tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(
    true,
  );
  expect(await read('SELECT count(*) FROM pets')).toSucceed(/\[\[3\]\]/);
  const { status, stderr } = spawnSync(process.execPath, [BIN, '--read-only', 'no.db'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining('does not exist')]);
  expect(readdirSync(folder)).toEqual(['test.db']);
});

test('says when a file is no database, read-only or locked', async () => {
  const folder = temporaryFolder({ 'notes.db': 'These are only notes. '.repeat(100) });
  const wrong = await connectForTest(launchOf(['notes.db'], folder));
  for (const tool of ['read_query', 'write_query']) {
    expect(await wrong.call(tool, { query: 'SELECT 1' })).toFailWith(
      'not a SQLite database, or is encrypted',
    );
  }

  const { path, read, write } = await start(PETS, { args: ['--timeout', '2'] });
  const other = new Database(path).exec('BEGIN EXCLUSIVE');
  for (const outcome of await Promise.all([
    read('SELECT * FROM pets'),
    write('DELETE FROM pets'),
  ])) {
    expect(outcome).toFailWith('stays locked');
  }
  other.close();
  expect(await read('SELECT * FROM pets')).toSucceed();
  chmodSync(path, 0o444);
  expect(await write('DELETE FROM pets')).toFailWith('read-only');
});

test("follows another program's changes, also to the schema and of the whole file", async () => {
  const { path, read, call } = await start('CREATE TABLE t (a, b); INSERT INTO t VALUES (1, 2)');
  const plan = () => call('explain_query', { query: 'SELECT * FROM t WHERE b = ?' });
  expect(await plan()).toSucceed('SCAN t');
  withDatabase(path, (database) => database.exec('CREATE INDEX by_b ON t (b)'));
  expect(await plan()).toSucceed(/SEARCH t USING INDEX by_b/);
  withDatabase(path, (database) => database.exec('ALTER TABLE t DROP COLUMN a'));
  expect(await read('SELECT * FROM t')).toSucceed('{"columns":["b"],"rows":[[2]]}');
  if (process.platform === 'win32') return;
  renameSync(makeDatabase().path, path);
  expect(await read('SELECT * FROM pets')).toSucceed();
});

test('notices a file that was copied over it after as many changes', async () => {
  const { path, read } = await start("CREATE TABLE t (a); INSERT INTO t VALUES ('old')");
  expect(await read('SELECT * FROM t')).toSucceed('{"columns":["a"],"rows":[["old"]]}');
  copyFileSync(makeDatabase("CREATE TABLE t (b); INSERT INTO t VALUES ('new')").path, path);
  expect(await read('SELECT * FROM t')).toSucceed('{"columns":["b"],"rows":[["new"]]}');
});

test('describes a schema that has changed only in the write-ahead log', async () => {
  const { path, call } = await start('PRAGMA journal_mode = WAL; CREATE TABLE t (a)');
  expect(await call('describe_schema')).toSucceed('t(a)');
  withDatabase(path, (database) =>
    database.exec('ALTER TABLE t ADD b; CREATE TABLE u (c REFERENCES t (b))'),
  );
  expect(await call('describe_schema')).toSucceed('t(a, b)\nu(c →t.b)');
});
