import { statSync } from 'node:fs';
import type { Connection, Job } from '../engine/job.ts';
import { quoteName } from '../sql/names.ts';
import { type Table, tablesOf } from './tables.ts';

export interface TableList {
  tables: (Table & { rows?: number; more_rows_than?: number })[];
  notice?: string;
}

/** In a file this small, counting everything is quick. */
const SMALL_FILE_BYTES = 128 * 1024 * 1024;
const MAX_COUNTED_ROWS = 100_000;
const COUNTING_MS = 500;
const NOTICE_ROOM = 150;
const COUNT_ROOM = 25;

export function listTables(job: Job, { offset = 0 }: { offset?: number | undefined }): TableList {
  const connection = job.reader();
  const all = tablesOf(connection);
  if (all.length === 0) return { tables: [], notice: `${job.path} has no tables.` };
  const isSmall = statSync(job.path).size <= SMALL_FILE_BYTES;
  const stopCountingAt = Date.now() + COUNTING_MS;

  const tables: TableList['tables'] = [];
  let room = job.budget - NOTICE_ROOM;
  for (const table of all.slice(offset)) {
    room -= JSON.stringify(table).length + COUNT_ROOM;
    if (room < 0 && tables.length > 0) {
      const next = offset + tables.length;
      return {
        tables,
        notice: `Output cut: tables ${offset + 1}-${next} of ${all.length}. Go on with offset=${next}.`,
      };
    }
    // Counting a view or a virtual table means running it.
    const isCheap = table.type === 'table' && Date.now() < stopCountingAt;
    tables.push({ ...table, ...(isCheap && countRows(connection, table.name, isSmall)) });
  }
  return { tables };
}

function countRows(
  connection: Connection,
  name: string,
  isSmall: boolean,
): { rows: number } | { more_rows_than: number } {
  const source = isSmall
    ? quoteName(name)
    : `(SELECT 1 FROM ${quoteName(name)} LIMIT ${MAX_COUNTED_ROWS + 1})`;
  const rows = connection.prepare(`SELECT count(*) FROM ${source}`).pluck().get() as number;
  return isSmall || rows <= MAX_COUNTED_ROWS ? { rows } : { more_rows_than: MAX_COUNTED_ROWS };
}
