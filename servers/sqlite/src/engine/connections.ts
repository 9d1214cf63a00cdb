import { statSync } from 'node:fs';
import { ToolError } from '@toolyard/kit';
import Database from 'better-sqlite3';
import type { Connection } from './job.ts';
import type { DatabaseFile } from './messages.ts';

const readers = new Map<
  string,
  { connection: Connection; inode: number; refresh: Database.Statement<[]> }
>();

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
  const inode = statSync(file.path).ino;
  let reader = readers.get(file.path);
  // Another program may have put a new file in its place.
  if (reader?.inode !== inode) {
    reader?.connection.close();
    readers.delete(file.path);
    const connection = connect(file, 'PRAGMA query_only = ON; SELECT 1 FROM sqlite_schema LIMIT 1');
    reader = { connection, inode, refresh: connection.prepare('SELECT 1 FROM sqlite_schema') };
    readers.set(file.path, reader);
  }
  // Plans and column lists come from a cached schema, which only a read brings up to date.
  reader.refresh.get();
  return reader.connection;
}

export function openWriter(file: DatabaseFile): Connection {
  // Root would get past the mode.
  if ((statSync(file.path).mode & 0o222) === 0) throw new ToolError(`${file.path} is read-only.`);
  return connect(file, 'PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL');
}

export function closeReaders(): void {
  for (const { connection } of readers.values()) connection.close();
  readers.clear();
}
