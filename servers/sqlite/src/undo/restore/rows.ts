import { ChangedSince } from '@toolyard/history';
import { quoteName, showName } from '../../sql/names.ts';
import type { RowChange, Shape } from '../change.ts';
import { fingerprintsOf, ROWS_IN_A_RUN } from '../fingerprints.ts';
import { netRows } from '../net-rows.ts';
import { isStatistics } from '../objects.ts';
import {
  columnsAt,
  inMain,
  isRenumberedByVacuum,
  keyOf,
  sameKey,
  sameValues,
  slotsAt,
  sqlOf,
} from '../shape.ts';
import { hasRows } from '../workspace.ts';
import type { Attempt } from './attempt.ts';
import { insertSaved } from './insert.ts';
import { refuseAny } from './refusals.ts';
import { relocate } from './relocate.ts';

/** Replaces one side's rows with the other's, if they are as the change left them. */
export function restoreRows(attempt: Attempt, change: RowChange): void {
  const { connection, workspace, keyChecks } = attempt;
  const { shape } = change;
  const isOptional = isStatistics(shape.table);
  if (isOptional && !sqlOf(connection, shape.table)) return;
  assertDefinedAs(attempt, shape.table, shape.sql);
  const sides = netRows(connection, workspace, change);
  const [going, coming] = [sides[attempt.from], sides[attempt.to]];
  const table = inMain(shape.table);
  const [live, saved] = [columnsAt('t', shape), slotsAt('s', shape)];
  const isItsRow = sameKey(shape, live, saved);

  const changed = `SELECT * FROM ${going} s WHERE NOT EXISTS (
    SELECT 1 FROM ${table} t WHERE ${isItsRow} AND ${sameValues(live, saved)})`;
  const taken = `SELECT s.* FROM ${coming} s CROSS JOIN ${table} t ON ${isItsRow} WHERE NOT EXISTS (
    SELECT 1 FROM ${going} g WHERE ${sameKey(shape, slotsAt('g', shape), saved)})`;
  if (hasRows(connection, changed) || hasRows(connection, taken)) {
    if (isOptional) return;
    const isFound =
      attempt.mayRelocate &&
      isRenumberedByVacuum(connection, shape) &&
      relocate(attempt, shape, going, coming);
    if (!isFound) {
      refuseAny(connection, shape, changed, 'has been changed or deleted since');
      refuseAny(connection, shape, taken, 'has been inserted since');
    }
  }

  assertSameRows(attempt, change);

  const noteComing = keyChecks.noteGoing(shape, going);
  if (change.isInPlace) updateInPlace(attempt, shape, coming);
  else {
    deleteRows(attempt, shape, going);
    insertSaved(connection, shape, coming);
  }
  noteComing(coming);
  connection.exec(`DROP TABLE ${going}; DROP TABLE ${coming}`);
}

export function assertDefinedAs({ connection }: Attempt, table: string, sql: string | null): void {
  const now = sqlOf(connection, table);
  if (now === sql) return;
  throw new ChangedSince(
    `the table ${showName(table)} has been ${now ? 'altered' : 'dropped or renamed'} since`,
  );
}

/** The columns that an UPDATE set may hold the same in a new row that has taken an old one's key. */
function assertSameRows(
  { connection }: Attempt,
  { shape, before, after, others }: RowChange,
): void {
  if (!before || !others) return;
  if (!others.fingerprints) {
    const whole = { columns: [...shape.columns, ...others.columns] };
    const [live, saved] = [columnsAt('t', whole), slotsAt('s', whole)];
    const isSame = sameValues(live.slice(shape.columns.length), saved.slice(shape.columns.length));
    const replaced = `SELECT s.* FROM ${after} s CROSS JOIN ${inMain(shape.table)} t
      ON ${sameKey(shape, live, saved)} WHERE NOT ${isSame}`;
    refuseAny(connection, shape, replaced, 'has been changed or replaced since');
    return;
  }
  const now = fingerprintsOf(connection, shape, before, others.columns);
  const run = others.fingerprints.findIndex((fingerprint, at) => fingerprint !== now[at]);
  if (run === -1) return;
  refuseAny(
    connection,
    shape,
    `SELECT * FROM ${before} WHERE rowid > ${run * ROWS_IN_A_RUN}`,
    `or one of the next ${ROWS_IN_A_RUN - 1} that it updated has been changed or replaced since`,
  );
}

function deleteRows({ connection }: Attempt, shape: Shape, rows: string): void {
  const length = shape.collations.length;
  const key = keyOf(shape, columnsAt('t', shape));
  const keys = slotsAt('', shape)
    .slice(0, length)
    .map((slot) => `+${slot}`);
  const sought = shape.key === 'primary key' ? key : columnsAt('t', shape).slice(0, 1);
  connection.exec(
    `DELETE FROM ${inMain(shape.table)} AS t WHERE (${sought}) IN (SELECT ${keys} FROM ${rows})`,
  );
}

function updateInPlace({ connection }: Attempt, shape: Shape, rows: string): void {
  const saved = slotsAt('s', shape);
  const settings = shape.columns
    .map((name, at) => `${quoteName(name)} = ${saved[at]}`)
    .slice(shape.collations.length);
  connection.exec(`UPDATE OR ABORT ${inMain(shape.table)} AS t SET ${settings} FROM ${rows} s
    WHERE ${sameKey(shape, columnsAt('t', shape), saved)}`);
}
