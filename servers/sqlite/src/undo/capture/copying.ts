// Watches that add no trigger. Their cost follows the size of the table.
import type { RowChange, Shape } from '../change.ts';
import { columnsAt, inMain, sameKey, sameValues, slotsAt } from '../shape.ts';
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
