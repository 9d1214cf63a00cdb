// SQLite lets a change of schema break views, triggers and full-text tables, and tells only their next user.
import type { Connection } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { readColumns } from '../schema/tables.ts';
import { quoteName } from '../sql/names.ts';
import type { Statement } from '../sql/split.ts';

const MAX_NAMED = 3;
/** A name in double quotes is an old-style string, which other programs take. */
const LACKS_A_NAME = /^no such (table|column): [^"]|has no column named/;

export function mayBreakDependents({ head }: Statement): boolean {
  return /^(ALTER|(DROP|CREATE) (VIEW|TRIGGER)|DROP TABLE)\b/i.test(head.join(' '));
}

/** A notice for each thing that uses a table or column which is not there. */
export function brokenDependents(connection: Connection): string[] {
  const names = (column: string, condition: string): string[] =>
    connection
      .prepare<[], string>(`SELECT DISTINCT ${column} FROM main.sqlite_schema WHERE ${condition}`)
      .pluck()
      .all();
  const select = (name: string) => connection.prepare(`SELECT * FROM main.${quoteName(name)}`);
  const prepareWrites = (name: string): void => {
    const table = `main.${quoteName(name)}`;
    const columns = readColumns(connection, name).filter(({ hidden }) => !hidden);
    connection.prepare(`INSERT INTO ${table} DEFAULT VALUES`);
    connection.prepare(
      `UPDATE ${table} SET ${columns.map((each) => `${quoteName(each.name)} = NULL`)}`,
    );
    connection.prepare(`DELETE FROM ${table}`);
  };
  return [
    ...names('name', "type = 'view'").flatMap((name) =>
      failureOf(`The view ${name}`, () => select(name)),
    ),
    // Such a table looks for its content only when a row is read.
    ...names('name', "sql LIKE 'CREATE VIRTUAL TABLE%fts%content%=%'").flatMap((name) =>
      failureOf(`The full-text table ${name}`, () => select(name).get()),
    ),
    ...names('tbl_name', "type = 'trigger'").flatMap((name) =>
      failureOf(`A write to ${name}, with its triggers,`, () => prepareWrites(name)),
    ),
  ].slice(0, MAX_NAMED);
}

function failureOf(subject: string, attempt: () => unknown): string[] {
  try {
    attempt();
    return [];
  } catch (error) {
    if (!isAboutStatement(error)) throw error;
    return LACKS_A_NAME.test(error.message) ? [`${subject} now fails: ${error.message}.`] : [];
  }
}
