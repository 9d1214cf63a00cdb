import type { Connection } from '../engine/job.ts';
import type { RowChange, Sides } from './change.ts';
import { keyOf, sameKey, sameValues, slotsAt } from './shape.ts';
import type { Workspace } from './workspace.ts';

/** Two keyed tables, with what the keys that a change touched hold on each side. */
export function touchedRows(workspace: Workspace, change: RowChange): Sides<string> {
  const { shape } = change;
  const slots = slotsAt('', shape);
  const none = `SELECT ${slots.map((slot) => `NULL AS ${slot}`)} WHERE false`;
  const firstEntries = (log: string): string =>
    `SELECT ${slots} FROM ${log} WHERE rowid IN (SELECT min(rowid) FROM ${log} GROUP BY ${keyOf(shape, slots)})`;

  const later = [
    change.after ? firstEntries(change.after) : none,
    typeof change.added === 'string' ? `SELECT ${slots} FROM ${change.added}` : none,
  ];
  const before = workspace.saveKeyed(
    shape,
    change.before ? `${firstEntries(change.before)} AND present` : none,
  );
  const after = workspace.saveKeyed(shape, later.join(' UNION ALL '));
  return { before, after };
}

/** As `touchedRows`, without the rows that are the same on both sides. */
export function netRows(
  connection: Connection,
  workspace: Workspace,
  change: RowChange,
): Sides<string> {
  const { shape } = change;
  const { before, after } = touchedRows(workspace, change);
  const [a, b] = [slotsAt('a', shape), slotsAt('b', shape)];
  const same = workspace.save(`SELECT b.rowid AS early, a.rowid AS late FROM ${before} b
    CROSS JOIN ${after} a ON ${sameKey(shape, a, b)} AND ${sameValues(a, b)}`);
  connection.exec(`DELETE FROM ${before} WHERE rowid IN (SELECT early FROM ${same});
    DELETE FROM ${after} WHERE rowid IN (SELECT late FROM ${same}); DROP TABLE ${same}`);
  return { before, after };
}
