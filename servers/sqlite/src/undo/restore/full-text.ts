import { errorCode } from '@toolyard/host';
import type { Connection } from '../../engine/job.ts';
import { quoteName } from '../../sql/names.ts';
import { inMain } from '../shape.ts';
import { flushVirtualTables, moduleOf } from '../virtual-tables.ts';

/** Whether an index holds just the text of the table that it is made from. */
export function fitsText(
  connection: Connection,
  table: { name: string; sql: string | null },
): boolean {
  const [rank, value] = moduleOf(table).family === 'fts5' ? [', rank', ', 1'] : ['', ''];
  try {
    connection.exec(
      `INSERT INTO ${inMain(table.name)} (${quoteName(table.name)}${rank}) VALUES ('integrity-check'${value})`,
    );
    return true;
  } catch (error) {
    if (/^SQLITE_(CORRUPT|ERROR)/.test(errorCode(error) ?? '')) return false;
    throw error;
  }
}

export function rebuild(connection: Connection, name: string): void {
  connection.exec(`INSERT INTO ${inMain(name)} (${quoteName(name)}) VALUES ('rebuild')`);
  flushVirtualTables(connection);
}
