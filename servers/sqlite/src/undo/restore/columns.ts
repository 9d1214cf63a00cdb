// A row holds its values by position, so adding or removing a column means writing the rows anew.
import { isAboutStatement } from '../../engine/sqlite-errors.ts';
import { type Column, pragmaAbout } from '../../schema/tables.ts';
import { quoteName, showName } from '../../sql/names.ts';
import { tokensOf } from '../../sql/split.ts';
import type { ColumnChange, Shape } from '../change.ts';
import { asSlots, columnsAt, inMain, sameKey, sameValues, shapeOf, slotsAt } from '../shape.ts';
import { uniqueName } from '../workspace.ts';
import type { Attempt } from './attempt.ts';
import { alignedValues } from './dropped-values.ts';
import { insertSaved } from './insert.ts';
import { refuseAny } from './refusals.ts';

/** `rewrite` puts the other side's definition of the table in place. */
export function restoreColumn(
  attempt: Attempt,
  table: string,
  column: ColumnChange,
  rewrite: () => void,
): void {
  const { connection, workspace } = attempt;
  const isComing = column.side === attempt.to;
  // SQLite reads the default for a last column that a row lacks.
  if (isComing && column.side === 'after') {
    rewrite();
    return;
  }

  const old = shapeOf(connection, table);
  const live = columnsAt('t', old);
  const saved = column.saved && alignedValues(attempt, old, column.saved);
  if (!isComing && old.columns.includes(column.name))
    assertNoLaterValue(attempt, old, column, saved);
  const carried = workspace.save(`SELECT ${asSlots(live)} FROM ${inMain(table)} t`);
  connection.exec(`DELETE FROM ${inMain(table)}`);
  rewrite();

  const shape = shapeOf(connection, table);
  const slots = slotsAt('t', old);
  const values = shape.columns.map((name, at) => {
    // A column may have come or gone that has the name by which the rowid was reached.
    if (at === 0) return slots[0] as string;
    if (name !== column.name) return slots[old.columns.indexOf(name, 1)] as string;
    return `iif(s.c0 IS NULL, (SELECT c0 FROM ${defaultOf(attempt, table, name)}), s.value)`;
  });
  const join = saved ? `LEFT JOIN ${saved} s ON ${sameKey(old, slotsAt('s', old), slots)}` : '';
  insertSaved(
    connection,
    shape,
    workspace.save(`SELECT ${asSlots(values)} FROM ${carried} t ${join}`),
  );
}

/** The column may go only if bringing it back would give each row the value that it has. */
function assertNoLaterValue(
  attempt: Attempt,
  shape: Shape,
  { name, side }: ColumnChange,
  saved: string | undefined,
): void {
  const value = [`t.${quoteName(name)}`];
  const usual = defaultOf(attempt, shape.table, name, side === 'after');
  const isDefault = `EXISTS (SELECT 1 FROM ${usual} d WHERE ${sameValues(value, ['d.c0'])})`;
  const live = columnsAt('t', shape);
  const isSaved = saved
    ? `(SELECT ${sameValues(value, ['s.value'])} FROM ${saved} s WHERE ${sameKey(shape, slotsAt('s', shape), live)})`
    : 'NULL';
  const select = `SELECT ${live} FROM ${inMain(shape.table)} t WHERE NOT coalesce(${isSaved}, ${isDefault})`;
  refuseAny(attempt.connection, shape, select, `has got a value in ${showName(name)} since`);
}

/**
 * A table with one row, which holds a column's default. With `ofOlderRows`, it is what SQLite reads
 * in a row from before ADD COLUMN, which can differ: there a TEXT DEFAULT 1.50 keeps its last digit.
 */
function defaultOf(
  { connection, workspace }: Attempt,
  table: string,
  column: string,
  ofOlderRows = false,
): string {
  const { type, dflt_value } = pragmaAbout<Column>(connection, 'table_xinfo', table).find(
    ({ name }) => name === column,
  ) as Column;
  const sql = dflt_value ?? 'NULL';
  // A lone name counts as text, but not in parentheses.
  const expression = [...tokensOf(sql)].length === 1 ? sql : `(${sql}\n)`;
  const name = `${workspace.schema}.${uniqueName()}`;
  const definition = `c0 ${/^(any)?$/i.test(type) ? '' : quoteName(type)} DEFAULT ${expression}`;
  const make = (columns: string): unknown =>
    connection.exec(`CREATE TABLE ${name} (${columns}); INSERT INTO ${name} DEFAULT VALUES`);
  make(ofOlderRows ? 'other' : definition);
  try {
    if (ofOlderRows) connection.exec(`ALTER TABLE ${name} ADD ${definition}`);
  } catch (error) {
    if (!isAboutStatement(error)) throw error;
    // Only an empty table takes a default that is not constant.
    connection.exec(`ALTER TABLE ${name} ADD c0`);
  }
  return name;
}
