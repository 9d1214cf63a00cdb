import type { Connection } from '../engine/job.ts';
import type { Digest, Shape } from './change.ts';
import { hashOf } from './hash.ts';
import { asSlots, columnsAt, inMain } from './shape.ts';
import { Workspace } from './workspace.ts';

const FIRST_RUN_ROWS = 64;
const RUN_BYTES = 4 * 1024 * 1024;
const MAX_GROWTH = 16;

export function rowsBetween(shape: Shape, firstRowid: string, lastRowid?: string): string {
  const columns = columnsAt('t', shape);
  const end = lastRowid === undefined ? '' : `AND ${columns[0]} <= ${lastRowid}`;
  return `SELECT ${asSlots(columns)} FROM ${inMain(shape.table)} t
    WHERE ${columns[0]} >= ${firstRowid} ${end} ORDER BY ${columns[0]}`;
}

/**
 * Hashes rows without bringing their values into JavaScript, which takes several times as long:
 * SQLite copies a run of them into an empty database, and its pages are hashed.
 */
export class Digester {
  readonly #connection: Connection;
  readonly #pages: Workspace;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#pages = new Workspace(connection);
  }

  /** The rows from a rowid to the table's end, in runs that fit in memory. */
  digestFrom(shape: Shape, firstRowid: string): Digest[] {
    const digests: Digest[] = [];
    let next = BigInt(firstRowid);
    for (let rows = FIRST_RUN_ROWS; ; ) {
      const { hash, bytes, last } = this.#hash(`${rowsBetween(shape, `${next}`)} LIMIT ${rows}`);
      if (last === null) return digests;
      digests.push({ firstRowid: `${next}`, lastRowid: `${last}`, hash });
      next = last + 1n;
      rows = Math.ceil(rows * Math.min(MAX_GROWTH, RUN_BYTES / bytes));
    }
  }

  matches(shape: Shape, { firstRowid, lastRowid, hash }: Digest): boolean {
    return this.#hash(rowsBetween(shape, firstRowid, lastRowid)).hash === hash;
  }

  #hash(select: string): { hash: string; bytes: number; last: bigint | null } {
    const connection = this.#connection;
    const pageSize = connection.pragma(`${this.#pages.schema}.page_size`, { simple: true });
    connection.exec('SAVEPOINT toolyard_digest');
    const copy = this.#pages.save(select);
    const lastRow = connection.prepare<[], bigint>(`SELECT c0 FROM ${copy} ORDER BY rowid DESC`);
    const last = lastRow.pluck().safeIntegers().get() ?? null;
    // The first page holds the copy's name, and the version of SQLite.
    const pages = this.#pages.serialize().subarray(pageSize as number);
    connection.exec('ROLLBACK TO toolyard_digest; RELEASE toolyard_digest');
    return { hash: hashOf(pages), bytes: pages.length, last };
  }
}
