import { join } from 'node:path';
import { connectForTest, temporaryFolder } from '@toolyard/testing';
import Database from 'better-sqlite3';

export const BIN = join(import.meta.dirname, '../dist/bin.cjs');
export const ENDLESS = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

export const PETS = `
  CREATE TABLE owners (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE pets (
    id INTEGER PRIMARY KEY, name TEXT, kind TEXT DEFAULT 'cat',
    owner_id INTEGER REFERENCES owners ON DELETE CASCADE);
  CREATE INDEX pets_by_owner ON pets (owner_id);
  INSERT INTO owners VALUES (1, 'Ada'), (2, 'Bo');
  INSERT INTO pets VALUES (1, 'Tom', 'cat', 1), (2, 'Rex', 'dog', 1), (3, NULL, 'cat', 2);`;

export const launchOf = (args, cwd, state = temporaryFolder()) => ({
  command: process.execPath,
  args: [BIN, ...args],
  cwd,
  env: { TOOLYARD_STATE_DIR: state },
});

/** Uses a file as another program would. */
export function withDatabase(path, work) {
  const database = new Database(path);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export function makeDatabase(sql = PETS, files = {}) {
  const folder = temporaryFolder(files);
  const path = join(folder, 'test.db');
  withDatabase(path, (database) => database.exec(sql));
  return { folder, path };
}

/** A server on a new database, with its folder as the files folder. */
export async function start(sql = PETS, { args = [], files = {}, ...options } = {}) {
  const { folder, path } = makeDatabase(sql, files);
  const state = temporaryFolder();
  const client = await connectForTest(
    launchOf(['--db-path', path, '--files', folder, ...args], folder, state),
    options,
  );
  const json = async (tool, toolArgs) => {
    const { text, isError } = await client.call(tool, toolArgs);
    if (isError) throw new Error(text);
    return JSON.parse(text);
  };
  return {
    ...client,
    folder,
    path,
    state,
    json,
    read: (query, more) => client.call('read_query', { query, ...more }),
    write: (query, more) => client.call('write_query', { query, ...more }),
    /** What is really in the file. */
    stored: (query) => withDatabase(path, (database) => database.prepare(query).raw().all()),
  };
}
