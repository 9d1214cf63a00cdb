import { columnsOf } from '../../schema/tables.ts';
import { fold, showName } from '../../sql/names.ts';
import type { Value } from '../../sql/values.ts';
import type { Batch } from '../change.ts';
import { shortened } from '../fingerprints.ts';
import { columnsAt, inMain, sameValues } from '../shape.ts';
import type { Attempt } from './attempt.ts';
import { nameRows } from './refusals.ts';

/** Says where a restored row's parent may be another. Call with the database on the batch's after side. */
export function remarkOnParents({ connection, remarks, to }: Attempt, { parents }: Batch): void {
  for (const { side, child, table, keyColumns, columns, rows } of parents ?? []) {
    if (side !== to) continue;
    const names = columnsOf(connection, table).map(({ name }) => name);
    const compared = columns.filter((name) => names.includes(name));
    if (compared.length === 0) continue;
    const has = (column: string): boolean => names.some((name) => fold(name) === fold(column));
    if (!keyColumns.every(has)) continue;

    const key = columnsAt('p', { columns: keyColumns });
    const live = shortened(connection, columnsAt('p', { columns: compared }));
    const saved = compared.map((name) => `s.c${key.length + columns.indexOf(name)}`);
    const changed = connection
      .prepare<[], Value[]>(`SELECT ${key} FROM ${rows} s CROSS JOIN ${inMain(table)} p
        ON ${key.map((value, at) => `${value} = +s.c${at}`).join(' AND ')} WHERE NOT ${sameValues(live, saved)}`)
      .raw()
      .safeIntegers()
      .all();
    if (changed.length > 0)
      remarks.add(
        `Check the restored rows of ${showName(child)}. Their parent in ${showName(table)} has been changed or replaced since: ${nameRows(keyColumns, changed, changed.length)}.`,
      );
  }
}
