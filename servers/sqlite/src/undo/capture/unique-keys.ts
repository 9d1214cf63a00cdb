// REPLACE deletes the rows in its way without firing any trigger, so they are looked for beforehand.
import type { Connection } from '../../engine/job.ts';
import { type Column, pragmaAbout } from '../../schema/tables.ts';
import { fold, quoteName } from '../../sql/names.ts';
import { placedTokensOf } from '../../sql/split.ts';
import type { Shape } from '../change.ts';
import { objectsOf } from '../objects.ts';
import { columnsAt, type Index, type IndexColumn } from '../shape.ts';

export interface UniqueKeys {
  /** In lower case. */
  columns: string[];
  /** Whether those columns alone decide which rows collide. */
  isPlain: boolean;
  /**
   * Conditions on the table's rows that find those in the way of a trigger's NEW row. Undefined
   * if that row does not show what will be stored.
   */
  collisions: string[] | undefined;
}

export function uniqueKeysOf(connection: Connection, shape: Shape): UniqueKeys {
  const all = pragmaAbout<Column>(connection, 'table_xinfo', shape.table);
  const indexes = pragmaAbout<Index>(connection, 'index_list', shape.table)
    .filter(({ unique }) => unique)
    .map((index) => {
      const terms = pragmaAbout<IndexColumn>(connection, 'index_xinfo', index.name);
      return { ...index, terms: terms.filter(({ key }) => key) };
    });
  const used = indexes.flatMap(({ terms }) => terms.map(({ cid }) => all[cid]));
  const isComputed = used.some((column) => !column || column.hidden > 0);
  // REPLACE puts the default in place of a NULL that is not allowed, after the trigger has run.
  const defaulted = (column: Column | undefined): boolean =>
    Boolean(column?.notnull && column.dflt_value !== null);

  const collisions = indexes.map(({ name, terms, partial }) => {
    const tests = terms.map(({ name, coll }) => {
      const column = quoteName(name ?? '');
      return `${column} = +new.${column} COLLATE ${quoteName(coll)}`;
    });
    return [...tests, ...(partial ? [conditionOf(connection, name)] : [])].join(' AND ');
  });
  if (shape.key !== 'primary key')
    collisions.push(`${quoteName(shape.columns[0] ?? '')} = ${columnsAt('new', shape)[0]}`);
  return {
    columns: used.map((column) => fold(column?.name ?? '')),
    isPlain: !isComputed && indexes.every(({ partial }) => !partial),
    collisions: isComputed || used.some(defaulted) ? undefined : collisions,
  };
}

/** The WHERE of a partial index, without which SQLite would not search by that index. */
function conditionOf(connection: Connection, index: string): string {
  const sql = objectsOf(connection, "type = 'index' AND name = ?", index)[0]?.sql ?? '';
  const where = [...placedTokensOf(sql)].find(({ 0: token }) => fold(token) === 'where');
  return `(${sql.slice((where?.index ?? 0) + 'where'.length)}\n)`;
}
