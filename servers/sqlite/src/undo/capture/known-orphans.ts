// Many programs do not enforce foreign keys. Undo may bring back a row that had no parent before,
// and must refuse to leave a later row without one. This notes which is which.
import { type ForeignKey, keysTo, pragmaAbout } from '../../schema/tables.ts';
import { fold } from '../../sql/names.ts';
import {
  type Batch,
  type KnownOrphans,
  type RowChange,
  rowChangesOf,
  type Shape,
} from '../change.ts';
import { lacksParent } from '../orphans.ts';
import { asSlots, columnsAt, type Index, type IndexColumn, inMain } from '../shape.ts';
import type { Bench } from './watch.ts';

/** Looking further for rows that a new parent adopted would slow every insert down. */
const MAX_CHILD_TABLES = 10;
const MAX_UNINDEXED_ROWS = 2000;

/** `changedTables` are all that the write has changed so far, in lower case. */
export function knownOrphansOf(
  bench: Bench,
  { tables }: Batch,
  { keysOff, changedTables }: { keysOff: boolean; changedTables: Set<string> },
): KnownOrphans[] {
  const { connection, store } = bench;
  const found: KnownOrphans[] = [];
  const note = ({ table, columns }: ForeignKey, select: string): void => {
    const values = store.saveIfAny(select);
    if (values) found.push({ table, columns, values });
  };
  const noteOrphans = (key: ForeignKey, rows: string, values: string[]): void =>
    note(
      key,
      `SELECT DISTINCT ${asSlots(values)} FROM ${rows} s WHERE ${lacksParent(connection, key, values)}`,
    );

  for (const change of [...tables.before, ...tables.after]) {
    if (change.kind === 'virtual') continue;
    const { shape, before } = change;
    for (const key of shape.foreignKeys) {
      const values = slotsFor('s', shape, key.columns);
      if (before && values) noteOrphans(key, before, values);
      if (keysOff && !before && change.added)
        noteOrphans(key, inMain(shape.table), columnsAt('s', key));
    }
    if (change.isInPlace || !(change.after || change.added)) continue;
    const children = keysTo(connection, shape.table, MAX_CHILD_TABLES);
    for (const key of children.filter(({ table }) => !changedTables.has(fold(table))))
      for (const select of adoptedBy(bench, change, key)) note(key, select);
  }
  return found;
}

export function namesChangedIn({ tables }: Batch): string[] {
  return rowChangesOf([...tables.before, ...tables.after]).map(({ shape }) => fold(shape.table));
}

/** Values in a table that the write left alone, whose parent the write made. */
function adoptedBy(
  bench: Bench,
  { shape, before, after, added }: RowChange,
  key: ForeignKey,
): string[] {
  const parentKey = slotsFor('s', shape, key.parent_columns);
  if (parentKey?.length !== key.columns.length) return [];
  const child = isIndexed(bench, key)
    ? inMain(key.table)
    : `(SELECT * FROM ${inMain(key.table)} LIMIT ${MAX_UNINDEXED_ROWS})`;
  const values = columnsAt('c', key);
  const old = before ? `EXCEPT SELECT ${parentKey} FROM ${before} s WHERE present` : '';
  const parents = (rows: string): string => `SELECT ${parentKey} FROM ${rows} s ${old}`;
  const hashed = (first: string): string =>
    `(SELECT ${asSlots(columnsAt('t', shape))} FROM ${inMain(shape.table)} t WHERE ${columnsAt('t', shape)[0]} >= ${first})`;
  return [after, Array.isArray(added) ? hashed(added[0]?.firstRowid ?? '') : added].flatMap(
    (rows) =>
      rows
        ? `SELECT DISTINCT ${asSlots(values)} FROM ${child} c WHERE (${values}) IN (${parents(rows)})`
        : [],
  );
}

function isIndexed({ connection }: Bench, { table, columns }: ForeignKey): boolean {
  return pragmaAbout<Index>(connection, 'index_list', table).some(
    ({ name, partial }) =>
      !partial && pragmaAbout<IndexColumn>(connection, 'index_info', name)[0]?.name === columns[0],
  );
}

function slotsFor(row: string, shape: Shape, columns: string[]): string[] | undefined {
  const places = columns.map((column) =>
    shape.columns.findIndex((name) => fold(name) === fold(column)),
  );
  return places.includes(-1) ? undefined : places.map((place) => `${row}.c${place}`);
}
