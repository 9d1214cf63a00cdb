import type { Connection } from '../engine/job.ts';
import { columnsOf, type ForeignKey } from '../schema/tables.ts';
import { fold, quoteName } from '../sql/names.ts';
import { inMain } from './shape.ts';

/** A condition: the values of a foreign key point at no row. As in SQLite, the parent's types count. */
export function lacksParent(connection: Connection, key: ForeignKey, values: string[]): string {
  const isSet = values.map((value) => `${value} IS NOT NULL`).join(' AND ');
  const existing = columnsOf(connection, key.parent).map(({ name }) => fold(name));
  const canExist =
    key.parent_columns.length === values.length &&
    key.parent_columns.every((name) => existing.includes(fold(name)));
  if (!canExist) return isSet;
  const matches = key.parent_columns.map((name, at) => `p.${quoteName(name)} = +${values[at]}`);
  return `${isSet} AND NOT EXISTS (SELECT 1 FROM ${inMain(key.parent)} p WHERE ${matches.join(' AND ')})`;
}
