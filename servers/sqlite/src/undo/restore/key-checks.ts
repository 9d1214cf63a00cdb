import { ChangedSince } from '@toolyard/history';
import type { Connection } from '../../engine/job.ts';
import { columnsOf, type ForeignKey, keysFrom, keysTo } from '../../schema/tables.ts';
import { fold, showName } from '../../sql/names.ts';
import type { Value } from '../../sql/values.ts';
import type { KnownOrphans, Shape } from '../change.ts';
import { lacksParent } from '../orphans.ts';
import { columnsAt, inMain, sameKey, shapeOf, slotsAt, sqlOf } from '../shape.ts';
import { hasRows, type Workspace } from '../workspace.ts';
import { nameRow } from './refusals.ts';

/** Values of a foreign key that may have lost their parent, or come back without one. */
interface Suspect {
  table: string;
  columns: string[];
  values: string;
  /** Each name that its table has had. */
  names: string[];
}

/** Undo runs with foreign keys off, so that nothing cascades. This checks those that it touches. */
export class KeyChecks {
  readonly #connection: Connection;
  readonly #workspace: Workspace;
  readonly #known: KnownOrphans[];
  readonly #suspects: Suspect[] = [];

  constructor(connection: Connection, workspace: Workspace, known: KnownOrphans[]) {
    this.#connection = connection;
    this.#workspace = workspace;
    this.#known = known;
  }

  /** Call while the rows that are to go are in the table, and call the result once the others are. */
  noteGoing(shape: Shape, going: string): (coming: string) => void {
    const valuesIn = (rows: string, columns: string[]): string =>
      `SELECT ${columnsAt('t', { columns }).map((value, at) => `${value} AS c${at}`)} FROM ${rows} s
       CROSS JOIN ${inMain(shape.table)} t ON ${sameKey(shape, columnsAt('t', shape), slotsAt('s', shape))}`;
    const own = columnsOf(this.#connection, shape.table).map(({ name }) => fold(name));
    const isSound = ({ columns, parent_columns }: ForeignKey): boolean =>
      columns.length === parent_columns.length &&
      parent_columns.every((name) => own.includes(fold(name)));

    const losesRows = hasRows(this.#connection, `SELECT 1 FROM ${going}`);
    for (const key of losesRows ? keysTo(this.#connection, shape.table).filter(isSound) : [])
      this.#suspect(key, valuesIn(going, key.parent_columns));
    const outgoing = shape.foreignKeys.map((key) => ({
      key,
      old: this.#workspace.save(valuesIn(going, key.columns)),
    }));
    return (coming) => {
      for (const { key, old } of outgoing) {
        this.#suspect(key, `${valuesIn(coming, key.columns)} EXCEPT SELECT * FROM ${old}`);
        this.#connection.exec(`DROP TABLE ${old}`);
      }
    };
  }

  rename(table: string, name: string): void {
    for (const suspect of this.#suspects.filter((one) => one.table === table)) {
      suspect.table = name;
      suspect.names.push(name);
    }
  }

  /** Call at the end, since a parent may come back after its children. */
  assertNoNewOrphan(): void {
    for (const suspect of this.#suspects) {
      const keys = keysFrom(this.#connection, suspect.table);
      for (const key of keys.filter(({ columns }) => `${columns}` === `${suspect.columns}`))
        this.#check(key, suspect);
    }
  }

  #suspect({ table, columns }: ForeignKey, select: string): void {
    const isSet = slotsAt('', { columns }).map((slot) => `${slot} NOTNULL`);
    const values = this.#workspace.saveIfAny(
      `SELECT * FROM (${select}) WHERE ${isSet.join(' AND ')}`,
    );
    if (values) this.#suspects.push({ table, columns, values, names: [table] });
  }

  #check(key: ForeignKey, { values, names }: Suspect): void {
    const connection = this.#connection;
    const parentless = `SELECT * FROM ${values} v WHERE ${lacksParent(connection, key, slotsAt('v', key))}`;
    if (!hasRows(connection, parentless)) return;

    const shape = shapeOf(connection, key.table);
    const own = columnsAt('c', key);
    // The parent's collation decides what matches. This one finds at least those rows.
    const ignoresCase = /\bnocase\b/i.test(sqlOf(connection, key.parent) ?? '');
    const compared = own.map((value) => (ignoresCase ? `${value} COLLATE NOCASE` : value));
    const known = this.#known.filter(
      (one) => names.includes(one.table) && `${one.columns}` === `${key.columns}`,
    );
    const exceptions = known.map((one) => `AND (${own}) NOT IN (SELECT * FROM ${one.values})`);
    const row = connection
      .prepare<[], Value[]>(`SELECT ${columnsAt('c', shape)} FROM ${inMain(key.table)} c
        WHERE (${compared}) IN (${parentless}) AND ${lacksParent(connection, key, own)} ${exceptions.join(' ')}`)
      .raw()
      .safeIntegers()
      .get();
    if (row)
      throw new ChangedSince(
        `${nameRow(shape, row)} would be left without its parent in ${showName(key.parent)}`,
      );
  }
}
