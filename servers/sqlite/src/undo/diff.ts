import { clip, plural } from '@toolyard/kit';
import Database from 'better-sqlite3';
import type { Connection } from '../engine/job.ts';
import { showName } from '../sql/names.ts';
import { spellWithin, type Value } from '../sql/values.ts';
import {
  type Change,
  HEADER_FIELDS,
  opposite,
  type Phase,
  type RowChange,
  type SchemaObject,
  type Shape,
  type Side,
  type Sides,
  type TableChange,
} from './change.ts';
import { netRows } from './net-rows.ts';
import { readChangeAt } from './read-change.ts';
import { keyOf, slotsAt } from './shape.ts';
import { changeFileIn, sizeOfChangeIn } from './step-files.ts';
import { Workspace } from './workspace.ts';

const MAX_LENGTH = 20_000;
const MAX_LINE = 1000;
const MAX_VALUE = 120;
const MAX_ROWS = 20;

/** The schema and rows that a step took away and brought, on its way to a side of its change. */
export function diffOfWrite(folder: string, to: Side): string {
  if (sizeOfChangeIn(folder) === 0) return 'No copy of this change was kept.';
  const connection = new Database(changeFileIn(folder), { fileMustExist: true });
  try {
    let text = '';
    for (const line of new Diff(connection, to).lines(readChangeAt(changeFileIn(folder)))) {
      if (text.length > MAX_LENGTH) return `${text}… and more`;
      text += `${line.length > MAX_LINE ? `${clip(line, MAX_LINE)}…` : line}\n`;
    }
    return text.trimEnd() || 'No value changed.';
  } finally {
    connection.close();
  }
}

class Diff {
  readonly #connection: Connection;
  readonly #workspace: Workspace;
  readonly #to: Side;

  constructor(connection: Connection, to: Side) {
    this.#connection = connection;
    this.#workspace = new Workspace(connection);
    this.#to = to;
  }

  *lines({ phases, header }: Change): Generator<string> {
    for (const phase of this.#to === 'after' ? phases : phases.toReversed())
      yield* this.#phase(phase);
    for (const field of HEADER_FIELDS.filter((name) => header.before[name] !== header.after[name]))
      yield* this.#sides().map(
        (side) => `${this.#sign(side)} PRAGMA ${field} = ${header[side][field]}`,
      );
  }

  *#phase(phase: Phase): Generator<string> {
    if (phase.kind === 'vacuum') {
      yield* phase.tables.map(({ shape }) => `The rowids of ${showName(shape.table)} changed.`);
    } else if (phase.kind === 'alter') {
      for (const { before, after } of phase.rewritten)
        yield* this.#objects({ before: [before], after: [after] });
      const saved = phase.column?.saved;
      if (saved) yield* this.#rows(saved.shape, { before: saved.rows });
    } else {
      yield* this.#objects(phase.objects);
      for (const change of [...phase.tables.before, ...phase.tables.after])
        yield* this.#table(change);
      for (const side of this.#sides())
        yield* phase.counters[side].map(
          ({ name, value }) => `${this.#sign(side)} sequence of ${name}: ${value}`,
        );
    }
  }

  *#objects(objects: Sides<SchemaObject[]>): Generator<string> {
    for (const side of this.#sides())
      for (const { sql } of objects[side])
        yield* sql?.split('\n').map((line) => `${this.#sign(side)} ${line}`) ?? [];
  }

  *#table(change: TableChange): Generator<string> {
    if (change.kind === 'rows') return yield* this.#rowChange(change);
    yield `The index of ${showName(change.name)} changed.`;
    const text = change.parts.find(({ shape }) => shape.table === `${change.name}_content`);
    if (text) yield* this.#rowChange(text);
  }

  *#rowChange(change: RowChange): Generator<string> {
    const { shape, added } = change;
    yield* this.#rows(shape, netRows(this.#connection, this.#workspace, change));
    if (Array.isArray(added))
      yield `+ the rows of ${showName(shape.table)} with rowids from ${added[0]?.firstRowid} to ${added.at(-1)?.lastRowid}`;
  }

  /** In the order of their keys, so that a row's old and new values stand together. */
  *#rows(shape: Shape, tables: Partial<Sides<string>>): Generator<string> {
    const slots = slotsAt('', shape);
    const both = this.#sides()
      .flatMap((side) =>
        tables[side] ? `SELECT '${this.#sign(side)}' AS sign, ${slots} FROM ${tables[side]}` : [],
      )
      .join(' UNION ALL ');
    const count = this.#connection
      .prepare(`SELECT count(*) FROM (${both})`)
      .pluck()
      .get() as number;
    if (count === 0) return;
    yield `Rows of ${showName(shape.table)} (${shape.columns.map(showName).join(', ')}):`;
    const first = `SELECT * FROM (${both}) ORDER BY ${keyOf(shape, slots)}, sign DESC LIMIT ${MAX_ROWS}`;
    for (const [sign, ...values] of this.#connection
      .prepare<[], Value[]>(first)
      .raw()
      .safeIntegers()
      .all())
      yield `${sign} ${values.map((value) => spellWithin(value, MAX_VALUE)).join(', ')}`;
    if (count > MAX_ROWS) yield `… and ${plural(count - MAX_ROWS, 'more line')}`;
  }

  #sides(): Side[] {
    return [opposite(this.#to), this.#to];
  }

  #sign(side: Side): string {
    return side === this.#to ? '+' : '-';
  }
}
