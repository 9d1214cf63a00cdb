// A key may have passed to another row since a write. Only the rest of the row can tell.
import type { Connection } from '../engine/job.ts';
import type { Shape } from './change.ts';
import { hashOf } from './hash.ts';
import { columnsAt, inMain, sameKey, slotsAt } from './shape.ts';

const MAX_PLAIN_BYTES = 1024;
const HASH = 'toolyard_hash';
const taught = new WeakSet<Connection>();

export const ROWS_IN_A_RUN = 1000;

/** SQL for some values, with a hash in place of each long one. */
export function shortened(connection: Connection, values: string[]): string[] {
  if (!taught.has(connection))
    connection.function(HASH, { directOnly: true }, (bytes) => hashOf((bytes as Buffer) ?? ''));
  taught.add(connection);
  return values.map(
    (value) => `iif(octet_length(${value}) > ${MAX_PLAIN_BYTES}, ${hashed(value)}, ${value})`,
  );
}

/** For each run of a log's entries, a hash of what their rows now hold in some columns. */
export function fingerprintsOf(
  connection: Connection,
  shape: Shape,
  log: string,
  columns: string[],
): string[] {
  const hashes = shortened(connection, columnsAt('t', { columns })).map((value) =>
    hashed(`group_concat(ifnull(${value}, char(30)), char(31))`),
  );
  const ofRun = connection
    .prepare<[number, number], string[]>(`SELECT ${hashes} FROM ${log} s
      CROSS JOIN ${inMain(shape.table)} t ON ${sameKey(shape, columnsAt('t', shape), slotsAt('s', shape))}
      WHERE s.rowid > ? AND s.rowid <= ?`)
    .raw();
  const entries = connection.prepare(`SELECT max(rowid) FROM ${log}`).pluck().get() as number;
  return Array.from({ length: Math.ceil(entries / ROWS_IN_A_RUN) }, (_, run) =>
    hashOf(`${ofRun.get(run * ROWS_IN_A_RUN, (run + 1) * ROWS_IN_A_RUN)}`),
  );
}

const hashed = (value: string): string => `${HASH}(CAST(${value} AS BLOB))`;
