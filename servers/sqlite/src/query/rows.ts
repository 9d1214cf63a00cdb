import { ToolError } from '@toolyard/kit';
import { spellRow, spellWithin, type Value } from '../sql/values.ts';
import type { Query } from './prepare.ts';

export const CUT_VALUES = 'A value marked $cut is only its start; read the rest with substr().';

function lengthOf(value: Value | undefined): number {
  return typeof value === 'string' || value instanceof Uint8Array ? value.length : 0;
}

/** Spells rows as JSON until they fill their room. */
export class RowWriter {
  count = 0;
  hasCutValues = false;
  readonly #query: Query;
  #rows = '';
  #room: number;

  constructor(query: Query, room: number) {
    this.#query = query;
    this.#room = room - this.fields.length;
  }

  /** `"columns":[…],"rows":[…]`, to go inside an object. */
  get fields(): string {
    // Asked afresh: SQLite prepares a query again if the schema changes before its first row.
    const names = this.#query.columns().map(({ name }) => name);
    return `"columns":${JSON.stringify(names)},"rows":[${this.#rows}]`;
  }

  /** Returns false if the row does not fit. The first row is made to, by cutting its long values. */
  add(row: Value[]): boolean {
    let text = this.#spellWhole(row);
    if (text === undefined) {
      if (this.count > 0) return false;
      text = this.#spellCut(row);
      if (text.length > this.#room) return false;
      this.hasCutValues = true;
    }
    this.#rows += this.count++ === 0 ? text : `,${text}`;
    this.#room -= text.length + 1;
    return true;
  }

  #spellWhole(row: Value[]): string | undefined {
    // A huge value is not spelled only to find that it is too long.
    for (const value of row) if (lengthOf(value) > this.#room) return undefined;
    const text = spellRow(row);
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
