// A large UPDATE logs only the columns that it sets. The others tell its rows from later ones.
import type { OtherColumns, Shape } from '../change.ts';
import { fingerprintsOf } from '../fingerprints.ts';
import { columnsAt, inMain, joinBalanced, sameKey, slotsAt } from '../shape.ts';
import type { Bench } from './watch.ts';

const SAMPLE_ROWS = 200;
/** A copy is much quicker than a hash, but must leave room for the change itself. */
const MAX_SHARE_OF_STEP = 1 / 8;

/** Without fingerprints in the result, the caller has to copy those columns. */
export function otherColumnsOf(
  { connection, store }: Bench,
  whole: Shape,
  logged: Shape,
  log: string,
): OtherColumns | undefined {
  const columns = whole.columns.filter((name) => !logged.columns.includes(name));
  if (columns.length === 0) return undefined;
  const entries = connection.prepare(`SELECT max(rowid) FROM ${log}`).pluck().get() as number;
  const sample = Array.from({ length: SAMPLE_ROWS }, (_, at) =>
    Math.ceil((entries * (at + 1)) / SAMPLE_ROWS),
  );
  const sizes = columnsAt('t', { columns }).map((value) => `1 + ifnull(octet_length(${value}), 0)`);
  const bytesOfRow = connection
    .prepare(`SELECT avg(${joinBalanced(sizes, ' + ')}) FROM ${log} s CROSS JOIN ${inMain(whole.table)} t
      ON ${sameKey(logged, columnsAt('t', logged), slotsAt('s', logged))} WHERE s.rowid IN (${sample})`)
    .pluck()
    .get() as number;
  if (bytesOfRow * entries <= store.maxBytes * MAX_SHARE_OF_STEP) return { columns };
  return { columns, fingerprints: fingerprintsOf(connection, logged, log, columns) };
}
