import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectForTest } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { ENDLESS, launchOf, PETS, start, withDatabase } from './start.ts';

test('count goes back several steps, and another client needs an id', async () => {
  const { path, folder, state, write, call, stored } = await start();
  for (const id of [1, 2, 3]) await write(`DELETE FROM pets WHERE id = ${id}`);
  await write('DELETE FROM missing');
  expect(await call('undo_write', { count: 2 })).toSucceed(/id = 3.*\n.*id = 2/);
  expect(stored('SELECT id FROM pets ORDER BY 1')).toEqual([[2], [3]]);

  const other = await connectForTest(launchOf([path], folder, state));
  expect(await other.call('undo_write')).toFailWith('Nothing to undo');
  const [, id] = /^(\w+) .*another session.*id = 1/m.exec((await other.call('list_writes')).text);
  expect(await other.call('undo_write', { id })).toSucceed();
  expect(stored('SELECT count(*) FROM pets')).toEqual([[3]]);
  expect(await other.call('undo_write', { id, redo: true })).toSucceed();
  expect(stored('SELECT count(*) FROM pets')).toEqual([[2]]);
});

test('a change too large to keep needs skip_undo', async () => {
  const { write, call, stored } = await start(
    `CREATE TABLE big AS ${ENDLESS} SELECT randomblob(1000) AS a FROM n LIMIT 1000`,
    { args: ['--undo-max-size', '1'] },
  );
  for (const query of ['DROP TABLE big', 'DELETE FROM big WHERE rowid > 1', 'UPDATE big SET a = 1'])
    expect(await write(query)).toFailWith('skip_undo=true');
  expect(stored('SELECT sum(length(a)) FROM big')).toEqual([[1_000_000]]);
  expect(await write('DROP TABLE big', { skip_undo: true })).toSucceed();
  expect(await call('list_writes')).toSucceed(/with undo skipped/);
  expect(await call('undo_write')).toFailWith('no copy');
});

test('an import of any size is undone and redone, unless one of its rows has changed', async () => {
  const rows = Array.from({ length: 12_000 }, (_, n) => `${n},name ${n}\n`).join('');
  const { path, call, stored } = await start(PETS, { files: { 'in.csv': `no,name\n${rows}` } });
  const load = (append) => call('import_csv', { path: 'in.csv', table_name: 'loaded', append });
  expect(await load(false)).toSucceed();
  expect(await load(true)).toSucceed();
  const all = stored('SELECT rowid, * FROM loaded');
  expect(await call('undo_write')).toSucceed();
  expect(stored('SELECT count(*) FROM loaded')).toEqual([[12_000]]);
  expect(await call('undo_write')).toSucceed();
  expect(stored("SELECT 1 FROM sqlite_schema WHERE name = 'loaded'")).toEqual([]);
  expect(await call('undo_write', { redo: true, count: 2 })).toSucceed();
  expect(stored('SELECT rowid, * FROM loaded')).toEqual(all);

  expect(await load(true)).toSucceed();
  withDatabase(path, (other) => other.exec("UPDATE loaded SET name = '' WHERE rowid = 30000"));
  expect(await call('undo_write')).toFailWith('has changed since');
  expect(stored('SELECT count(*) FROM loaded')).toEqual([[36_000]]);
});

test.each([
  ['export_query', { path: 'out.csv', query: 'SELECT * FROM pets' }],
  ['backup_database', { path: 'out.db' }],
])('%s is a step, and its file stays once it was edited', async (tool, args) => {
  const { folder, call } = await start();
  const file = join(folder, args.path);
  expect(await call(tool, args)).toSucceed();
  const made = readFileSync(file);
  expect(await call('undo_write')).toSucceed();
  expect(existsSync(file)).toBe(false);
  expect(await call('undo_write', { redo: true })).toSucceed();
  expect(readFileSync(file).equals(made)).toBe(true);
  appendFileSync(file, 'mine');
  expect(await call('undo_write')).toFailWith('has changed since');
});
