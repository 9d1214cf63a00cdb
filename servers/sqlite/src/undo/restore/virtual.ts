// A virtual table's shadow tables can be put back as they were only if nothing has written it since.
// Otherwise its rows are put back, and its index is left to its module.
import { ChangedSince } from '@toolyard/history';
import { showName } from '../../sql/names.ts';
import type { Batch, VirtualChange } from '../change.ts';
import { inMain, sqlOf } from '../shape.ts';
import { flushVirtualTables, moduleOf, printOf } from '../virtual-tables.ts';
import type { Attempt } from './attempt.ts';
import { fitsText, rebuild } from './full-text.ts';
import { assertDefinedAs, restoreRows } from './rows.ts';
import { restoreEntries } from './rtree.ts';

/** The shadow tables of a full-text table that are not made from others. */
const PRIMARY = ['content', 'config'];

/** Restores the virtual tables of one batch. */
export class VirtualTables {
  readonly #attempt: Attempt;
  /** Full-text tables whose index can be made again from their text, with nothing lost. */
  readonly #rebuildable = new Set<string>();
  readonly #stale = new Set<string>();
  readonly #broughtBack: VirtualChange[] = [];

  /** Call before any row is restored, while an index still fits the table that it is made from. */
  constructor(attempt: Attempt, { tables }: Batch) {
    this.#attempt = attempt;
    const changes = [...tables.before, ...tables.after];
    const changesText = changes.some(({ kind }) => kind === 'rows');
    for (const change of attempt.mayReindex ? changes : []) {
      if (change.kind === 'rows' || sqlOf(attempt.connection, change.name) !== change.sql) continue;
      const { family, text } = moduleOf(change);
      const isGoing = change.prints[attempt.to] === undefined;
      const followsText =
        text === 'external' && (changesText || isGoing) && fitsText(attempt.connection, change);
      if (family.startsWith('fts') && (text === 'own' || followsText))
        this.#rebuildable.add(change.name);
    }
  }

  restore(change: VirtualChange): void {
    const attempt = this.#attempt;
    const { connection, from, to } = attempt;
    const { name, parts, prints } = change;
    const { family, shadows, text } = moduleOf(change);
    assertDefinedAs(attempt, name, change.sql);
    const isComing = prints[from] === undefined;
    const isGoing = prints[to] === undefined;
    const clear = (endings: string[]): void => {
      const tables = endings
        .map((ending) => `${name}_${ending}`)
        .filter((table) => sqlOf(connection, table));
      for (const table of tables) connection.exec(`DELETE FROM ${inMain(table)}`);
    };

    if (!isComing && attempt.mayReindex && family === 'rtree') {
      restoreEntries(attempt, change);
      if (isGoing) clear(shadows);
    } else if (!isComing && this.#rebuildable.has(name)) {
      for (const part of parts)
        if (PRIMARY.includes(part.shape.table.slice(name.length + 1))) restoreRows(attempt, part);
      if (isGoing) clear(shadows.filter((ending) => !PRIMARY.includes(ending)));
      this.#stale[isGoing ? 'delete' : 'add'](name);
    } else {
      const written = new ChangedSince(
        `the index of ${showName(name)} has been written since, and cannot be made again from its rows`,
      );
      if (!isComing && printOf(connection, change) !== prints[from]) throw written;
      for (const part of parts) restoreRows(attempt, part);
      if (isComing && text === 'external') this.#broughtBack.push(change);
      if (family === 'rtree' && !isComing && !isGoing && !this.#isSoundTree(name)) throw written;
    }
  }

  /** Call once all rows are restored. */
  rebuildStale(): void {
    for (const name of this.#stale) rebuild(this.#attempt.connection, name);
    flushVirtualTables(this.#attempt.connection);
  }

  /** Call at the very end. The table that an index is made from may have changed while it was gone. */
  remarkOnOutdated(): void {
    const { connection, remarks } = this.#attempt;
    for (const change of this.#broughtBack) {
      if (sqlOf(connection, change.name) !== change.sql || fitsText(connection, change)) continue;
      const name = showName(change.name);
      remarks.add(
        `${name} is back as it was, and does not match the table that it indexes. Run INSERT INTO ${name} (${name}) VALUES ('rebuild') before searching it.`,
      );
    }
  }

  #isSoundTree(name: string): boolean {
    return (
      this.#attempt.connection.prepare("SELECT rtreecheck('main', ?)").pluck().get(name) === 'ok'
    );
  }
}
