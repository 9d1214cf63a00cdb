import { ChangedSince } from '@toolyard/history';
import type { Connection } from '../../engine/job.ts';
import { showName } from '../../sql/names.ts';
import { spellWithin, type Value } from '../../sql/values.ts';
import type { Shape } from '../change.ts';

const MAX_SHOWN_VALUE = 80;

type Keyed = Pick<Shape, 'table' | 'columns' | 'collations'>;

/** Refuses if a query, whose first columns are a table's key, finds a row. */
export function refuseAny(
  connection: Connection,
  shape: Keyed,
  select: string,
  problem: string,
): void {
  const row = connection.prepare<[], Value[]>(select).raw().safeIntegers().get();
  if (row) throw new ChangedSince(`${nameRow(shape, row)} ${problem}`);
}

export function nameRow({ table, columns, collations }: Keyed, row: Value[]): string {
  const key = collations.map(
    (_, at) => `${showName(columns[at] ?? '')} = ${spellWithin(row[at] ?? null, MAX_SHOWN_VALUE)}`,
  );
  return `the row of ${showName(table)} with ${key.join(' and ')}`;
}
