// Many programs do not enforce foreign keys. Undo may bring back a row that had no parent before,
// and must refuse to leave a later row without one. This notes which is which.
import {
  type ForeignKey,
  foreignKeysOf,
  keysFromSome,
  keysTo,
  pragmaAbout,
} from '../../schema/tables.ts';
import { fold } from '../../sql/names.ts';
import type { Batch, KnownOrphans, RowChange, Shape, TableChange } from '../change.ts';
import { rowsBetween } from '../digest.ts';
import { firstEntriesOf } from '../net-rows.ts';
import { lacksParent } from '../orphans.ts';
import {
  asSlots,
  columnsAt,
  type Index,
  type IndexColumn,
  inMain,
  joinBalanced,
  slotsAt,
} from '../shape.ts';
import type { Bench } from './watch.ts';

/** Looking further for rows that a new parent adopted would slow every insert down. */
const MAX_CHILD_TABLES = 10;
const MAX_UNINDEXED_ROWS = 2000;

/** For a script with foreign keys off, which has all tables checked anyway. Call at its start and end. */
export function allOrphansOf(bench: Bench): KnownOrphans[] {
  return foreignKeysOf(bench.connection).flatMap((key) =>
    orphansAmong(bench, key, inMain(key.table), columnsAt('s', key)),
  );
}

/** Those among a batch's own rows, and those that it gave a parent. */
export function knownOrphansOf(bench: Bench, { tables }: Batch): KnownOrphans[] {
  const [old, made] = [ofPlainTables(tables.before), ofPlainTables(tables.after)];
  const filled = [...old, ...made].filter(
    ({ isInPlace, after, added }) => !isInPlace && (after || added),
  );
  const oldOf = groupBy(old, ({ shape }) => shape.table);
  const filledOf = groupBy(filled, ({ shape }) => shape.table);
  const found: KnownOrphans[] = [];
  const noteAdopted = (key: ForeignKey, values: string, parent: RowChange): void => {
    const select = `SELECT DISTINCT * FROM (${values}) WHERE (${slotsAt('', key)}) IN`;
    for (const parents of newParentsIn(parent, key))
      found.push(...saved(bench, key, `${select} (${parents})`));
  };

  for (const { shape, before, after, added } of old) {
    for (const key of shape.foreignKeys) {
      const values = slotsFor(shape, key.columns);
      if (!values) continue;
      // SQLite lets a statement make one orphan for each that it adopts, so new rows count too.
      for (const rows of [before, after, added])
        if (typeof rows === 'string') found.push(...orphansAmong(bench, key, rows, values));
      if (!before) continue;
      const atStart = `SELECT ${asSlots(values)} FROM (${firstEntriesOf(shape, before)} AND present) s`;
      for (const parent of filledOf.get(fold(key.parent)) ?? []) noteAdopted(key, atStart, parent);
    }
  }
  const childrenOf = oldChildren(bench, made);
  for (const parent of filled)
    for (const key of childrenOf(parent.shape.table))
      noteAdopted(key, untouchedValues(bench, key, oldOf.get(fold(key.table)) ?? []), parent);
  return found;
}

function orphansAmong(
  bench: Bench,
  key: ForeignKey,
  rows: string,
  values: string[],
): KnownOrphans[] {
  const isOrphan = lacksParent(bench.connection, key, values);
  return saved(bench, key, `SELECT DISTINCT ${asSlots(values)} FROM ${rows} s WHERE ${isOrphan}`);
}

function saved({ store }: Bench, { table, columns }: ForeignKey, select: string): KnownOrphans[] {
  const values = store.saveIfAny(select);
  return values ? [{ table, columns, values }] : [];
}

/** Finds the keys that point at a table, from tables that were there before the batch. */
function oldChildren({ connection }: Bench, made: RowChange[]): (parent: string) => ForeignKey[] {
  const isNew = new Set(made.map(({ shape }) => fold(shape.table)));
  const isOld = (table: string): boolean => !isNew.has(fold(table));
  // A dump fills many tables, and searching the schema for each would take too long.
  if (made.length <= MAX_CHILD_TABLES)
    return (parent) =>
      keysTo(connection, parent, MAX_CHILD_TABLES).filter(({ table }) => isOld(table));
  const keys = groupBy(keysFromSome(connection, isOld), ({ parent }) => parent);
  return (parent) => keys.get(fold(parent)) ?? [];
}

/** Queries for the values that a change gave to the parent's side of a key. */
function newParentsIn({ shape, before, after, added }: RowChange, key: ForeignKey): string[] {
  // A key that names no columns has none once its parent is dropped.
  const primary = shape.columns.slice(0, shape.collations.length);
  const values = slotsFor(shape, key.parent_columns.length > 0 ? key.parent_columns : primary);
  if (values?.length !== key.columns.length) return [];
  const old = before
    ? `EXCEPT SELECT ${values} FROM (${firstEntriesOf(shape, before)} AND present) s`
    : '';
  return [after, added].flatMap((rows) =>
    rows ? `SELECT ${values} FROM ${rowsIn(shape, rows)} s ${old}` : [],
  );
}

/** A query for the child's side of a key, in the rows where some changes to its table left it alone. */
function untouchedValues(bench: Bench, key: ForeignKey, changes: RowChange[]): string {
  const tests = changes.flatMap(({ shape, after, added }) => {
    const rowKey = { columns: shape.columns.slice(0, shape.collations.length) };
    return [after, added].flatMap((rows) =>
      rows && slotsFor(shape, key.columns)
        ? `(${columnsAt('c', rowKey)}) NOT IN (SELECT ${slotsAt('', rowKey)} FROM ${rowsIn(shape, rows)})`
        : [],
    );
  });
  // With no plus sign, so that an index can find them.
  const live = columnsAt('c', key).map((value, at) => `${value} AS c${at}`);
  const limit = isIndexed(bench, key) ? '' : `LIMIT ${MAX_UNINDEXED_ROWS}`;
  return `SELECT ${live} FROM ${inMain(key.table)} c WHERE ${joinBalanced(['true', ...tests], ' AND ')} ${limit}`;
}

/** Hashed rows are read from the table itself. */
export function rowsIn(shape: Shape, rows: NonNullable<RowChange['added']>): string {
  return typeof rows === 'string' ? rows : `(${rowsBetween(shape, rows[0]?.firstRowid ?? '')})`;
}

function isIndexed({ connection }: Bench, { table, columns }: ForeignKey): boolean {
  return pragmaAbout<Index>(connection, 'index_list', table).some(
    ({ name, partial }) =>
      !partial && pragmaAbout<IndexColumn>(connection, 'index_info', name)[0]?.name === columns[0],
  );
}

/** Where some columns are in a saved row `s`, if it has them all. */
export function slotsFor(shape: Shape, columns: string[]): string[] | undefined {
  const places = columns.map((column) =>
    shape.columns.findIndex((name) => fold(name) === fold(column)),
  );
  return places.includes(-1) ? undefined : places.map((place) => `s.c${place}`);
}

function ofPlainTables(changes: TableChange[]): RowChange[] {
  return changes.filter((change) => change.kind === 'rows');
}

/** By a name in lower case. Node 20 has no Map.groupBy. */
function groupBy<T>(items: T[], nameOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const name = fold(nameOf(item));
    groups.set(name, [...(groups.get(name) ?? []), item]);
  }
  return groups;
}
