import type { Connection } from '../engine/job.ts';
import type { RowChange, Shape, Sides } from './change.ts';
import { keyOf, sameKey, sameValues, slotsAt } from './shape.ts';
import type { Workspace } from './workspace.ts';

/** The first entry of a log for each key. A further condition may follow. */
export function firstEntriesOf(shape: Shape, log: string): string {
  const slots = slotsAt('', shape);
  return `SELECT ${slots} FROM ${log} WHERE rowid IN (SELECT min(rowid) FROM ${log} GROUP BY ${keyOf(shape, slots)})`;
}

/** Rows are looked up by their key only to match them with the other side's. */
const hasBothSides = ({ before, after, added }: RowChange): boolean =>
  Boolean(before && (after || added));

/** Two tables, with what the keys that a change touched hold on each side. */
export function touchedRows(workspace: Workspace, change: RowChange): Sides<string> {
  const { shape } = change;
  const slots = slotsAt('', shape);
  const none = `SELECT ${slots.map((slot) => `NULL AS ${slot}`)} WHERE false`;

  const later = [
    change.after ? firstEntriesOf(shape, change.after) : none,
    typeof change.added === 'string' ? `SELECT ${slots} FROM ${change.added}` : none,
  ];
  const save = (select: string): string =>
    hasBothSides(change) ? workspace.saveKeyed(shape, select) : workspace.save(select);
  const before = save(change.before ? `${firstEntriesOf(shape, change.before)} AND present` : none);
  const after = save(later.join(' UNION ALL '));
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
  if (!hasBothSides(change)) return { before, after };
  const [a, b] = [slotsAt('a', shape), slotsAt('b', shape)];
  const same = workspace.save(`SELECT b.rowid AS early, a.rowid AS late FROM ${before} b
    CROSS JOIN ${after} a ON ${sameKey(shape, a, b)} AND ${sameValues(a, b)}`);
  connection.exec(`DELETE FROM ${before} WHERE rowid IN (SELECT early FROM ${same});
    DELETE FROM ${after} WHERE rowid IN (SELECT late FROM ${same}); DROP TABLE ${same}`);
  return { before, after };
}
