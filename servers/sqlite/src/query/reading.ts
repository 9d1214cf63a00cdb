// Most queries run on the kept connection. One that needs more gets a connection of its own, so that
// nothing added for it can change the meaning of a later query.
import { ToolError } from '@toolyard/kit';
import type { Connection, Job } from '../engine/job.ts';
import { missingFunctionIn, withFunctions } from '../functions/supply.ts';
import { mendedDefinitions, quotedStringIn } from '../schema/quoted-strings.ts';
import { Parameters } from '../sql/parameters.ts';
import { attach, databasesNamedIn } from './other-databases.ts';
import { oneStatement, prepare, type Query } from './prepare.ts';

const READING_VERBS = ['SELECT', 'WITH', 'VALUES', 'EXPLAIN', 'PRAGMA'];
const LACKS_DATABASE = /^(no such table: .*\.|unknown database )/s;

/** One statement that only reads, with its parameters bound. */
export function prepareRead(job: Job, query: string, params: unknown): Query {
  const statement = oneStatement(query);
  const prepared = prepareOnReader(job, statement.sql);
  const changesNothing =
    prepared.readonly || statement.verb === 'EXPLAIN' || statement.verb === 'PRAGMA';
  if (!READING_VERBS.includes(statement.verb) || !changesNothing || !prepared.reader) {
    throw new ToolError('This statement is refused: this tool only reads.', {
      hint: 'Changes go through write_query.',
    });
  }
  const parameters = new Parameters(params);
  const values = parameters.for(statement);
  parameters.assertAllUsed();
  return prepared.bind(...values);
}

/** With the other databases, the added functions and the mended views that the SQL needs. */
export function prepareOnReader(job: Job, sql: string): Query {
  const others = databasesNamedIn(sql, job);
  try {
    return prepare(job.reader(), sql);
  } catch (error) {
    const lacksDatabase = others.length > 0 && LACKS_DATABASE.test((error as Error).message);
    if (!lacksDatabase && !missingFunctionIn(error) && quotedStringIn(error) === undefined)
      throw error;
  }
  const connection = job.ownReader();
  const prepareThere = (): Query => withFunctions(connection, () => prepare(connection, sql));
  addingTemporary(connection, () => attach(connection, others));
  try {
    return prepareThere();
  } catch (error) {
    const word = quotedStringIn(error);
    if (word === undefined) throw error;
    addingTemporary(connection, () => standInForViews(connection, word));
    return prepareThere();
  }
}

/** All of them, since a stored view would go on reading the stored views that it names. */
function standInForViews(connection: Connection, word: string): void {
  for (const { type, sql } of mendedDefinitions(connection, word))
    if (type === 'view') connection.prepare(sql.replace(/^CREATE /i, 'CREATE TEMP ')).run();
}

function addingTemporary(connection: Connection, add: () => void): void {
  connection.pragma('query_only = OFF');
  add();
  connection.pragma('query_only = ON');
}
