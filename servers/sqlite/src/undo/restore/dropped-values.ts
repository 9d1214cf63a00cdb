// Finds the row that each value of a dropped column belongs to. A rowid or a numeric key does not
// say: SQLite hands it out again, and a VACUUM or a dump may renumber the rows.
import { plural } from '@toolyard/kit';
import { columnsOf, primaryKeyOf } from '../../schema/tables.ts';
import { showName } from '../../sql/names.ts';
import type { Value } from '../../sql/values.ts';
import type { ColumnChange, Shape } from '../change.ts';
import { asSlots, columnsAt, inMain, sameKey, sameValues, slotsAt } from '../shape.ts';
import { hasRows } from '../workspace.ts';
import type { Attempt } from './attempt.ts';
import { MAX_NAMED_ROWS, nameRows } from './refusals.ts';
import { contentOf } from './relocate.ts';

type Saved = NonNullable<ColumnChange['saved']>;

/** A table of the dropped column's values, as `value`, under the keys that their rows have now. */
export function alignedValues(attempt: Attempt, now: Shape, saved: Saved): string {
  const { connection, workspace } = attempt;
  const { shape, rows } = saved;
  const table = inMain(now.table);
  const slots = slotsAt('s', shape);
  const live = [columnsAt('t', now)[0] as string, ...columnsAt('t', shape).slice(1, -1)];
  const key = live.slice(0, shape.collations.length);
  const matching = (condition: string): string =>
    `SELECT ${asSlots(key)}, ${slots.at(-1)} AS value, s.rowid AS entry
     FROM ${rows} s CROSS JOIN ${table} t ON ${condition}`;
  const keyed = { ...now, columns: now.columns.slice(0, key.length) };
  const found = workspace.saveKeyed(
    keyed,
    matching(`${sameKey(now, live, slots)} AND ${sameValues(live, slots.slice(0, -1))}`),
  );
  const isLost = `s.rowid NOT IN (SELECT entry FROM ${found})`;
  if (!hasRows(connection, `SELECT 1 FROM ${rows} s WHERE ${isLost}`)) return found;

  if (now.key === 'hidden rowid') matchByContent(attempt, now, saved, live, found);
  // A key that is text was chosen by someone, and names its row whatever else has changed.
  const primary = primaryKeyOf(columnsOf(connection, now.table));
  const isNamed = primary.map((name) => {
    const at = shape.columns.indexOf(name);
    // The first comparison lets an index find the row, and the second is exact.
    const isEqual = `${live[at]} = +${slots[at]}`;
    return `typeof(${slots[at]}) IN ('text', 'blob') AND ${isEqual} AND ${isEqual} COLLATE BINARY`;
  });
  if (primary.length > 0)
    connection.exec(`INSERT INTO ${found} ${matching(isNamed.join(' AND '))} WHERE ${isLost}`);
  if (attempt.to === 'before') remarkOnLost(attempt, saved, primary, isLost);
  return found;
}

/**
 * Finds the lost rows by their values. Rows that are alike are paired in order, which VACUUM and a
 * dump keep, and only if there are as many as before.
 */
function matchByContent(
  { connection, workspace }: Attempt,
  now: Shape,
  { shape, rows }: Saved,
  [rowid, ...live]: string[],
  found: string,
): void {
  const slots = slotsAt('s', shape);
  const numbered = (select: string): string =>
    `SELECT *, row_number() OVER (PARTITION BY content ORDER BY id) AS nth,
      count(*) OVER (PARTITION BY content) AS alike FROM (${select})`;
  const all = `SELECT s.rowid AS entry, s.c0 AS id, ${slots.at(-1)} AS value,
    ${contentOf(slots.slice(1, -1))} AS content FROM ${rows} s`;
  const sought = workspace.save(
    numbered(`SELECT * FROM (${all}) WHERE content IN (
      SELECT content FROM (${all}) WHERE entry NOT IN (SELECT entry FROM ${found}))`),
  );
  const present = workspace.save(
    numbered(`SELECT * FROM (SELECT ${rowid} AS id, ${contentOf(live)} AS content
      FROM ${inMain(now.table)} t) WHERE content IN (SELECT content FROM ${sought})`),
  );
  connection.exec(`DELETE FROM ${found} WHERE entry IN (SELECT entry FROM ${sought});
    INSERT INTO ${found} SELECT p.id, s.value, s.entry
    FROM ${sought} s JOIN ${present} p USING (content, nth, alike)`);
}

function remarkOnLost(
  { connection, remarks }: Attempt,
  { shape, rows }: Saved,
  primary: string[],
  isLost: string,
): void {
  const lost = `FROM ${rows} s WHERE ${isLost}`;
  const count = connection.prepare(`SELECT count(*) ${lost}`).pluck().get() as number;
  if (count === 0) return;
  const column = shape.columns.at(-1) as string;
  const shown = [
    ...(primary.length > 0 ? primary : shape.columns.slice(1, -1).slice(0, 2)),
    column,
  ];
  const slots = shown.map((name) => `s.c${shape.columns.lastIndexOf(name)}`);
  const first = connection
    .prepare<[], Value[]>(`SELECT ${slots} ${lost} LIMIT ${MAX_NAMED_ROWS}`)
    .raw()
    .safeIntegers()
    .all();
  remarks.add(
    `${plural(count, 'row')} of ${showName(shape.table)} went or changed since, and got no old value of ${showName(column)}, as it could land on another row. Before: ${nameRows(shown, first, count)}.`,
  );
}
