// The rows that an UPDATE or a DELETE will change can be copied beforehand, by one query with the
// same WHERE. That is far quicker than a trigger, but right only if both must find the same rows.
import type { Connection } from '../../engine/job.ts';
import { isAboutStatement } from '../../engine/sqlite-errors.ts';
import { fold, quoteName } from '../../sql/names.ts';
import { placedTokensOf, type Statement } from '../../sql/split.ts';
import type { Shape } from '../change.ts';
import { asSlots, inMain } from '../shape.ts';
import type { Bench } from './watch.ts';

export interface Selection {
  verb: string;
  /** The statement's table, with any alias. */
  target: string;
  condition: string | undefined;
  /** For the condition's parameters. */
  values: unknown[];
}

/** They bring in other rows, or leave some out. */
const OTHER_CLAUSES = ['from', 'returning', 'order', 'limit'];
/** SQLite calls these deterministic, yet 'now' moves on between two statements. */
const READS_CLOCK = /^(date|time|datetime|julianday|unixepoch|strftime|timediff)$/;
const SAMPLE_ROWS = 1000;
const MIN_SAMPLE_HITS = 50;

/** Undefined unless the statement is plain, and its WHERE holds no query. */
export function selectionOf(
  { verb, sql, parameters }: Statement,
  [anonymous, named]: unknown[],
): Selection | undefined {
  if (verb !== 'UPDATE' && verb !== 'DELETE') return undefined;
  // A numbered parameter changes the numbers of those after it.
  if (parameters.some((name) => /^\?\d/.test(name))) return undefined;
  const tokens = [...placedTokensOf(sql)].slice(verb === 'DELETE' ? 2 : 1);
  const words = tokens.map(([token]) => fold(token));
  let depth = 0;
  const outer = words.map((word) => {
    depth += Number(word === '(') - Number(word === ')');
    return depth === 0 ? word : '';
  });
  if (words[0] === 'or' || OTHER_CLAUSES.some((word) => outer.includes(word))) return undefined;

  const where = outer.includes('where') ? outer.indexOf('where') : words.length;
  const tested = words.slice(where + 1);
  const startsQuery = (word: string, at: number): boolean =>
    word === 'select' || (word === 'in' && tested[at + 1] !== '(');
  if (tested.some(startsQuery)) return undefined;
  const textOf = (from: number, to: number): string =>
    `${sql.slice(tokens[from]?.index, tokens[to]?.index)}\n`;
  const skipped = words.slice(0, where).filter((word) => word === '?').length;
  const takesValues = tested.some((word) => parameters.some((name) => fold(name) === word));
  return {
    verb,
    target: textOf(0, verb === 'UPDATE' ? outer.indexOf('set') : where),
    condition: tested.length > 0 ? textOf(where + 1, words.length) : undefined,
    values: takesValues ? [(anonymous as unknown[]).slice(skipped), named] : [],
  };
}

/** Copies the selected rows into a log. Undefined if a trigger has to do that, or is cheaper. */
export function copySelected(bench: Bench, shape: Shape, selection: Selection): string | undefined {
  const { connection, store } = bench;
  const { target, condition, values } = selection;
  const slots = asSlots(shape.columns.map(quoteName));
  const select = `SELECT ${slots}, 1 AS present FROM ${target} WHERE (${condition ?? 1})`;
  try {
    const suits =
      condition === undefined ||
      (isRepeatable(connection, select, values) &&
        isWorthFindingTwice(connection, shape, select, values));
    return suits ? store.save(select, values) : undefined;
  } catch (error) {
    if (isAboutStatement(error)) return undefined; // The statement itself will say what is wrong.
    throw error;
  }
}

function isRepeatable(connection: Connection, select: string, values: unknown[]): boolean {
  const called = connection
    .prepare<unknown[], { opcode: string; p4: string }>(`EXPLAIN ${select}`)
    .all(...values)
    .filter(({ opcode }) => opcode === 'Function' || opcode === 'PureFunc')
    .map(({ p4 }) => fold(p4.slice(0, p4.lastIndexOf('('))));
  // 0x800 is SQLITE_DETERMINISTIC.
  const isDeterministic = (name: string): boolean =>
    connection
      .prepare(
        "SELECT min(flags & 0x800) > 0 FROM pragma_function_list WHERE name = ? AND type = 's'",
      )
      .pluck()
      .get(name) === 1;
  return [...new Set(called)].every((name) => !READS_CLOCK.test(name) && isDeterministic(name));
}

/** Scanning a large table once more, for a few rows, would cost more than their trigger does. */
function isWorthFindingTwice(
  connection: Connection,
  { table, key, columns }: Shape,
  select: string,
  values: unknown[],
): boolean {
  const plan = connection
    .prepare<unknown[], { detail: string }>(`EXPLAIN QUERY PLAN ${select}`)
    .all(...values);
  if (!plan.some(({ detail }) => detail.startsWith('SCAN'))) return true;
  if (key === 'primary key') return false;
  const rowid = quoteName(columns[0] ?? '');
  const sample = `SELECT ${rowid} FROM ${inMain(table)} ORDER BY 1 LIMIT ${SAMPLE_ROWS}`;
  const hits = connection.prepare(`SELECT count(*) FROM (${select} AND ${rowid} IN (${sample}))`);
  return (hits.pluck().get(...values) as number) >= MIN_SAMPLE_HITS;
}
