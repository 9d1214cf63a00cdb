// A connection gets a function only once a statement asks for it. If the schema calls one by the
// same name, that is another program's, and ours must not compute an index or a constraint for it.
import { ToolError } from '@toolyard/kit';
import type { Connection } from '../engine/job.ts';
import { fold, quoteName, unquote } from '../sql/names.ts';
import { type Statement, tokensOf } from '../sql/split.ts';
import { FUNCTIONS } from './catalog.ts';

/** After these comes the name of a table or a column. */
const BEFORE_NAME = ['table', 'view', 'exists', 'into', 'references', 'column', 'add', '.'];
/** After these, or a sign, `regexp` is a name. After an operand, it is the operator. */
const BEFORE_OPERAND =
  /^(to|set|select|distinct|where|and|or|on|by|as|of|from|join|when|then|else|update|rename|drop|index|trigger|[^\w)'"`\]\x80-\uffff])$/;
const IS_COMPUTED_IN_READS = `type = 'index' OR (type = 'table' AND rootpage > 0
  AND EXISTS (SELECT 1 FROM pragma_table_xinfo(s.name, :schema) WHERE hidden > 1))`;

const ANY_NAME = new RegExp([...FUNCTIONS.keys()].join('|'), 'i');

const supplied = new WeakMap<Connection, string[]>();

/** The function of ours that an error of SQLite's says is missing. */
export function missingFunctionIn(error: unknown): string | undefined {
  const found = /^(?:no such|unknown) function: (\w+)/.exec((error as Error).message);
  const name = fold(found?.[1] ?? '');
  return FUNCTIONS.has(name) ? name : undefined;
}

/** Prepares a statement, adding the functions that it lacks. Call it inside a transaction. */
export function withFunctions<T>(connection: Connection, prepare: () => T): T {
  for (;;) {
    try {
      return prepare();
    } catch (error) {
      const name = missingFunctionIn(error);
      const known = supplied.get(connection) ?? [];
      if (!name || known.includes(name)) throw error;
      refuseNamesake(connection, name);
      FUNCTIONS.get(name)?.(connection, name);
      supplied.set(connection, [...known, name]);
    }
  }
}

/** Whether a statement's expressions go into the schema. Those of CREATE TABLE AS do not. */
export function isDefinition({ verb, head }: Statement): boolean {
  if (verb !== 'CREATE') return verb === 'ALTER';
  const words = head.map(fold);
  if (words[1] === 'temp' || words[1] === 'temporary') return false;
  return words[1] !== 'table' || words.find((word) => word === '(' || word === 'as') !== 'as';
}

/**
 * Runs before a definition. SQLite refuses most that call a function it lacks, but not once the
 * script has been given that function, and never a view, a trigger or a default. Gives the remark.
 */
export function judgeDefinition(
  connection: Connection,
  { sql, head }: Statement,
): string | undefined {
  const called = functionsIn(sql);
  if (called.length === 0) return undefined;
  const fact = `${called.join(', ')} is not part of SQLite, so other programs may lack it`;
  const kind = fold(head[1] ?? '');
  if (kind === 'view') return `${fact}, and then cannot read this view.`;
  if (kind === 'trigger' && !called.some((name) => supplied.get(connection)?.includes(name)))
    return `${fact}. This server runs no trigger with it, so a write that fires this one will fail.`;
  throw new ToolError(`${fact}, and could then not write this table.`, {
    hint: 'Store the result in a plain column, or use GLOB, lower() and the like.',
  });
}

function refuseNamesake(connection: Connection, name: string): void {
  const onlyReads = connection.pragma('query_only', { simple: true }) === 1;
  const schemas = connection.pragma('database_list') as { name: string }[];
  for (const { name: schema } of schemas.filter((one) => one.name !== 'temp')) {
    const user = connection
      .prepare<[object], { type: string; name: string; sql: string }>(
        `SELECT type, name, sql FROM ${quoteName(schema)}.sqlite_schema s
         WHERE instr(lower(sql), :name) AND (${onlyReads ? IS_COMPUTED_IN_READS : "type <> 'view'"})`,
      )
      .all({ name, schema })
      .find(({ sql }) => functionsIn(sql).includes(name));
    if (!user) continue;
    throw new ToolError(
      `The ${user.type} ${user.name} calls another program's ${name}(). This server's may give other results, so it is not used here.`,
      {
        hint: name === 'regexp' ? 'In your own SQL, regexp_like(text, pattern) works.' : undefined,
      },
    );
  }
}

function functionsIn(definition: string): string[] {
  if (!ANY_NAME.test(definition)) return [];
  const words = [...tokensOf(definition)].map(fold);
  const indexed = words.slice(1, 3).includes('index') ? words.indexOf('on') + 1 : -1;
  const isCall = (word: string, at: number): boolean => {
    const before = words[at - 1] ?? '';
    if (at === indexed || BEFORE_NAME.includes(before)) return false;
    const isOperator = word === 'regexp' && !BEFORE_OPERAND.test(before);
    return isOperator || words[at + 1] === '(';
  };
  return [...new Set(words.filter(isCall).map(unquote))].filter((name) => FUNCTIONS.has(name));
}
