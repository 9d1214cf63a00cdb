import { fold } from '../../sql/names.ts';
import type { Batch, Counter, RowChange, SchemaObject, Sides, TableChange } from '../change.ts';
import type { Digester } from '../digest.ts';
import { countersOf, objectsOf, SEQUENCES } from '../objects.ts';
import { inMain, shapeOf } from '../shape.ts';
import { flushVirtualTables, moduleOf, printOf } from '../virtual-tables.ts';
import { hasRows } from '../workspace.ts';
import { assertRestorable, shadowsOf, watchFor } from './choose-watch.ts';
import type { Effect } from './effects.ts';
import { type Bench, keepAdded, type Watch } from './watch.ts';

/** A run of statements with no ALTER among them, so that a name means one table until it is dropped. */
export class OpenBatch {
  readonly #bench: Bench;
  #watches = new Map<string, Watch>();
  #closed: TableChange[] = [];
  /** In lower case. */
  #dropped = new Set<string>();
  /** As they were at the start. They are read only once a statement may change them. */
  #objects: Map<string, SchemaObject> | undefined;
  #counters: Counter[] | undefined;

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  get startingObjects(): SchemaObject[] {
    return [...(this.#objects?.values() ?? [])];
  }

  /** For a savepoint. The database rolls back the logs and triggers by itself. */
  clone(): OpenBatch {
    const copy = new OpenBatch(this.#bench);
    copy.#watches = new Map(this.#watches);
    copy.#closed = [...this.#closed];
    copy.#dropped = new Set(this.#dropped);
    copy.#objects = this.#objects;
    copy.#counters = this.#counters;
    return copy;
  }

  expectSchemaChange(): void {
    const { connection } = this.#bench;
    this.#objects ??= new Map(objectsOf(connection).map((object) => [idOf(object), object]));
    this.#counters ??= countersOf(connection);
  }

  /** Gets ready for an effect, and says whether that ended an earlier watch. */
  expect(effect: Effect): boolean {
    const { connection } = this.#bench;
    const { table, extent } = effect;
    if (table.name === SEQUENCES) this.#counters ??= countersOf(connection);
    // A new table is kept whole at the end.
    if (table.name === SEQUENCES || this.#isNew(table)) return false;
    const earlier = this.#watches.get(table.name);
    if (earlier?.covers(effect)) return false;

    if (!table.isStored) {
      flushVirtualTables(connection);
      // FTS3 makes one of its shadow tables only when it first needs it.
      if (moduleOf(table).family === 'fts3') this.expectSchemaChange();
    }
    if (extent === 'dropped' && table.isStored)
      assertRestorable(this.#bench, `INSERT INTO ${inMain(table.name)} DEFAULT VALUES`);
    const reused = extent === 'dropped' ? earlier?.forDrop?.() : undefined;
    const change = reused ? undefined : earlier?.close();
    if (change) this.#closed.push(change);
    this.#watches.set(
      table.name,
      reused ?? watchFor(this.#bench, effect, (one) => this.#isNew(one)),
    );
    if (extent === 'dropped') {
      const shadows = table.isStored ? [] : shadowsOf(this.#bench, table);
      for (const { name } of [table, ...shadows]) this.#dropped.add(fold(name));
    }
    return earlier !== undefined;
  }

  logsOf(table: string): string[] {
    return this.#watches.get(table)?.logs ?? [];
  }

  /** Undefined if nothing changed. */
  close(digester?: Digester): Batch | undefined {
    const { connection } = this.#bench;
    flushVirtualTables(connection);
    const watched = [...this.#watches.values()].flatMap((watch) => watch.close(digester) ?? []);
    const objects = this.#objects
      ? differing(this.startingObjects, objectsOf(connection), (object) =>
          this.#dropped.has(fold(object.table)) ? undefined : JSON.stringify(object),
        )
      : { before: [], after: [] };
    const counters = differingCounters(
      this.#counters ?? [],
      this.#counters ? countersOf(connection) : [],
    );
    const tables = {
      before: [...this.#closed, ...watched],
      after: this.#fillings(objects.after, digester),
    };
    const isEmpty = [tables, objects, counters].every(
      ({ before, after }) => before.length + after.length === 0,
    );
    return isEmpty ? undefined : { kind: 'batch', tables, objects, counters };
  }

  #isNew(table: SchemaObject): boolean {
    return this.#dropped.has(fold(table.name)) || this.#objects?.has(idOf(table)) === false;
  }

  /** The rows of the tables that the batch made. */
  #fillings(made: SchemaObject[], digester: Digester | undefined): TableChange[] {
    const { connection } = this.#bench;
    const filling = (name: string, using?: Digester): RowChange[] => {
      if (!hasRows(connection, `SELECT 1 FROM ${inMain(name)}`)) return [];
      const shape = shapeOf(connection, name);
      return [{ kind: 'rows', shape, added: keepAdded(this.#bench, shape, using) }];
    };
    const tables = made.filter(({ type, name }) => type === 'table' && name !== SEQUENCES);
    const plain = new Set(tables.flatMap(({ name, isStored }) => (isStored ? name : [])));
    const virtual = tables
      .filter(({ isStored }) => !isStored)
      .map((table): TableChange => {
        const shadows = shadowsOf(this.#bench, table).filter(({ name }) => plain.delete(name));
        const parts = shadows.flatMap(({ name }) => filling(name));
        const after = shadows.length > 0 ? printOf(connection, table) : 'no index';
        return {
          kind: 'virtual',
          name: table.name,
          sql: table.sql ?? '',
          parts,
          prints: { after },
        };
      });
    return [...[...plain].flatMap((name) => filling(name, digester)), ...virtual];
  }
}

const idOf = ({ type, name }: SchemaObject): string => `${type} ${name}`;

/** The items that only one side has. One without an identity counts as such. */
function differing<T>(
  before: T[],
  after: T[],
  identify: (item: T) => string | undefined,
): Sides<T[]> {
  const only = (own: T[], other: T[]): T[] => {
    const identities = new Set(other.flatMap((item) => identify(item) ?? []));
    return own.filter((item) => !identities.has(identify(item) ?? ''));
  };
  return { before: only(before, after), after: only(after, before) };
}

/** A dump can leave several rows with one name. They are kept together. */
function differingCounters(before: Counter[], after: Counter[]): Sides<Counter[]> {
  const changed = differing(before, after, (counter) => JSON.stringify(counter));
  const names = new Set([...changed.before, ...changed.after].map(({ name }) => name));
  const isChanged = ({ name }: Counter): boolean => names.has(name);
  return { before: before.filter(isChanged), after: after.filter(isChanged) };
}
