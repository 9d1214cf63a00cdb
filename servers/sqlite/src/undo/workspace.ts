import type { Connection } from '../engine/job.ts';
import type { Shape } from './change.ts';
import { keyOf, slotsAt } from './shape.ts';

/** A name that no table of the user's has, so that it can be used without its schema. */
export function uniqueName(): string {
  return `toolyard_${Math.random().toString(36).slice(2, 12)}`;
}

/** A temporary database beside the user's. It is part of the same transaction and savepoints. */
export class Workspace {
  readonly #connection: Connection;
  readonly #name = uniqueName();
  #tables = 0;
  #isAttached = false;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  get schema(): string {
    if (!this.#isAttached) this.#connection.exec(`ATTACH '' AS ${this.#name}`);
    this.#isAttached = true;
    return this.#name;
  }

  get bytes(): number {
    const read = (pragma: string): number =>
      this.#connection.pragma(`${this.schema}.${pragma}`, { simple: true }) as number;
    return read('page_count') * read('page_size');
  }

  /**
   * Copies a query's rows into a new table, and returns its name. Unlike an INSERT, this leaves
   * changes() and last_insert_rowid() as the user's last statement set them.
   */
  save(select: string, values: unknown[] = []): string {
    const name = `${this.#name}_${++this.#tables}`;
    this.#connection.prepare(`CREATE TABLE ${this.schema}.${name} AS ${select}`).run(...values);
    return name;
  }

  saveIfAny(select: string): string | undefined {
    return hasRows(this.#connection, select) ? this.save(select) : undefined;
  }

  /** As `save`, for rows that will be looked up by their key. */
  saveKeyed(shape: Shape, select: string): string {
    const name = this.save(select);
    const key = keyOf(shape, slotsAt('', shape));
    this.#connection.exec(`CREATE INDEX ${this.schema}.${name}_key ON ${name} (${key})`);
    return name;
  }

  /** The bytes of a database file, with what is not committed yet. */
  serialize(): Buffer {
    return this.#connection.serialize({ attached: this.schema });
  }
}

export function hasRows(connection: Connection, select: string): boolean {
  return connection.prepare(`SELECT EXISTS (${select})`).pluck().get() === 1;
}
