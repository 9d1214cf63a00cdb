import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { snapshotOf } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { ENDLESS, PETS, start, withDatabase } from './start.ts';

test('CSV holds no formula, and JSON holds every value exactly', async () => {
  const { call, folder } = await start();
  const query = `SELECT '=1+1' AS "@a", ' -x' b, 'a;"b"' c, -5 d, 9223372036854775807 e, NULL f, '' g, x'ff' h`;
  expect(await call('export_query', { query, path: 'out.csv' })).toSucceed(
    /Exported 1 row .*3 texts got a leading '/s,
  );
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toBe(
    `"'@a",b,c,d,e,f,g,h\r\n'=1+1,' -x,"a;""b""",-5,9223372036854775807,,"",\\xff\r\n`,
  );
  await call('export_query', { query, path: 'out.json' });
  expect(JSON.parse(readFileSync(join(folder, 'out.json'), 'utf8'))).toMatchObject([
    { '@a': '=1+1', e: { $int: '9223372036854775807' }, h: { $blob: 'ff' } },
  ]);
});

test('rows go out and come back the same, with progress', async () => {
  const { call, stored } = await start(
    `CREATE TABLE t AS ${ENDLESS} SELECT i, i / 7.0 r, printf('%06d', i) z, 'a,"' || char(10) s FROM n LIMIT 30000`,
  );
  const seen = [];
  const options = { onprogress: ({ progress }) => seen.push(progress) };
  expect(
    await call('export_query', { query: 'SELECT * FROM t', path: 't.csv' }, options),
  ).toSucceed(/30000 rows/);
  expect(await call('import_csv', { path: 't.csv', table_name: 'u' }, options)).toSucceed(
    /30000 rows/,
  );
  expect(stored('SELECT count(*) FROM (SELECT * FROM t INTERSECT SELECT * FROM u)')).toEqual([
    [30_000],
  ]);
  expect(seen.length).toBeGreaterThan(1);
});

test('a backup holds what was committed, also from the write-ahead log', async () => {
  const { call, read, write, folder } = await start(`PRAGMA journal_mode = WAL; ${PETS}`);
  await read('SELECT * FROM pets');
  await write('DELETE FROM pets WHERE id = 1');
  expect(await call('backup_database', { path: 'copy.db' })).toSucceed();
  expect(
    withDatabase(join(folder, 'copy.db'), (copy) =>
      copy.prepare('SELECT id FROM pets ORDER BY 1').pluck().all(),
    ),
  ).toEqual([2, 3]);
  expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('file tools overwrite nothing, stay in their folder and leave nothing after a failure', async () => {
  const { call, folder } = await start(PETS, {
    files: { 'old.csv': 'keep', '.env': 'a,b\n1,2' },
    args: ['--timeout', '2'],
  });
  const before = snapshotOf(folder);
  for (const [path, message] of [
    ['old.csv', 'already exists'],
    ['../out.csv', 'outside'],
    ['test.db-journal', 'Access denied'],
    ['no/out.csv', 'parent directory'],
  ]) {
    expect(await call('export_query', { query: 'SELECT 1', path })).toFailWith(message);
    expect(await call('backup_database', { path })).toFailWith(message);
  }
  expect(await call('import_csv', { path: '.env', table_name: 't' })).toFailWith(
    '--allow-credentials',
  );
  expect(
    await call('export_query', { query: 'DELETE FROM pets RETURNING *', path: 'a.csv' }),
  ).toFailWith('only reads');
  expect(await call('export_query', { query: 'SELECT 1 a, 2 a', path: 'a.json' })).toFailWith(
    'Rename one',
  );
  expect(
    await call('export_query', { query: `${ENDLESS} SELECT i FROM n`, path: 'a.csv' }),
  ).toFailWith('Timed out');
  await expect.poll(() => snapshotOf(folder)).toEqual(before);
});
