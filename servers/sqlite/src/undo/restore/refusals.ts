import { ChangedSince } from '@toolyard/history';
import type { Connection } from '../../engine/job.ts';
import { showName } from '../../sql/names.ts';
import { spellWithin, type Value } from '../../sql/values.ts';
import type { Shape } from '../change.ts';

const MAX_SHOWN_VALUE = 80;
export const MAX_NAMED_ROWS = 10;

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
  return `the row of ${showName(table)} with ${spellRow(columns.slice(0, collations.length), row)}`;
}

/** The first few of `count` rows, by their values in some columns. */
export function nameRows(columns: string[], rows: Value[][], count: number): string {
  const named = rows.slice(0, MAX_NAMED_ROWS).map((row) => spellRow(columns, row));
  return [...named, ...(count > named.length ? [`and ${count - named.length} more`] : [])].join(
    '; ',
  );
}

function spellRow(columns: string[], row: Value[]): string {
  return columns
    .map((name, at) => `${showName(name)} = ${spellWithin(row[at] ?? null, MAX_SHOWN_VALUE)}`)
    .join(' and ');
}
