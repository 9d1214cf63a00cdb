// Watches that add no trigger.
import { fold } from '../../sql/names.ts';
import type { RowChange, Shape } from '../change.ts';
import { asSlots, columnsAt, inMain, ROWID_NAMES, sameKey, sameValues, slotsAt } from '../shape.ts';
import { hasRows } from '../workspace.ts';
import type { Effect } from './effects.ts';
import { copySelected } from './selection.ts';
import { allRows, type Bench, keepAdded, unlessEmpty, type Watch } from './watch.ts';

const PRESENT = ', 1 AS present';

/** For a table that is empty, or is about to lose all its rows. */
export function watchEmptied(bench: Bench, shape: Shape, isDropped: boolean): Watch<RowChange> {
  return watchCopied(bench, shape, isDropped, bench.store.saveIfAny(allRows(shape, PRESENT)));
}

function watchCopied(
  bench: Bench,
  shape: Shape,
  isDropped: boolean,
  before: string | undefined,
): Watch<RowChange> {
  return {
    forDrop: () => watchCopied(bench, shape, true, before),
    logs: [],
    covers: ({ extent }) => isDropped || extent !== 'dropped',
    close(digester) {
      const added = isDropped ? undefined : keepAdded(bench, shape, digester);
      return unlessEmpty({ kind: 'rows', shape, before, added });
    },
  };
}

/** For one DELETE, or one UPDATE that moves no row, if its rows can be copied beforehand. */
export function watchSelected(
  bench: Bench,
  shape: Shape,
  { selection, setColumns, mayReplace }: Effect,
): Watch<RowChange> | undefined {
  const keys = [...shape.columns.slice(0, shape.collations.length).map(fold), ...ROWID_NAMES];
  if (!selection || mayReplace || setColumns?.some((name) => keys.includes(name))) return undefined;
  const before = copySelected(bench, shape, selection);
  if (!before) return undefined;
  const live = columnsAt('t', shape);
  return {
    logs: [],
    covers: () => false,
    close() {
      if (!hasRows(bench.connection, `SELECT 1 FROM ${before}`)) return undefined;
      if (selection.verb === 'DELETE') return { kind: 'rows', shape, before };
      const after = bench.store.save(`SELECT ${asSlots(live)} FROM ${before} s
        CROSS JOIN ${inMain(shape.table)} t ON ${sameKey(shape, live, slotsAt('s', shape))}`);
      return { kind: 'rows', shape, before, after };
    },
  };
}

/** Copies a table aside, and at the end keeps the rows that differ. `where` can narrow it down. */
export function watchByComparing(bench: Bench, shape: Shape, where = 'true'): Watch<RowChange> {
  const { connection, store, scratch } = bench;
  const copy = scratch.saveKeyed(shape, `${allRows(shape)} WHERE ${where}`);
  const [live, saved] = [columnsAt('t', shape), slotsAt('s', shape)];
  const isSame = sameValues(live, saved);
  return {
    logs: [],
    covers: ({ extent }) => extent !== 'dropped',
    close() {
      const before = store.saveIfAny(`SELECT s.*${PRESENT} FROM ${copy} s WHERE NOT EXISTS (
        SELECT 1 FROM ${inMain(shape.table)} t WHERE ${sameKey(shape, live, saved)} AND ${isSame})`);
      const after = store.saveIfAny(`${allRows(shape)} WHERE (${where}) AND NOT EXISTS (
        SELECT 1 FROM ${copy} s WHERE ${sameKey(shape, saved, live)} AND ${isSame})`);
      connection.exec(`DROP TABLE ${copy}`);
      return unlessEmpty({ kind: 'rows', shape, before, after });
    },
  };
}
