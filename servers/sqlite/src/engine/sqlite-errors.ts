import { errorCode } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';

/** By the start of SQLite's error code. */
const CAUSES: Record<string, string> = {
  SQLITE_NOTADB: 'is not a SQLite database, or is encrypted.',
  SQLITE_BUSY: 'stays locked by another program, or by a long call under way. Try again later.',
  SQLITE_CORRUPT: 'is damaged. PRAGMA integrity_check shows where.',
  SQLITE_CANTOPEN:
    'cannot be opened. Check that it exists, and its permissions and those of its folder.',
  SQLITE_READONLY_ROLLBACK:
    'has the journal of a crashed write, which --read-only cannot roll back.',
  SQLITE_READONLY: 'is read-only, or its folder is.',
  SQLITE_FULL: 'cannot grow: the disk is full.',
};

/** The process died while it committed, so the write may or may not have been kept. */
export class CommitInDoubt extends ToolError {
  constructor(message: string) {
    super(message, { hint: 'The write was kept whole or not at all. Read the rows to see which.' });
  }
}

export function isSqliteError(error: unknown): error is Error {
  return errorCode(error)?.startsWith('SQLITE_') ?? false;
}

/** Whether the fault is in the SQL or its values, and not in the file. */
export function isAboutStatement(error: unknown): error is Error {
  return isSqliteError(error) && !causeOf(error);
}

export function asToolError(error: unknown, path: string): unknown {
  if (error instanceof Error && error.message.includes('better_sqlite3.node')) {
    const platform = `Node ${process.versions.node} on ${process.platform} ${process.arch}`;
    return new ToolError(`better-sqlite3 has no binary that loads in ${platform}.`, {
      hint: `Install this server again with that Node, or use Node 22.14 or later.\n${error.message.split('\n')[0]}`,
    });
  }
  if (!isSqliteError(error)) return error;
  const cause = causeOf(error);
  return new ToolError(cause ? `${path} ${cause}` : error.message);
}

function causeOf(error: unknown): string | undefined {
  return Object.entries(CAUSES).find(([code]) => errorCode(error)?.startsWith(code))?.[1];
}
