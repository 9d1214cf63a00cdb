// Watches that log rows with TEMP triggers. Their cost follows the size of the change.
import { fold, quoteName } from '../../sql/names.ts';
import type { RowChange, Shape } from '../change.ts';
import {
  asSlots,
  columnsAt,
  inMain,
  joinBalanced,
  ROWID_NAMES,
  sameKey,
  slotsAt,
} from '../shape.ts';
import { hasRows, uniqueName } from '../workspace.ts';
import type { Effect } from './effects.ts';
import { otherColumnsOf } from './other-columns.ts';
import { copySelected, type Selection } from './selection.ts';
import { uniqueKeysOf } from './unique-keys.ts';
import { allRows, type Bench, keepAdded, unlessEmpty, type Watch } from './watch.ts';

/** Up to this many updated rows are kept whole, so that their diff shows all columns. */
const FEW_ROWS = 1000;
const FEW_BYTES = 1024 * 1024;

/**
 * Logs each row before anything touches it, and each key that a new row takes. The first entry for
 * a key is then what it held at the start, and an entry too many does no harm. Rows past the last
 * rowid need no entry. The log has no constraint, since a statement's OR clause would override it.
 */
export function watchRows(bench: Bench, shape: Shape, collisions?: string[]): Watch<RowChange> {
  const { connection, store } = bench;
  const table = inMain(shape.table);
  const keyLength = shape.collations.length;
  const names = shape.columns.map(quoteName);
  const lastRowid =
    shape.key === 'primary key'
      ? undefined
      : (connection
          .prepare(`SELECT max(${names[0]}) FROM ${table}`)
          .pluck()
          .safeIntegers()
          .get() as bigint);
  const isOld = ([key]: string[]): string =>
    lastRowid === undefined ? 'true' : `${key} <= ${lastRowid}`;
  const log = store.save(`${allRows(shape, ', 1 AS present')} LIMIT 0`);

  const [old, fresh] = [columnsAt('old', shape), columnsAt('new', shape)];
  const logOld = `WHEN ${isOld(old)} BEGIN INSERT INTO ${log} VALUES (${old}, 1); END`;
  const logVacant = `INSERT INTO ${log} (${slotsAt('', shape).slice(0, keyLength)}) VALUES (${fresh.slice(0, keyLength)});`;
  const logFound = (where: string): string =>
    `INSERT INTO ${log} SELECT ${names}, 1 FROM ${table} WHERE ${where} AND ${isOld(names)};`;
  const logCollisions = collisions && `BEGIN ${collisions.map(logFound).join(' ')} END`;
  const keyNames = [...names.slice(0, keyLength), ...(lastRowid === undefined ? [] : ROWID_NAMES)];
  const dropTriggers = addTriggers(bench, [
    `BEFORE DELETE ON ${table} ${logOld}`,
    `BEFORE UPDATE ON ${table} ${logOld}`,
    `AFTER INSERT ON ${table} WHEN ${isOld(fresh)} BEGIN ${logVacant} END`,
    // Before, since a cascade can reach the moved row ahead of any AFTER trigger.
    `BEFORE UPDATE OF ${keyNames} ON ${table} BEGIN ${logFound(sameKey(shape, names, fresh))} ${logVacant} END`,
    `AFTER UPDATE OF ${keyNames} ON ${table} BEGIN ${logVacant} END`,
    ...(logCollisions
      ? ['INSERT', 'UPDATE'].map((event) => `BEFORE ${event} ON ${table} ${logCollisions}`)
      : []),
  ]);

  const seesCollisions = (): boolean =>
    collisions !== undefined && `${uniqueKeysOf(connection, shape).collisions}` === `${collisions}`;
  return {
    logs: [log],
    covers: ({ extent, mayReplace, forbidsTriggers }) =>
      extent !== 'dropped' && !forbidsTriggers && (!mayReplace || seesCollisions()),
    close(digester) {
      dropTriggers();
      const before = hasRows(connection, `SELECT 1 FROM ${log}`) ? log : undefined;
      const live = columnsAt('t', shape);
      const after =
        before &&
        store.save(`SELECT ${asSlots(live)} FROM ${log} s CROSS JOIN ${table} t
        ON ${sameKey(shape, live, slotsAt('s', shape))} AND ${isOld(live)}`);
      const added =
        lastRowid === undefined ? undefined : keepAdded(bench, shape, digester, lastRowid);
      return unlessEmpty({ kind: 'rows', shape, before, after, added });
    },
  };
}

/** For a plain UPDATE that changes no key: logs only the columns that it sets. */
export function watchColumns(
  bench: Bench,
  whole: Shape,
  setColumns: string[],
  selection: Selection | undefined,
): Watch<RowChange> {
  const { connection, store } = bench;
  const table = inMain(whole.table);
  const isLogged = (name: string, at: number): boolean =>
    at < whole.collations.length || setColumns.includes(fold(name));
  const shape = { ...whole, columns: whole.columns.filter(isLogged) };
  const copy = selection && copySelected(bench, shape, selection);
  const log = copy ?? store.save(`${allRows(shape, ', 1 AS present')} LIMIT 0`);
  const logOld = `AFTER UPDATE ON ${table} BEGIN INSERT INTO ${log} VALUES (${columnsAt('old', shape)}, 1); END`;
  const dropTriggers = copy ? undefined : addTriggers(bench, [logOld]);
  return {
    logs: copy ? [] : [log],
    covers: () => false,
    close() {
      dropTriggers?.();
      if (!hasRows(connection, `SELECT 1 FROM ${log}`)) return undefined;
      const slots = slotsAt('s', shape);
      const from = `FROM ${log} s CROSS JOIN ${table} t ON ${sameKey(shape, columnsAt('t', shape), slots)}`;
      const sizes = columnsAt('t', whole).map((value) => `ifnull(octet_length(${value}), 0)`);
      const isFew =
        !hasRows(connection, `SELECT 1 FROM ${log} WHERE rowid > ${FEW_ROWS}`) &&
        hasRows(
          connection,
          `SELECT count(*) ${from} HAVING total(${joinBalanced(sizes, ' + ')}) <= ${FEW_BYTES}`,
        );
      const kept = isFew ? whole : shape;
      const live = columnsAt('t', kept);
      const others = otherColumnsOf(bench, whole, kept, log);
      const copied = others && !others.fingerprints ? columnsAt('t', others) : [];
      const after = store.save(`SELECT ${asSlots([...live, ...copied])} ${from}`);
      const old = kept.columns.map(
        (name, at) => slots[shape.columns.indexOf(name)] ?? (live[at] as string),
      );
      const before = isFew
        ? store.save(`SELECT ${asSlots(old)}, s.present ${from} ORDER BY s.rowid`)
        : log;
      return { kind: 'rows', shape: kept, isInPlace: !isFew, others, before, after };
    },
  };
}

/** Whether `watchColumns` can follow a statement, and undo can put its values back row by row. */
export function staysInPlace(
  { connection }: Bench,
  shape: Shape,
  effect: Effect,
): string[] | undefined {
  if (!effect.setColumns || effect.mayReplace || shape.key === 'hidden rowid') return undefined;
  const { columns, isPlain } = uniqueKeysOf(connection, shape);
  const keys = [...columns, ...ROWID_NAMES, fold(shape.columns[0] ?? '')];
  return isPlain && !effect.setColumns.some((name) => keys.includes(name))
    ? effect.setColumns
    : undefined;
}

function addTriggers({ connection, prefix }: Bench, definitions: string[]): () => void {
  const names = definitions.map(() => `${prefix}_${uniqueName()}`);
  // The connection's defensive mode would refuse a trigger on an R-tree's shadow table.
  connection.unsafeMode(true);
  connection.exec(
    definitions.map((sql, at) => `CREATE TEMP TRIGGER ${names[at]} ${sql};`).join(''),
  );
  connection.unsafeMode(false);
  return () => connection.exec(names.map((name) => `DROP TRIGGER temp.${name};`).join(''));
}
