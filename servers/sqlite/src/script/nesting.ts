import { ToolError } from '@toolyard/kit';
import { fold, quoteName, unquote } from '../sql/names.ts';
import type { Statement } from '../sql/split.ts';
import { flushVirtualTables } from '../undo/virtual-tables.ts';
import type { Transaction } from './transaction.ts';

export interface Tally {
  direct: number;
  indirect: number;
  replaced: number;
}

const OWN_TRANSACTION = 'toolyard transaction';

/** Plays a script's own transactions as savepoints, so that the whole can still be taken back. */
export class Nesting {
  /** The rows changed so far, and not rolled back. */
  tally: Tally = { direct: 0, indirect: 0, replaced: 0 };
  hasRolledBack = false;
  readonly #transaction: Transaction;
  readonly #open: { name: string; tally: Tally; rewind: () => void }[] = [];

  constructor(transaction: Transaction) {
    this.#transaction = transaction;
  }

  run({ verb, head }: Statement): void {
    const name = fold(unquote(head.at(-1)));
    if (verb === 'BEGIN' && this.#open.length > 0)
      throw new ToolError('A transaction is already open.');
    if (verb === 'BEGIN' || verb === 'SAVEPOINT')
      this.#begin(verb === 'BEGIN' ? OWN_TRANSACTION : name);
    else if (verb === 'RELEASE') this.#release(this.#find(name));
    else if (verb === 'ROLLBACK' && head.some((token) => fold(token) === 'to'))
      this.#rollBack(this.#find(name));
    else if (this.#open.length === 0) {
      throw new ToolError(`${verb} has no BEGIN before it.`, {
        hint: 'Each call is a transaction of its own. What an earlier call did is already committed.',
      });
    } else {
      if (verb === 'ROLLBACK') this.#rollBack(0);
      this.#release(0);
    }
  }

  /** Committing would betray a caller who means to roll back later, or a script that was cut short. */
  assertClosed(): void {
    if (this.#open.length === 0) return;
    throw new ToolError(
      'The script opens a transaction or savepoint, and does not end it. Nothing was changed.',
      {
        hint: 'Each call is a transaction of its own. Send the whole script at once; dry_run tries it out.',
      },
    );
  }

  #find(name: string): number {
    const depth = this.#open.findLastIndex((open) => open.name === name);
    if (depth === -1) throw new ToolError(`no such savepoint: ${name}`);
    return depth;
  }

  #begin(name: string): void {
    this.#exec('SAVEPOINT', this.#open.length);
    this.#open.push({ name, tally: { ...this.tally }, rewind: this.#transaction.mark() });
  }

  #release(depth: number): void {
    this.#exec('RELEASE', depth);
    this.#open.length = depth;
  }

  #rollBack(depth: number): void {
    // A full-text table made since the savepoint would keep its unwritten terms, and fail later.
    flushVirtualTables(this.#transaction.connection);
    this.#exec('ROLLBACK TO', depth);
    this.#open.length = depth + 1;
    this.tally = { ...(this.#open[depth]?.tally as Tally) };
    this.#open[depth]?.rewind();
    this.hasRolledBack = true;
  }

  #exec(command: string, depth: number): void {
    this.#transaction.connection.exec(`${command} ${quoteName(`level ${depth}`)}`);
  }
}
