// What a column that already exists is for, by its type and its values.
import type { Connection } from '../../engine/job.ts';
import type { Column } from '../../schema/tables.ts';
import { quoteName } from '../../sql/names.ts';
import { isMissing } from './survey.ts';

export interface Destination extends Column {
  holds: 'numbers' | 'dates' | 'text' | 'anything';
  affinity: 'INTEGER' | 'TEXT' | 'NONE' | 'REAL' | 'NUMERIC';
  /** The mean size of its numbers. */
  magnitude: number;
  /** A text such as `n/a` that it holds. */
  marker: string | undefined;
  /** The starts of some of its texts. */
  texts: string[];
}

const ROWS_SAMPLED = 1000;

function affinityOf(type: string): Destination['affinity'] {
  if (/INT/i.test(type)) return 'INTEGER';
  if (/CHAR|CLOB|TEXT/i.test(type)) return 'TEXT';
  if (/BLOB|^(ANY)?$/i.test(type)) return 'NONE';
  return /REAL|FLOA|DOUB/i.test(type) ? 'REAL' : 'NUMERIC';
}

export function destinationOf(connection: Connection, table: string, column: Column): Destination {
  const { type } = column;
  const name = quoteName(column.name);
  const affinity = affinityOf(type);
  // A column with no type may start with any number of markers.
  const sample = connection
    .prepare<[], { text: string | null; size: number | null; isDate: number }>(
      `SELECT iif(typeof(v) = 'text', substr(v, 1, 40), NULL) text,
         iif(typeof(v) IN ('integer', 'real'), abs(v + 0.0), NULL) size,
         v GLOB '[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]*' AND date(v) NOTNULL isDate
       FROM (SELECT ${type === '' ? 'DISTINCT' : ''} ${name} v FROM ${quoteName(table)}
         WHERE ${name} <> '' LIMIT ${ROWS_SAMPLED})`,
    )
    .all();
  const isMarker = ({ text }: { text: string | null }): boolean =>
    text !== null && isMissing(text, text.trim());
  const values = sample.filter((value) => !isMarker(value));
  const sizes = values.flatMap(({ size }) => size ?? []);
  const dates = values.filter(({ isDate }) => isDate).length;

  let holds: Destination['holds'] = affinity === 'TEXT' ? 'text' : 'anything';
  if (values.length === 0) {
    if (/DATE|TIMESTAMP/i.test(type)) holds = 'dates';
    else if (/INT|REAL|FLOA|DOUB|NUM|DEC|BOOL/i.test(type)) holds = 'numbers';
  } else if (dates * 2 > values.length) holds = 'dates';
  else if (sizes.length === values.length) holds = 'numbers';
  else if (affinity === 'NONE' && values.every(({ text }) => text !== null)) holds = 'text';
  const magnitude = sizes.reduce((sum, size) => sum + size / sizes.length, 0);
  return {
    ...column,
    holds,
    affinity,
    magnitude,
    marker: sample.find(isMarker)?.text ?? undefined,
    texts: values.flatMap(({ text }) => text ?? []),
  };
}
