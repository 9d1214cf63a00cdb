import { writeFileSync } from 'node:fs';
import { errorCode, formatSize } from '@toolyard/host';
import type { Connection, Keeping } from '../../engine/job.ts';
import type { Change } from '../change.ts';
import { CannotKeep } from '../shape.ts';
import { CHANGE_TABLE, writeChangeFile } from '../step-files.ts';
import { Workspace } from '../workspace.ts';

/** SQLite cannot hand over a database of 2 GB in one piece. */
const MAX_SERIALIZED_BYTES = 2000 * 1024 * 1024;
const PAGE_SIZE = 4096;
const NO_PAGE_LIMIT = 0xfffffffe;

/** The workspace that becomes a step's file, and so has a limit of size. */
export class Store extends Workspace {
  readonly #connection: Connection;
  readonly #folder: string;
  readonly maxBytes: number;

  constructor(connection: Connection, { folder, maxBytes }: Keeping) {
    super(connection);
    this.#connection = connection;
    this.#folder = folder;
    this.maxBytes = Math.min(maxBytes, MAX_SERIALIZED_BYTES);
  }

  /** Stops at the limit, so that a huge table is refused before all of it is copied. */
  override save(select: string, values?: unknown[]): string {
    this.#limitPages(Math.floor(this.maxBytes / PAGE_SIZE));
    try {
      return super.save(select, values);
    } catch (error) {
      throw errorCode(error) === 'SQLITE_FULL'
        ? this.#tooLarge(', or than the temporary folder can hold')
        : error;
    } finally {
      // In the user's own statement, the same error has to mean that the disk is full.
      this.#limitPages(NO_PAGE_LIMIT);
    }
  }

  assertFits(): void {
    if (this.bytes > this.maxBytes) throw this.#tooLarge();
  }

  writeOut(change: Change): void {
    this.#connection
      .prepare(`CREATE TABLE ${this.schema}.${CHANGE_TABLE} AS SELECT ? AS json`)
      .run(JSON.stringify(change));
    this.assertFits();
    writeChangeFile(this.#folder, (path) => writeFileSync(path, this.serialize(), { mode: 0o600 }));
  }

  #limitPages(count: number): void {
    this.#connection.exec(`PRAGMA ${this.schema}.max_page_count = ${count}`);
  }

  #tooLarge(otherCause = ''): CannotKeep {
    const limit = formatSize(this.maxBytes);
    return new CannotKeep(`it needs more than the ${limit} that one step may take${otherCause}`);
  }
}
