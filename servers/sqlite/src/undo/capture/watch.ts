import type { Connection } from '../../engine/job.ts';
import type { RowChange, Shape, TableChange } from '../change.ts';
import type { Digester } from '../digest.ts';
import { asSlots, columnsAt, inMain } from '../shape.ts';
import { hasRows, type Workspace } from '../workspace.ts';
import type { Effect } from './effects.ts';
import type { Store } from './store.ts';

/** Fewer new rows than this are copied, so that a conflict can name its row. */
const MANY_ROWS = 10_000;

export interface Bench {
  connection: Connection;
  /** Becomes the step's file. */
  store: Store;
  /** For copies that are needed only until the write ends. */
  scratch: Workspace;
  /** Starts the names of the triggers that watches add. */
  prefix: string;
}

/** Follows one table through a run of statements. */
export interface Watch<Change extends TableChange = TableChange> {
  /** Tables that its triggers insert into. SQLite counts those rows as changes. */
  logs: string[];
  /** Whether it will see all that a further statement does. */
  covers(effect: Effect): boolean;
  /** If it holds all the old rows already, a watch for the table's DROP that reuses them. */
  forDrop?(): Watch<Change>;
  /** With a digester, many new rows are hashed, and not copied. Undefined if nothing changed. */
  close(digester?: Digester): Change | undefined;
}

export function allRows(shape: Shape, more = ''): string {
  return `SELECT ${asSlots(columnsAt('t', shape))}${more} FROM ${inMain(shape.table)} t`;
}

/** Keeps all of a table's rows, or those past a rowid, as new ones. */
export function keepAdded(
  { connection, store }: Bench,
  shape: Shape,
  digester: Digester | undefined,
  lastOldRowid?: bigint,
): RowChange['added'] {
  const [key] = columnsAt('t', shape);
  const where = lastOldRowid === undefined ? '' : `WHERE ${key} > ${lastOldRowid}`;
  const select = `${allRows(shape)} ${where}`;
  const isMany = (): boolean => hasRows(connection, `${select} LIMIT 1 OFFSET ${MANY_ROWS}`);
  if (!digester || shape.key === 'primary key' || !isMany()) return store.saveIfAny(select);
  const first = connection.prepare(`${select} ORDER BY ${key}`).pluck().safeIntegers().get();
  return digester.digestFrom(shape, `${first}`);
}

export function unlessEmpty(change: RowChange): RowChange | undefined {
  return change.before || change.after || change.added ? change : undefined;
}
