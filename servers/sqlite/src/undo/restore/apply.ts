import { ChangedSince } from '@toolyard/history';
import { fold } from '../../sql/names.ts';
import {
  type Batch,
  HEADER_FIELDS,
  type SchemaObject,
  type Side,
  type TableChange,
} from '../change.ts';
import { headerOf } from '../objects.ts';
import { restoreAlteration } from './alter.ts';
import type { Attempt } from './attempt.ts';
import { Counters } from './counters.ts';
import { noteLaterFollowers } from './later-followers.ts';
import { addObjects, removeObjects } from './objects.ts';
import { remarkOnParents } from './parents.ts';
import { restoreRows } from './rows.ts';
import { loadSchema, loadWithoutTriggers } from './schema-table.ts';
import { restoreRowids } from './vacuum.ts';
import { VirtualTables } from './virtual.ts';

/** Throws `ChangedSince` with part of the work done, so the caller has to roll back. */
export function apply(attempt: Attempt): void {
  const { connection, change, keyChecks, to } = attempt;
  const updateFollowers = noteLaterFollowers(attempt);
  loadWithoutTriggers(connection);
  const counters = new Counters(connection);
  const restored: VirtualTables[] = [];
  for (const phase of inOrder(change.phases, to)) {
    if (phase.kind === 'batch') restored.push(restoreBatch(attempt, phase, counters));
    else if (phase.kind === 'vacuum') restoreRowids(attempt, phase);
    else {
      for (const [table, name] of restoreAlteration(attempt, phase)) {
        counters.rename(table, name);
        keyChecks.rename(table, name);
      }
    }
  }
  counters.write();
  restoreHeader(attempt);
  keyChecks.assertNoNewOrphan();
  loadSchema(connection);
  for (const virtualTables of restored) virtualTables.remarkOnOutdated();
  updateFollowers();
}

function restoreBatch(attempt: Attempt, batch: Batch, counters: Counters): VirtualTables {
  const { from, to } = attempt;
  const virtualTables = new VirtualTables(attempt, batch);
  const restore = (changes: TableChange[]): void => {
    for (const change of inOrder(changes, to)) {
      if (change.kind === 'rows') restoreRows(attempt, change);
      else virtualTables.restore(change);
    }
  };
  // A unique index that only one side has may not fit the other side's rows.
  const [going, goingIndexes] = apartFromIndexes(batch.objects[from]);
  const [coming, comingIndexes] = apartFromIndexes(batch.objects[to]);
  if (from === 'after') remarkOnParents(attempt, batch);
  removeObjects(attempt, goingIndexes, []);
  restore(batch.tables[from]);
  removeObjects(attempt, going, coming);
  addObjects(attempt, coming);
  restore(batch.tables[to]);
  addObjects(attempt, comingIndexes);
  virtualTables.rebuildStale();
  if (to === 'after') remarkOnParents(attempt, batch);

  if (attempt.isTrial) counters.assertNotAt(batch.counters[from], batch.counters[to]);
  counters.restore(batch.counters[from], batch.counters[to]);
  for (const { type, name } of going) if (type === 'table') counters.noteRemoved(name);
  return virtualTables;
}

/** Sets apart the indexes of tables that both sides have. */
function apartFromIndexes(objects: SchemaObject[]): [SchemaObject[], SchemaObject[]] {
  const tables = new Set(
    objects.filter(({ type }) => type === 'table').map(({ name }) => fold(name)),
  );
  const isApart = ({ type, table }: SchemaObject): boolean =>
    type === 'index' && !tables.has(fold(table));
  return [objects.filter((object) => !isApart(object)), objects.filter(isApart)];
}

function restoreHeader({ connection, change: { header }, from, to }: Attempt): void {
  const now = headerOf(connection);
  for (const field of HEADER_FIELDS.filter((name) => header.before[name] !== header.after[name])) {
    if (now[field] !== header[from][field])
      throw new ChangedSince(`the ${field} has changed since`);
    connection.pragma(`main.${field} = ${header[to][field]}`);
  }
}

function inOrder<T>(items: T[], to: Side): T[] {
  return to === 'after' ? items : items.toReversed();
}
