import { ChangedSince } from '@toolyard/history';
import type { Connection } from '../../engine/job.ts';
import { fold, showName } from '../../sql/names.ts';
import { tokensOf } from '../../sql/split.ts';
import type { SchemaObject } from '../change.ts';
import { isStatistics, SEQUENCES } from '../objects.ts';
import { columnsAt, inMain, shapeOf } from '../shape.ts';
import { hasRows, uniqueName } from '../workspace.ts';
import type { Attempt } from './attempt.ts';
import { Catalog, nameObject } from './catalog.ts';
import { isConstraintError } from './insert.ts';
import { refuseAny } from './refusals.ts';
import { editSchema, insertObject, rewriteObject } from './schema-table.ts';

const SEQUENCES_TABLE: SchemaObject = {
  position: 1,
  type: 'table',
  name: SEQUENCES,
  table: SEQUENCES,
  sql: `CREATE TABLE ${SEQUENCES}(name,seq)`,
  isStored: 1,
};

const wordsOf = ({ sql }: SchemaObject): string[] => [...tokensOf(sql ?? '')].map(fold);
const isSqlites = ({ name }: { name: string }): boolean => name === SEQUENCES || isStatistics(name);
const needsSequences = (object: SchemaObject): boolean =>
  object.type === 'table' &&
  /autoincrement/i.test(object.sql ?? '') &&
  wordsOf(object).includes('autoincrement');

/** Tables must be empty by now. `coming` are the objects that will take their place. */
export function removeObjects(
  attempt: Attempt,
  objects: SchemaObject[],
  coming: SchemaObject[],
): void {
  if (objects.length === 0) return;
  const { connection } = attempt;
  const catalog = new Catalog(attempt);
  const going = objects
    .filter((object) => !isSqlites(object))
    .map((object) => catalog.unchanged(object));
  const staying = catalog.objects.filter((object) => !going.includes(object));
  for (const object of objects.filter(isSqlites)) {
    const now = catalog.find(object);
    const isUsed = (): boolean =>
      object.name === SEQUENCES
        ? staying.some(needsSequences)
        : hasRows(connection, `SELECT 1 FROM ${inMain(object.name)}`);
    if (now && !isUsed()) going.push(now);
  }

  const owners = going
    .filter(({ type }) => type === 'table' || type === 'view')
    .map(({ name }) => name);
  const replaced = new Set(coming.map(({ name }) => fold(name)));
  const attached = staying.find(
    ({ table }) => !isSqlites({ name: table }) && owners.some((name) => fold(name) === fold(table)),
  );
  if (attached)
    throw new ChangedSince(`${nameObject(attached)} has been made since, and needs what would go`);
  catalog.assertUnneeded(
    going,
    owners.filter((name) => !replaced.has(fold(name))),
  );
  for (const { name } of going.filter(
    (one) => one.type === 'table' && one.isStored && !isSqlites(one),
  )) {
    const shape = shapeOf(connection, name);
    refuseAny(
      connection,
      shape,
      `SELECT ${columnsAt('t', shape)} FROM ${inMain(name)} t`,
      'has been inserted since',
    );
  }

  // Each b-tree is passed off as a plain table, whose DROP frees its pages.
  const standIns: string[] = [];
  editSchema(connection, () => {
    for (const object of going) {
      const name = uniqueName();
      if (!object.isStored)
        connection.prepare('DELETE FROM main.sqlite_schema WHERE rowid = ?').run(object.position);
      else
        rewriteObject(connection, object.position, {
          type: 'table',
          name,
          table: name,
          sql: standInFor(object, name),
        });
      if (object.isStored) standIns.push(name);
    }
  });
  for (const name of standIns) connection.exec(`DROP TABLE main.${name}`);
}

/** Tables come back empty, and indexes are filled. */
export function addObjects(attempt: Attempt, objects: SchemaObject[]): void {
  if (objects.length === 0) return;
  const { connection } = attempt;
  const catalog = new Catalog(attempt);
  const lacksSequences =
    objects.some(needsSequences) && objects.every(({ name }) => name !== SEQUENCES);
  const coming = [...objects, ...(lacksSequences ? [SEQUENCES_TABLE] : [])].filter(
    (object) => !(isSqlites(object) && catalog.find(object)),
  );
  for (const object of coming) catalog.assertFree(object);

  const rootPages = makeTrees(connection, coming);
  const positions = new Map<string, number>();
  const isTaken = connection.prepare('SELECT 1 FROM main.sqlite_schema WHERE rowid = ?');
  editSchema(connection, () => {
    connection
      .prepare(`DELETE FROM main.sqlite_schema WHERE rootpage IN (${[...rootPages.values()]})`)
      .run();
    for (const object of coming) {
      const isOwner = object.type === 'table' || object.type === 'view';
      const owner = isOwner
        ? 0
        : (positions.get(fold(object.table)) ??
          catalog.find({ type: 'table', name: object.table })?.position);
      if (owner === undefined)
        throw new ChangedSince(
          `the table ${showName(object.table)} has been dropped or renamed since`,
        );
      // SQLite reads the rows in order, and needs a table before what belongs to it.
      const fits = object.position > owner && !isTaken.get(object.position);
      const position = insertObject(
        connection,
        object,
        fits ? object.position : null,
        rootPages.get(object) ?? 0,
      );
      if (isOwner) positions.set(fold(object.name), position);
    }
  });
  for (const index of coming.filter(
    ({ type, table }) => type === 'index' && !positions.has(fold(table)),
  ))
    fillIndex(connection, index);
}

/** Makes an empty b-tree for each object that needs one, and gives its root page. */
function makeTrees(connection: Connection, objects: SchemaObject[]): Map<SchemaObject, number> {
  const lastRoot = connection
    .prepare<[], number>('SELECT rootpage FROM main.sqlite_schema ORDER BY rowid DESC')
    .pluck();
  const rootPages = new Map<SchemaObject, number>();
  for (const object of objects.filter(({ isStored }) => isStored)) {
    connection.exec(standInFor(object, uniqueName()));
    rootPages.set(object, lastRoot.get() as number);
  }
  return rootPages;
}

/** An index has the same kind of b-tree as a table without rowids. */
function standInFor(object: SchemaObject, name: string): string {
  const words = wordsOf(object);
  const hasRowid =
    object.type === 'table' && !words.slice(words.lastIndexOf(')')).includes('without');
  return `CREATE TABLE ${name} ${hasRowid ? '(x)' : '(x PRIMARY KEY) WITHOUT ROWID'}`;
}

function fillIndex(connection: Connection, index: SchemaObject): void {
  try {
    connection.exec(`REINDEX ${inMain(index.name)}`);
  } catch (error) {
    if (!isConstraintError(error)) throw error;
    throw new ChangedSince(
      `later rows of ${showName(index.table)} would break ${nameObject(index)} (${error.message})`,
    );
  }
}
