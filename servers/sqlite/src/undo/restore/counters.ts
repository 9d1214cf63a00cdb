import { ChangedSince } from '@toolyard/history';
import type { Connection } from '../../engine/job.ts';
import { quoteText } from '../../sql/names.ts';
import type { Counter } from '../change.ts';
import { countersOf, SEQUENCES } from '../objects.ts';
import { sqlOf } from '../shape.ts';

/** AUTOINCREMENT's counters. Putting rows back moves them, so they are written at the end. */
export class Counters {
  readonly #connection: Connection;
  readonly #removedTables = new Set<string>();
  #wanted: Counter[];

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#wanted = countersOf(connection);
  }

  /** A counter that has moved on since is never lowered, or ids would be given out twice. */
  restore(going: Counter[], coming: Counter[]): void {
    for (const name of new Set([...going, ...coming].map((counter) => counter.name))) {
      const [now = [], from = [], to = []] = [this.#wanted, going, coming].map((all) =>
        all.filter((one) => one.name === name),
      );
      const highest = (counters: Counter[]): number =>
        Math.max(0, ...counters.map(({ value }) => Number(value)));
      if (valuesOf(now) !== valuesOf(from) && highest(now) >= highest(to)) continue;
      this.#wanted = [...this.#wanted.filter((counter) => counter.name !== name), ...to];
    }
  }

  /** For a change of nothing but counters, whether it took place. */
  assertNotAt(going: Counter[], coming: Counter[]): void {
    const names = new Set([...going, ...coming].map(({ name }) => name));
    const now = valuesOf(this.#wanted.filter(({ name }) => names.has(name)));
    if (now === valuesOf(coming) && now !== valuesOf(going))
      throw new ChangedSince(`${SEQUENCES} has changed since`);
  }

  rename(table: string, name: string): void {
    this.#wanted = this.#wanted.map((counter) =>
      counter.name === quoteText(table) ? { ...counter, name: quoteText(name) } : counter,
    );
  }

  noteRemoved(table: string): void {
    this.#removedTables.add(table);
  }

  write(): void {
    const connection = this.#connection;
    if (!sqlOf(connection, SEQUENCES)) return;
    const gone = new Set(
      [...this.#removedTables].filter((table) => !sqlOf(connection, table)).map(quoteText),
    );
    const wanted = this.#wanted
      .filter(({ name }) => !gone.has(name))
      .sort((a, b) => a.position - b.position);
    if (JSON.stringify(wanted) === JSON.stringify(countersOf(connection))) return;
    connection.exec(`DELETE FROM main.${SEQUENCES}`);
    let last = 0;
    for (const { position, name, value } of wanted) {
      last = Math.max(position, last + 1);
      connection.exec(
        `INSERT INTO main.${SEQUENCES} (rowid, name, seq) VALUES (${last}, ${name}, ${value})`,
      );
    }
  }
}

const valuesOf = (counters: Counter[]): string =>
  counters
    .map(({ name, value }) => `${name} ${value}`)
    .sort()
    .join();
