import { showName } from '../../sql/names.ts';
import type { Shape } from '../change.ts';
import { columnsAt, inMain, joinBalanced, slotsAt } from '../shape.ts';
import { hasRows } from '../workspace.ts';
import type { Attempt } from './attempt.ts';

/** SQL for one text that is the same only for rows with the same values. */
export function contentOf(values: string[]): string {
  const parts = values.map(
    (value) => `typeof(${value}) || iif(typeof(${value}) = 'real', quote(${value}), hex(${value}))`,
  );
  return joinBalanced(parts, ' || ');
}

/**
 * After another program's VACUUM, finds the rows that are to go by their values, and gives the
 * saved rows the rowids that fit. Equal rows can stand for each other. False if one is not there.
 */
export function relocate(attempt: Attempt, shape: Shape, going: string, coming: string): boolean {
  const { connection, workspace } = attempt;
  const table = inMain(shape.table);
  const [rowid] = columnsAt('t', shape);
  const numbered = (rows: string, [key, ...values]: string[], where = 'true'): string =>
    `SELECT id, content, row_number() OVER (PARTITION BY content ORDER BY id DESC) AS nth
      FROM (SELECT ${key} AS id, ${contentOf(values)} AS content FROM ${rows}) WHERE ${where}`;
  const sought = workspace.save(numbered(`${going} s`, slotsAt('s', shape)));
  const present = workspace.save(
    numbered(`${table} t`, columnsAt('t', shape), `content IN (SELECT content FROM ${sought})`),
  );
  const moves = workspace.save(
    `SELECT s.id AS old, p.id AS new FROM ${sought} s LEFT JOIN ${present} p USING (content, nth)`,
  );
  if (hasRows(connection, `SELECT 1 FROM ${moves} WHERE new IS NULL`)) return false;

  // A deleted row whose rowid is taken goes to the end.
  const last = `max(ifnull((SELECT max(${rowid}) FROM ${table} t), 0), (SELECT max(c0) FROM ${coming}))`;
  const places = workspace.save(`SELECT s.rowid AS entry,
      coalesce(m.new, iif(${rowid} IS NULL, s.c0, ${last} + s.rowid)) AS new
    FROM ${coming} s LEFT JOIN ${moves} m ON m.old = s.c0 LEFT JOIN ${table} t ON ${rowid} = s.c0`);
  connection.exec(`UPDATE ${going} SET c0 = new FROM ${moves} WHERE old = c0;
    UPDATE ${coming} SET c0 = new FROM ${places} WHERE entry = ${coming}.rowid`);
  attempt.remarks.add(
    `The rows of ${showName(shape.table)} seem to have been renumbered by a VACUUM. Their values are restored, under other rowids.`,
  );
  return true;
}
