import { ToolError } from '@toolyard/kit';
import type { Statement as Prepared } from 'better-sqlite3';
import type { Connection, Job } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { type Statement, splitScript } from '../sql/split.ts';
import { Capture, type ScriptFacts } from '../undo/capture/capture.ts';
import { markCommitted } from '../undo/step-files.ts';
import { hintOnDeferredKeys } from './key-checks.ts';

/**
 * One write on a connection of its own, recorded for undo if the job says where. Each statement
 * that may change something has to be announced first, with `expect` or `prepare`.
 */
export class Transaction implements Disposable {
  readonly connection: Connection;
  readonly #job: Job;
  readonly #capture: Capture | undefined;

  constructor(job: Job, facts: ScriptFacts = {}) {
    this.#job = job;
    this.connection = job.openWriter();
    try {
      if (facts.keysOff) this.connection.pragma('foreign_keys = OFF');
      this.connection.exec('BEGIN IMMEDIATE');
      this.#capture = job.keeping && new Capture(this.connection, job.keeping, facts);
    } catch (error) {
      this.connection.close();
      throw error;
    }
  }

  /** Call the result after the statement. It gives how many rows of total_changes() were for undo. */
  expect(statement: Statement, values?: unknown[]): () => number {
    return this.#capture?.expect(statement, values) ?? (() => 0);
  }

  /** Announces a statement other than ALTER, which may then run any number of times. */
  prepare(sql: string): Prepared {
    const prepared = this.connection.prepare(sql);
    this.expect(splitScript(sql)[0] as Statement);
    return prepared;
  }

  /** Call at a savepoint, and call the result after each rollback to it. */
  mark(): () => void {
    return this.#capture?.mark() ?? (() => {});
  }

  async commit(): Promise<void> {
    try {
      this.#capture?.finish();
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      throw new ToolError(`${error.message}\nNothing was changed.`, { hint: error.hint });
    }
    await this.#job.readyToCommit();
    try {
      this.connection.exec('COMMIT');
    } catch (error) {
      if (!isAboutStatement(error)) throw error;
      throw new ToolError(`${error.message} at the commit. Nothing was changed.`, {
        hint: /FOREIGN KEY/.test(error.message) ? hintOnDeferredKeys(this.connection) : undefined,
      });
    }
    if (this.#job.keeping) markCommitted(this.#job.keeping.folder);
  }

  /** Rolls back whatever was not committed. */
  [Symbol.dispose](): void {
    this.connection.close();
  }
}
