import { statSync } from 'node:fs';
import { ToolError } from '@toolyard/kit';
import Database from 'better-sqlite3';
import type { Connection } from './job.ts';

export interface DatabaseFile {
  path: string;
  readOnly: boolean;
  lockWaitMs: number;
}

interface Reader {
  connection: Connection;
  stamp: string;
  schemaVersion: Database.Statement<[], number>;
  seenVersion?: number | undefined;
}

const LOAD_SCHEMA = 'SELECT 1 FROM sqlite_schema LIMIT 1';

const readers = new Map<string, Reader>();
const schemaFacts = new WeakMap<Connection, Map<string, unknown>>();
const statements = new WeakMap<Connection, Map<string, Database.Statement>>();

function connect({ path, readOnly, lockWaitMs }: DatabaseFile, pragmas: string): Connection {
  const connection = new Database(path, {
    readonly: readOnly,
    fileMustExist: true,
    timeout: lockWaitMs,
  });
  try {
    return connection.exec(pragmas);
  } catch (error) {
    connection.close();
    throw error;
  }
}

/**
 * Unless the server is read-only, the file is opened for writing and then barred from it. A
 * read-only handle can neither roll back a crashed write nor clear away `-wal` files.
 */
export function readerOf(file: DatabaseFile): Connection {
  const { ino, mtimeMs } = statSync(file.path);
  const stamp = `${ino} ${mtimeMs}`;
  let reader = readers.get(file.path);
  // Another file may have been moved or copied over it, which SQLite would not notice.
  if (reader?.stamp !== stamp) {
    reader?.connection.close();
    readers.delete(file.path);
    const connection = connect(file, `PRAGMA query_only = ON; ${LOAD_SCHEMA}`);
    const schemaVersion = connection.prepare<[], number>('PRAGMA schema_version').pluck();
    reader = { connection, stamp, schemaVersion };
    readers.set(file.path, reader);
  }
  const version = reader.schemaVersion.get();
  if (version !== reader.seenVersion) {
    // Plans and column lists come from a cached schema, which only a read brings up to date.
    schemaFacts.set(reader.connection.exec(LOAD_SCHEMA), new Map());
    reader.seenVersion = version;
  }
  return reader.connection;
}

/** The transaction keeps the schema as it is, from any check of it to the query's last row. */
export function openReader(file: DatabaseFile): Connection {
  return connect(file, `PRAGMA query_only = ON; BEGIN; ${LOAD_SCHEMA}`);
}

/** A reader keeps what it learnt of the schema until that changes. A writer asks each time. */
export function remembered<T>(connection: Connection, key: string, read: () => T): T {
  const facts = schemaFacts.get(connection);
  if (!facts) return read();
  if (!facts.has(key)) facts.set(key, read());
  return facts.get(key) as T;
}

/** For a query that is asked again and again, and always read in the same way. */
export function reused<Row>(
  connection: Connection,
  sql: string,
): Database.Statement<unknown[], Row> {
  const known = statements.get(connection) ?? new Map<string, Database.Statement>();
  statements.set(connection, known);
  if (!known.has(sql)) known.set(sql, connection.prepare(sql));
  return known.get(sql) as Database.Statement<unknown[], Row>;
}

export function openWriter(file: DatabaseFile): Connection {
  // Root would get past the mode.
  if ((statSync(file.path).mode & 0o222) === 0) throw new ToolError(`${file.path} is read-only.`);
  return connect(file, 'PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL');
}

/** In its usual, defensive mode, SQLite would leave out undo's triggers on an R-tree's shadow tables. */
export function rereadSchema(writer: Connection): void {
  writer.unsafeMode(true);
  try {
    writer.exec(`PRAGMA writable_schema = RESET; ${LOAD_SCHEMA}`);
  } finally {
    writer.unsafeMode(false);
  }
}

export function closeReaders(): void {
  for (const { connection } of readers.values()) connection.close();
  readers.clear();
}
