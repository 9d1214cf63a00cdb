import { beforeAll, expect, test } from 'vitest';
import { saying, sharedImporter } from './importer.ts';

const { use, call } = sharedImporter();

beforeAll(() => {
  use((database) =>
    database.exec(`
      CREATE TABLE posts (id INTEGER PRIMARY KEY, title);
      CREATE TABLE likes (post REFERENCES posts DEFERRABLE INITIALLY DEFERRED);
      CREATE TABLE log (line);
      CREATE VIEW lines AS SELECT line FROM log;
      CREATE TRIGGER logging AFTER DELETE ON likes BEGIN INSERT INTO log VALUES (old.post); END;
      CREATE VIRTUAL TABLE search USING fts5(title, content=posts, content_rowid=id);
      INSERT INTO posts VALUES (1, 'a');
      INSERT INTO likes VALUES (1);`),
  );
});

test.each([
  ['ALTER TABLE posts RENAME TO articles', 'full-text table search now fails'],
  ['ALTER TABLE posts RENAME title TO name', 'full-text table search now fails'],
  ['DROP TABLE log', 'view lines now fails: no such table: main.log. A write to likes'],
  ['CREATE VIEW bad AS SELECT nope FROM posts', 'view bad now fails'],
  ['ALTER TABLE posts ADD body', /^(?!.*notice)/],
])('%s says what it breaks', async (query, notice) => {
  expect(await call('write_query', { query })).toSucceed(saying(notice));
  expect(await call('undo_write', {})).toSucceed();
});

test.each([
  ['DELETE FROM posts', 'no parent row: 1 row of likes'],
  [
    'CREATE TABLE copy (id INTEGER PRIMARY KEY, title); INSERT INTO copy SELECT * FROM posts; DROP TABLE posts; ALTER TABLE copy RENAME TO posts',
    'PRAGMA foreign_keys=OFF',
  ],
])('a deferred key that fails %s is explained', async (query, hint) => {
  expect(await call('write_query', { query })).toFailWith(hint);
});
