import { columnsOf, type ForeignKey } from '../../schema/tables.ts';
import { fold } from '../../sql/names.ts';
import { type Batch, type KeptParents, opposite, type RowChange, type Side } from '../change.ts';
import { shortened } from '../fingerprints.ts';
import { asSlots, columnsAt, inMain, slotsAt } from '../shape.ts';
import { rowsIn, slotsFor } from './known-orphans.ts';
import type { Bench } from './watch.ts';

/** Looking up the parent of every row would slow a large change down. */
const MAX_CHILDREN = 1000;

/** Keeps the parents that a batch's rows left or joined. Call at its end. */
export function parentsOf(bench: Bench, { tables }: Batch): KeptParents[] {
  return tables.before
    .filter((change) => change.kind === 'rows')
    .flatMap((change) =>
      change.shape.foreignKeys.flatMap((key) =>
        (['before', 'after'] as const).flatMap((side) => keep(bench, change, key, side) ?? []),
      ),
    );
}

function keep(
  { connection, store }: Bench,
  change: RowChange,
  key: ForeignKey,
  side: Side,
): KeptParents | undefined {
  const links = linksOn(change, key, side);
  if (links.length === 0) return undefined;
  const all = columnsOf(connection, key.parent);
  const names = all.map(({ name }) => fold(name));
  const keyColumns = key.parent_columns;
  if (keyColumns.length !== key.columns.length) return undefined;
  if (!keyColumns.every((name) => names.includes(fold(name)))) return undefined;

  const columns = all
    .filter(({ name, hidden }) => hidden === 0 && !keyColumns.map(fold).includes(fold(name)))
    .map(({ name }) => name);
  if (columns.length === 0) return undefined;
  const own = [links.join(' UNION '), ...linksOn(change, key, opposite(side))].join(' EXCEPT ');
  const parentKey = columnsAt('p', { columns: keyColumns });
  const values = [...parentKey, ...shortened(connection, columnsAt('p', { columns }))];
  const rows = store.saveIfAny(`SELECT ${asSlots(values)} FROM ${inMain(key.parent)} p
    WHERE (${parentKey}) IN (SELECT ${slotsAt('', key)} FROM (${own}))`);
  return rows
    ? { side, child: key.table, table: key.parent, keyColumns, columns, rows }
    : undefined;
}

/** Queries for the foreign key's values in one side's rows, and then those rows' own keys. */
function linksOn(
  { shape, before, after, added }: RowChange,
  key: ForeignKey,
  side: Side,
): string[] {
  const values = slotsFor(shape, key.columns);
  if (!values) return [];
  const link = asSlots([...values, ...slotsAt('s', shape).slice(0, shape.collations.length)]);
  return (side === 'before' ? [before] : [after, added]).flatMap((rows) =>
    rows
      ? `SELECT * FROM (SELECT ${link} FROM ${rowsIn(shape, rows)} s LIMIT ${MAX_CHILDREN})`
      : [],
  );
}
