import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { inGitBash, newUser } from './user.ts';

const user = newUser({ 'in/people.csv': '\ufeffname;age\r\nZoë;30\r\nAda;36\r\n' });
const sqlite = await user.start('sqlite', [
  inGitBash(user.path('app.db')),
  '--files',
  inGitBash(user.work),
]);
const ages = () => sqlite.succeed('read_query', { query: 'SELECT sum(age) FROM people' });

test('imports, writes, changes the schema, and undoes', async () => {
  await sqlite.succeed('import_table', {
    path: inGitBash(user.path('in/people.csv')),
    table_name: 'people',
  });
  await sqlite.succeed('write_query', { query: 'UPDATE people SET age = age + 1' });
  assert.match(await ages(), /\[\[68\]\]/);
  await sqlite.succeed('write_query', { query: 'DROP TABLE people' });
  await sqlite.succeed('undo_write', { count: 2 });
  assert.match(await ages(), /\[\[66\]\]/);
});

test('exports and backs up to new files, and undoes that', async () => {
  await sqlite.succeed('export_query', { query: 'SELECT name FROM people', path: 'in\\out.csv' });
  assert.match(user.read('in/out.csv'), /Zoë/);
  await sqlite.succeed('export_query', { query: 'SELECT * FROM people', path: 'out.xlsx' });
  await sqlite.succeed('backup_database', { path: 'copy.db' });
  assert.match(user.read('copy.db'), /^SQLite format 3/);
  await sqlite.refuse('backup_database', { path: 'COPY.DB' }, /already exists/);
  await sqlite.succeed('undo_write', { count: 3 });
  assert.deepEqual(['in/out.csv', 'out.xlsx', 'copy.db'].map(user.path).filter(existsSync), []);
});

test('ends a query that runs too long, and goes on', async () => {
  const signal = AbortSignal.timeout(500);
  const query =
    'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) UPDATE people SET age = (SELECT count(*) FROM n)';
  await assert.rejects(sqlite.call('write_query', { query }, { signal }));
  await sqlite.succeed('write_query', { query: "DELETE FROM people WHERE name = 'Ada'" });
  assert.match(await ages(), /\[\[30\]\]/);
});
