import type { Statement as Prepared } from 'better-sqlite3';
import { rereadSchema } from '../../engine/connections.ts';
import type { Connection, Keeping } from '../../engine/job.ts';
import { isAboutStatement } from '../../engine/sqlite-errors.ts';
import { fold } from '../../sql/names.ts';
import type { Statement } from '../../sql/split.ts';
import { droppedIndexOf } from '../../sql/targets.ts';
import {
  type Header,
  type KnownOrphans,
  type Phase,
  type SchemaObject,
  tablesWrittenIn,
} from '../change.ts';
import { Digester } from '../digest.ts';
import { followersOf, hashOfObject, headerOf, objectsOf, settingOf } from '../objects.ts';
import { CannotKeep, inMain } from '../shape.ts';
import { uniqueName, Workspace } from '../workspace.ts';
import { watchAlter } from './alter.ts';
import { OpenBatch } from './batch.ts';
import { keepingChangeCount } from './change-count.ts';
import { assertRestorable } from './choose-watch.ts';
import { type Effect, effectsOf, outlineOf, READS_TOTAL_CHANGES } from './effects.ts';
import { allOrphansOf, knownOrphansOf } from './known-orphans.ts';
import { parentsOf } from './parents.ts';
import { selectionOf } from './selection.ts';
import { Store } from './store.ts';
import { rowidsBeforeVacuum } from './vacuum.ts';
import type { Bench } from './watch.ts';

export interface ScriptFacts {
  /** All the SQL that will run. */
  text?: string | undefined;
  keysOff?: boolean | undefined;
  endsInVacuum?: boolean | undefined;
  /** The tables that it drops, in lower case. */
  goingToo?: Set<string> | undefined;
}

const ROW_VERBS = ['INSERT', 'REPLACE', 'UPDATE', 'DELETE', 'WITH'];
const SCHEMA_VERBS = ['CREATE', 'DROP', 'ANALYZE'];
/** A long script's statements are better served by triggers, which they share. */
const MAX_SELECTIONS = 8;
const WRITES_SCHEMA_TABLE = /^INSERT INTO sqlite_(schema|master)\b/;

/** Records what the statements of one open transaction change, without changing what they do. */
export class Capture {
  readonly #bench: Bench;
  readonly #facts: ScriptFacts;
  readonly #header: Header;
  readonly #readsTotal: boolean;
  /** The outlines of statements that the watches are ready for, and the logs that each may fill. */
  readonly #ready = new Map<string, Prepared<[], number>[]>();
  readonly #knownSql = new Set<string>();
  #phases: Phase[] = [];
  #orphans: KnownOrphans[] = [];
  #batch: OpenBatch;
  #selections = 0;

  constructor(connection: Connection, keeping: Keeping, facts: ScriptFacts) {
    const [store, scratch] = [new Store(connection, keeping), new Workspace(connection)];
    this.#bench = { connection, store, scratch, prefix: uniqueName() };
    this.#facts = facts;
    this.#header = headerOf(connection);
    this.#readsTotal = READS_TOTAL_CHANGES.test(facts.text ?? '');
    this.#batch = new OpenBatch(this.#bench);
    if (facts.keysOff) this.#orphans = refusingOnError(() => allOrphansOf(this.#bench));
  }

  /**
   * Call before a statement runs, once or many times over, and call the result afterwards. That
   * gives the number of rows that SQLite counted as changed for the capture's own sake. Pass the
   * values of its parameters only if it runs exactly once.
   */
  expect(statement: Statement, values?: unknown[]): () => number {
    if (statement.verb === 'ALTER') return refusingOnError(() => this.#expectAlter(statement));
    const logs = refusingOnError(() => this.#expect(statement, values));
    const logged = (): number => logs.reduce((sum, log) => sum + (log.get() ?? 0), 0);
    const start = logged();
    return () => {
      const rows = logged() - start;
      if (rows > 1) this.#bench.store.assertFits();
      return rows;
    };
  }

  /** Call at a savepoint, and call the result after each rollback to it. */
  mark(): () => void {
    const [phases, orphans, batch] = [this.#phases, this.#orphans, this.#batch.clone()];
    return () => {
      [this.#phases, this.#orphans, this.#batch] = [phases, orphans, batch.clone()];
      this.#ready.clear();
      rereadSchema(this.#bench.connection);
    };
  }

  /** Writes the step's file, unless nothing changed. Call just before the commit. */
  finish(): void {
    const { connection, store } = this.#bench;
    // The user's SQL is done, and hashing rows makes SQLite read the schema again. See `rereadSchema`.
    connection.unsafeMode(true);
    refusingOnError(() => {
      const renumbering = this.#facts.endsInVacuum ? rowidsBeforeVacuum(this.#bench) : undefined;
      // Undo checks hashed rows first of all, so they must be where the write left them.
      this.#closeBatch(renumbering ? undefined : new Digester(connection));
      const phases = [...this.#phases, ...(renumbering ? [renumbering] : [])];
      const header = { before: this.#header, after: headerOf(connection) };
      if (phases.length === 0 && JSON.stringify(header.before) === JSON.stringify(header.after))
        return;
      store.writeOut({
        phases,
        header,
        orphans: [...this.#orphans, ...(this.#facts.keysOff ? allOrphansOf(this.#bench) : [])],
        knownObjects: [...this.#knownSql].map(hashOfObject),
        followers: followersOf(connection, tablesWrittenIn(phases)).map(({ sql }) =>
          hashOfObject(sql ?? ''),
        ),
        schemaVersion: settingOf(connection, 'schema_version'),
      });
    });
  }

  #expect(statement: Statement, values: unknown[] | undefined): Prepared<[], number>[] {
    const { connection, prefix } = this.#bench;
    const { verb, sql } = statement;
    if (ROW_VERBS.includes(verb) && !WRITES_SCHEMA_TABLE.test(sql)) {
      const outline = outlineOf(statement);
      const ready = this.#ready.get(outline);
      if (ready) return ready;
      const selection =
        values && this.#selections < MAX_SELECTIONS ? selectionOf(statement, values) : undefined;
      const logs = keepingChangeCount(this.#bench, { sql, readsTotal: this.#readsTotal }, () =>
        this.#watch(effectsOf(connection, statement, prefix, selection)),
      );
      // A copy of this statement's rows would miss those of the next with the same outline.
      if (selection) this.#selections++;
      else this.#ready.set(outline, logs);
      return logs;
    }
    const analyzes = verb === 'ANALYZE' || (verb !== 'CREATE' && /optimize/i.test(sql));
    if (verb !== 'SELECT') this.#ready.clear();
    if (analyzes || SCHEMA_VERBS.includes(verb) || WRITES_SCHEMA_TABLE.test(sql))
      this.#batch.expectSchemaChange();
    if (analyzes) this.#watch(objectsOf(connection, "name GLOB 'sqlite_stat*'").map(anyChangeTo));
    if (verb !== 'DROP') return [];
    const index = droppedIndexOf(statement);
    if (index !== undefined) assertRestorable(this.#bench, `REINDEX ${inMain(index)}`);
    // A table that a DROP cascades into, and that is dropped later, will be copied whole anyway.
    const widened = (effect: Effect): Effect =>
      effect.extent === 'some rows' && this.#facts.goingToo?.has(fold(effect.table.name))
        ? { ...effect, extent: 'all rows' }
        : effect;
    return this.#watch(effectsOf(connection, statement, prefix).map(widened));
  }

  #watch(effects: Effect[]): Prepared<[], number>[] {
    for (const effect of effects) {
      const forbidsTriggers = effect.forbidsTriggers || this.#readsTotal;
      if (this.#batch.expect({ ...effect, forbidsTriggers })) this.#ready.clear();
    }
    return effects
      .flatMap(({ table }) => this.#batch.logsOf(table.name))
      .map((log) =>
        this.#bench.connection.prepare<[], number>(`SELECT max(rowid) FROM ${log}`).pluck(),
      );
  }

  #expectAlter(statement: Statement): () => number {
    this.#closeBatch();
    const objects = objectsOf(this.#bench.connection);
    const finish = watchAlter(this.#bench, statement, objects);
    return () => {
      const alteration = refusingOnError(finish);
      if (alteration) this.#phases = [...this.#phases, alteration];
      this.#know([...objects, ...(alteration?.rewritten.map(({ after }) => after) ?? [])]);
      return 0;
    };
  }

  #closeBatch(digester?: Digester): void {
    const batch = this.#batch.close(digester);
    if (batch) {
      this.#phases = [...this.#phases, { ...batch, parents: parentsOf(this.#bench, batch) }];
      this.#know([...this.#batch.startingObjects, ...batch.objects.after]);
      if (!this.#facts.keysOff)
        this.#orphans = [...this.#orphans, ...knownOrphansOf(this.#bench, batch)];
    }
    this.#batch = new OpenBatch(this.#bench);
    this.#ready.clear();
  }

  #know(objects: SchemaObject[]): void {
    for (const { sql } of objects) if (sql) this.#knownSql.add(sql);
  }
}

function anyChangeTo(table: SchemaObject): Effect {
  return { table, extent: 'some rows', mayReplace: true, forbidsTriggers: true };
}

/** An error in the capture's own SQL must not pass for one in the user's. */
function refusingOnError<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isAboutStatement(error) ? new CannotKeep(error.message) : error;
  }
}
