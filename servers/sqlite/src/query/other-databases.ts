import { ToolError } from '@toolyard/kit';
import type { Connection, Job, NamedFile } from '../engine/job.ts';
import { asToolError } from '../engine/sqlite-errors.ts';
import { fold, quoteName, unquote } from '../sql/names.ts';
import { tokensOf } from '../sql/split.ts';

/** SQLite's names for the query's own database, and for its temporary one. */
const RESERVED = ['main', 'temp'];

/** The server's databases that some SQL may name, each under the name that it uses. */
export function databasesNamedIn(sql: string, { databases, path }: Job): NamedFile[] {
  if (!sql.includes('.')) return [];
  const tokens = [...tokensOf(sql)];
  const qualifiers = tokens.filter((_, at) => tokens[at + 1] === '.').map(unquote);
  const named = new Map<string, NamedFile>();
  for (const name of qualifiers) {
    const meant = databases.filter((one) => fold(one.name) === fold(name) || one.path === name);
    const [first] = meant;
    const isReserved = RESERVED.includes(fold(name));
    if (!first || (fold(name) === 'main' && meant.every((one) => one.path === path))) continue;
    if (isReserved || meant.length > 1) {
      throw new ToolError(`In SQL, ${name} could mean more than one database.`, {
        hint: `Write ${meant.map((one) => `${quoteName(one.path)}.TABLE`).join(' or ')}, and no prefix for this database.`,
      });
    }
    named.set(fold(name), { name, path: first.path });
  }
  return [...named.values()];
}

/**
 * SQLite looks in attached databases for a table that the main one lacks. It looks among the
 * temporary views first, so one is put in the way of each such name, and leads back to the main one.
 */
export function attach(connection: Connection, files: NamedFile[]): void {
  const namesIn = (schema: string): string[] =>
    connection
      .prepare<[], string>(
        `SELECT name FROM ${quoteName(schema)}.sqlite_schema
         WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'`,
      )
      .pluck()
      .all();
  const own = new Set(namesIn('main').map(fold));
  const foreign = files.flatMap(({ name, path }) => {
    try {
      connection.prepare(`ATTACH ? AS ${quoteName(name)}`).run(path);
      return namesIn(name).filter((table) => !own.has(fold(table)));
    } catch (error) {
      throw asToolError(error, path);
    }
  });
  for (const name of foreign.map(quoteName))
    connection.exec(`CREATE TEMP VIEW IF NOT EXISTS ${name} AS SELECT * FROM main.${name}`);
}
