import { showName } from '../../sql/names.ts';
import type { Renumbering } from '../change.ts';
import { asSlots, columnsAt, inMain, sqlOf } from '../shape.ts';
import { hasRows } from '../workspace.ts';
import type { Attempt } from './attempt.ts';
import { insertSaved } from './insert.ts';

/** Gives rows the rowids that they had on the other side of a VACUUM. No value is at stake. */
export function restoreRowids(attempt: Attempt, { tables }: Renumbering): void {
  const { connection, workspace } = attempt;
  const slot = { before: 's.c0', after: 's.rowid' };
  for (const { shape, rowids } of tables) {
    if (sqlOf(connection, shape.table) !== shape.sql) continue;
    const table = inMain(shape.table);
    const [rowid, ...values] = columnsAt('t', shape);
    const allAt = (place: string): boolean =>
      !hasRows(
        connection,
        `SELECT 1 FROM ${rowids} s WHERE ${place} NOT IN (SELECT ${rowid} FROM ${table} t)`,
      );
    // The VACUUM may have failed, or have been cut short.
    if (allAt(slot[attempt.to])) continue;

    const isOther = `${rowid} NOT IN (SELECT ${slot[attempt.from]} FROM ${rowids} s)`;
    const isInTheWay = `SELECT 1 FROM ${table} t WHERE ${isOther} AND ${rowid} IN (SELECT ${slot[attempt.to]} FROM ${rowids} s)`;
    if (!allAt(slot[attempt.from]) || hasRows(connection, isInTheWay)) {
      attempt.remarks.add(
        `${showName(shape.table)} has changed since the VACUUM, so its rowids stay as they are.`,
      );
      continue;
    }
    const moved = workspace.save(`SELECT ${asSlots([slot[attempt.to], ...values])} FROM ${rowids} s
      CROSS JOIN ${table} t ON ${rowid} = ${slot[attempt.from]}`);
    connection.exec(`DELETE FROM ${table} AS t WHERE NOT (${isOther})`);
    insertSaved(connection, shape, moved);
  }
}
