import { ToolError } from '@toolyard/kit';
import { plainRow, spell, spellWithin, type Value } from '../sql/values.ts';
import type { Query } from './prepare.ts';

export const CUT_VALUES = 'A value marked $cut is only its start; read the rest with substr().';

function lengthOf(value: Value | undefined): number {
  return typeof value === 'string' || value instanceof Uint8Array ? value.length : 0;
}

/** No number is longer in JSON, with its comma; and no character is, as an escape. */
const MOST_FOR_NUMBER = 26;
const MOST_FOR_CHARACTER = 6;

function mostFor(row: Value[]): number {
  let most = 2;
  for (const value of row)
    most += typeof value === 'string' ? 3 + value.length * MOST_FOR_CHARACTER : MOST_FOR_NUMBER;
  return most;
}

/** Spells rows as JSON until they fill their room. */
export class RowWriter {
  count = 0;
  hasCutValues = false;
  readonly #query: Query;
  readonly #spelled: string[] = [];
  #room: number;
  /** Rows that are sure to fit wait here, since one native call spells many far faster. */
  #waiting: unknown[][] = [];
  #mostWaiting = 0;

  constructor(query: Query, room: number) {
    this.#query = query;
    this.#room = room - this.fields.length;
  }

  /** `"columns":[…],"rows":[…]`, to go inside an object. */
  get fields(): string {
    // Asked afresh: SQLite prepares a query again if the schema changes before its first row.
    const names = this.#query.columns().map(({ name }) => name);
    this.#spellWaiting();
    return `"columns":${JSON.stringify(names)},"rows":[${this.#spelled.join(',')}]`;
  }

  /** Returns false if the row does not fit. The first row is made to, by cutting its long values. */
  add(row: Value[]): boolean {
    const plain = plainRow(row);
    const most = plain ? mostFor(row) : Infinity;
    if (this.#mostWaiting + most > this.#room) this.#spellWaiting();
    if (plain && most <= this.#room) {
      this.#waiting.push(plain);
      this.#mostWaiting += most;
    } else {
      let text = this.#spellWhole(row);
      if (text === undefined) {
        if (this.count > 0) return false;
        text = this.#spellCut(row);
        if (text.length > this.#room) return false;
        this.hasCutValues = true;
      }
      this.#keep(text);
    }
    this.count++;
    return true;
  }

  #spellWaiting(): void {
    if (this.#waiting.length === 0) return;
    this.#keep(JSON.stringify(this.#waiting).slice(1, -1));
    this.#waiting = [];
    this.#mostWaiting = 0;
  }

  #keep(text: string): void {
    this.#spelled.push(text);
    this.#room -= text.length + 1;
  }

  #spellWhole(row: Value[]): string | undefined {
    // A huge value is not spelled only to find that it is too long.
    for (const value of row) if (lengthOf(value) > this.#room) return undefined;
    const text = `[${row.map(spell).join(',')}]`;
    return text.length <= this.#room ? text : undefined;
  }

  /** Short values go first, and leave what they do not need to the long ones. */
  #spellCut(row: Value[]): string {
    const spelled: string[] = [];
    let room = this.#room - row.length - 2;
    let left = row.length;
    for (const at of [...row.keys()].sort((a, b) => lengthOf(row[a]) - lengthOf(row[b]))) {
      const text = spellWithin(row[at] as Value, Math.floor(room / left--));
      spelled[at] = text;
      room -= text.length;
    }
    return `[${spelled.join(',')}]`;
  }
}

export function tooWide(): ToolError {
  return new ToolError('Not even one row fits in the output limit.', {
    hint: 'Select fewer columns.',
  });
}
