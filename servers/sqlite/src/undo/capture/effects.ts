// Which tables a statement may write. SQLite's compiled program is asked, so that no trigger,
// cascade or view is overlooked.
import type { Connection } from '../../engine/job.ts';
import { isAboutStatement } from '../../engine/sqlite-errors.ts';
import { fold, unquote } from '../../sql/names.ts';
import { type Statement, tokensOf } from '../../sql/split.ts';
import { REPLACES } from '../../sql/targets.ts';
import type { SchemaObject } from '../change.ts';
import { objectsOf } from '../objects.ts';
import { inMain } from '../shape.ts';
import type { Selection } from './selection.ts';

export interface Effect {
  table: SchemaObject;
  extent: 'some rows' | 'all rows' | 'dropped';
  /** If all that happens is one UPDATE, at least the columns that it sets, in lower case. */
  setColumns?: string[] | undefined;
  /** If all that happens is one plain UPDATE or DELETE, the rows that it asks for. */
  selection?: Selection | undefined;
  mayReplace: boolean;
  /** The user's SQL could tell that triggers were added, or could run ahead of them. */
  forbidsTriggers: boolean;
}

interface Instruction {
  opcode: string;
  p1: number;
  p2: number;
  p3: number;
  p4: string | null;
  p5: number;
}

const MAIN = 0;
/** The flag of an OpenWrite whose b-tree the statement has just made. */
const ROOT_IS_IN_REGISTER = 0x10;
export const READS_TOTAL_CHANGES = /total_changes/i;

export function effectsOf(
  connection: Connection,
  statement: Statement,
  ownPrefix: string,
  selection?: Selection,
): Effect[] {
  const program = programOf(connection, statement);
  const having = (opcode: string): Instruction[] => program.filter((one) => one.opcode === opcode);
  const opened = having('OpenWrite').filter(
    ({ p3, p5 }) => p3 === MAIN && !(p5 & ROOT_IS_IN_REGISTER),
  );
  const cleared = having('Clear').flatMap(({ p1, p2 }) => (p2 === MAIN ? p1 : []));
  const destroyed = having('Destroy').flatMap(({ p1, p3 }) => (p3 === MAIN ? p1 : []));
  const at = (roots: number[]): SchemaObject[] =>
    roots.length === 0 ? [] : objectsOf(connection, `rootpage IN (${roots}) AND type = 'table'`);

  const extents = new Map<string, Pick<Effect, 'table' | 'extent'>>();
  const note = (extent: Effect['extent'], tables: SchemaObject[]): void => {
    for (const table of tables) extents.set(table.name, { table, extent });
  };
  note('some rows', at(opened.map(({ p2 }) => p2)));
  note('some rows', virtualTablesAt(connection, having('VUpdate')));
  note('all rows', at(cleared));
  note('dropped', at(destroyed));
  for (const { p1, p4 } of having('VDestroy'))
    if (p1 === MAIN) note('dropped', objectsOf(connection, "type = 'table' AND name = ?", p4));

  const runsTriggers = having('Program').length > 0;
  const triggers = runsTriggers ? triggersNear(connection, [...extents.keys()]) : [];
  const temporary = runsTriggers ? temporaryTriggers(connection, ownPrefix) : [];
  const texts = [statement.sql, ...triggers, ...temporary];
  const isLoneUpdate = statement.verb === 'UPDATE' && !runsTriggers;
  const common = {
    setColumns: isLoneUpdate ? setColumnsOf(statement) : undefined,
    selection: !runsTriggers && extents.size === 1 ? selection : undefined,
    forbidsTriggers: temporary.length > 0 || triggers.some((sql) => READS_TOTAL_CHANGES.test(sql)),
  };
  const replaces = texts.some((sql) => REPLACES.test(sql));
  return [...extents.values()].map(({ table, extent }) => {
    return { ...common, table, extent, mayReplace: replaces || REPLACES.test(table.sql ?? '') };
  });
}

/** Statements with the same outline have the same effects, so a long script is asked about once. */
export function outlineOf({ sql }: Statement): string {
  if (/\bconflict\b/i.test(sql)) return sql;
  const outline: string[] = [];
  let depth = 0;
  for (const token of tokensOf(sql)) {
    if (depth === 0 && /^(values|where)$/i.test(token)) break;
    depth += Number(token === '(') - Number(token === ')');
    outline.push(outline.at(-1) === '=' && /^['\d]/.test(token) ? '?' : token);
  }
  return outline.join(' ');
}

function programOf(connection: Connection, { sql, parameters }: Statement): Instruction[] {
  const anonymous = parameters.filter((name) => name === '?').map(() => null);
  const named = Object.fromEntries(parameters.map((name) => [name.slice(1), null]));
  const values = parameters.length > 0 ? [anonymous, named] : [];
  return connection.prepare<unknown[], Instruction>(`EXPLAIN ${sql}`).all(...values);
}

/** A program names a virtual table by its address, as does the program of a query of it. */
function virtualTablesAt(connection: Connection, updates: Instruction[]): SchemaObject[] {
  if (updates.length === 0) return [];
  const addresses = new Set(updates.map(({ p4 }) => p4));
  return objectsOf(connection, "type = 'table' AND rootpage = 0").filter(({ name }) => {
    try {
      const query = connection.prepare<[], Instruction>(`EXPLAIN SELECT 1 FROM ${inMain(name)}`);
      return query.all().some(({ opcode, p4 }) => opcode === 'VOpen' && addresses.has(p4));
    } catch (error) {
      if (isAboutStatement(error)) return false; // Its module is missing, so nothing writes it.
      throw error;
    }
  });
}

/** The SQL of the triggers on some tables, and of those on views. */
function triggersNear(connection: Connection, tables: string[]): string[] {
  const where = `type = 'trigger' AND (tbl_name COLLATE NOCASE IN (${tables.map(() => '?')})
    OR tbl_name COLLATE NOCASE IN (SELECT name FROM main.sqlite_schema WHERE type = 'view'))`;
  return objectsOf(connection, where, ...tables).map(({ sql }) => sql ?? '');
}

function temporaryTriggers(connection: Connection, ownPrefix: string): string[] {
  return connection
    .prepare<[string], string>(
      "SELECT sql FROM temp.sqlite_schema WHERE type = 'trigger' AND instr(name, ?) = 0",
    )
    .pluck()
    .all(ownPrefix);
}

/** The words between SET, or a comma, and the next equals sign. A word too many does no harm. */
function setColumnsOf({ sql }: Statement): string[] {
  const names: string[] = [];
  let depth = 0;
  let isTarget = false;
  for (const token of tokensOf(sql)) {
    depth += Number(token === '(') - Number(token === ')');
    if (depth === 0 && (token === ',' || fold(token) === 'set')) isTarget = true;
    else if (token === '=') isTarget = false;
    else if (isTarget) names.push(fold(unquote(token)));
  }
  return names;
}
