import { isAboutStatement } from '../../engine/sqlite-errors.ts';
import type { RowChange, SchemaObject, VirtualChange } from '../change.ts';
import { isStatistics, objectsOf } from '../objects.ts';
import { CannotKeep, inMain, shapeOf } from '../shape.ts';
import { moduleOf, printOf } from '../virtual-tables.ts';
import { hasRows } from '../workspace.ts';
import { watchByComparing, watchEmptied, watchSelected } from './copying.ts';
import type { Effect } from './effects.ts';
import { staysInPlace, watchColumns, watchRows } from './logging.ts';
import { uniqueKeysOf } from './unique-keys.ts';
import type { Bench, Watch } from './watch.ts';

/** Whether a table was made during the batch, and so has no earlier rows to keep. */
type IsNew = (table: SchemaObject) => boolean;

/** The cheapest watch that sees all of an effect. */
export function watchFor(bench: Bench, effect: Effect, isNew: IsNew): Watch {
  return effect.table.isStored ? watchTable(bench, effect) : watchVirtual(bench, effect, isNew);
}

export function shadowsOf({ connection }: Bench, table: SchemaObject): SchemaObject[] {
  const names = moduleOf(table).shadows.map((ending) => `${table.name}_${ending}`);
  return objectsOf(connection, `type = 'table' AND name IN (${names.map(() => '?')})`, ...names);
}

function watchTable(bench: Bench, effect: Effect): Watch<RowChange> {
  const { connection } = bench;
  const { table, extent, mayReplace, forbidsTriggers } = effect;
  const shape = shapeOf(connection, table.name);
  if (extent !== 'some rows' || !hasRows(connection, `SELECT 1 FROM ${inMain(table.name)}`))
    return watchEmptied(bench, shape, extent === 'dropped');
  if (forbidsTriggers || isStatistics(table.name)) return watchByComparing(bench, shape);

  const setColumns = staysInPlace(bench, shape, effect);
  if (setColumns) return watchColumns(bench, shape, setColumns, effect.selection);
  const selected = watchSelected(bench, shape, effect);
  if (selected) return selected;
  if (!mayReplace) return watchRows(bench, shape);
  const { collisions } = uniqueKeysOf(connection, shape);
  return collisions ? watchRows(bench, shape, collisions) : watchByComparing(bench, shape);
}

function watchVirtual(bench: Bench, effect: Effect, isNew: IsNew): Watch<VirtualChange> {
  const { connection } = bench;
  const { table } = effect;
  // A trigger on the index of a full-text table makes it write itself out while doing so, and crash.
  const isTree = moduleOf(table).family === 'rtree';
  const forbidsTriggers = effect.forbidsTriggers || !isTree;
  // Undo reads an R-tree's entries from all the rows that were touched, and not just those that differ.
  const extent =
    isTree && forbidsTriggers && effect.extent === 'some rows' ? 'all rows' : effect.extent;
  const ofShadow = {
    ...effect,
    extent,
    setColumns: undefined,
    selection: undefined,
    mayReplace: true,
    forbidsTriggers,
  };
  const parts = shadowsOf(bench, table)
    .filter((shadow) => !isNew(shadow))
    .map((shadow) => watchTable(bench, { ...ofShadow, table: shadow }));
  const before = printOf(connection, table);
  const isDropped = effect.extent === 'dropped';
  return {
    logs: parts.flatMap(({ logs }) => logs),
    covers: (next) =>
      isDropped || (next.extent !== 'dropped' && (forbidsTriggers || !next.forbidsTriggers)),
    close() {
      const changed = parts.flatMap((part) => part.close() ?? []);
      if (changed.length === 0 && !isDropped) return undefined;
      const prints = isDropped ? { before } : { before, after: printOf(connection, table) };
      return { kind: 'virtual', name: table.name, sql: table.sql ?? '', parts: changed, prints };
    },
  };
}

/** Another program's table or index may need a collation or a function that only that program has. */
export function assertRestorable({ connection }: Bench, sql: string): void {
  try {
    connection.prepare(sql);
  } catch (error) {
    if (!isAboutStatement(error)) throw error;
    if (/^(no such|unknown) (collation|function)/.test(error.message))
      throw new CannotKeep(`what it drops could not be built again (${error.message})`);
  }
}
