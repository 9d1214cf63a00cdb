// Most builds of SQLite take "text" for a string where no column has that name, and ours does not.
// SQLite itself is asked which those are, in an empty copy of the schema.
import Database from 'better-sqlite3';
import type { Connection } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { fold, quoteName, quoteText, unquote } from '../sql/names.ts';
import { placedTokensOf } from '../sql/split.ts';
import { columnsOf } from './tables.ts';

interface Definition {
  type: string;
  name: string;
  owner: string;
  sql: string;
  isMended?: boolean;
}

const COMPLAINT = /no such column: "(.*)" - should this be a string literal/s;

/** The double-quoted word that an error is about. */
export function quotedStringIn(error: unknown): string | undefined {
  return COMPLAINT.exec((error as Error).message)?.[1];
}

/** All views and triggers, with single quotes round their strings. None, unless one has `word` so. */
export function mendedDefinitions(connection: Connection, word: string): Definition[] {
  const all = connection
    .prepare<[], Definition>(
      'SELECT type, name, tbl_name AS owner, sql FROM main.sqlite_schema WHERE sql NOTNULL ORDER BY rowid',
    )
    .all();
  const code = all.filter(({ type }) => type === 'view' || type === 'trigger');
  const mentions = (): number => code.flatMap(({ sql }) => placesOf(word, sql)).length;
  const before = mentions();
  if (before === 0) return [];

  const copy = new Database(':memory:');
  try {
    for (const { type, name, sql } of all) {
      if (type === 'trigger' || !errorOf(() => copy.exec(sql)) || type !== 'table') continue;
      const columns = columnsOf(connection, name).map((column) => quoteName(column.name));
      errorOf(() => copy.exec(`CREATE TABLE ${quoteName(name)} (${columns})`));
    }
    const suspects = code.filter(({ sql }) => sql.includes('"'));
    // One view may hide the fault of another that reads it, so they are gone through again.
    while (suspects.filter((definition) => mendOnce(copy, definition)).length > 0);
  } finally {
    copy.close();
  }
  return mentions() < before ? code : [];
}

/** A script that stores the mended definitions. Empty if `word` is not a string in any. */
export function mendingSql(connection: Connection, word: string): string {
  const code = mendedDefinitions(connection, word);
  const owners = new Set(code.flatMap(({ owner, isMended }) => (isMended ? fold(owner) : [])));
  // A view takes its triggers with it, and a table's triggers fire by the order of their making.
  return code
    .filter(
      ({ type, owner, isMended }) => isMended || (type === 'trigger' && owners.has(fold(owner))),
    )
    .map(({ type, name, sql }) => {
      const end = /--[^\n]*$/.test(sql) ? '\n;' : ';';
      return `DROP ${type.toUpperCase()} IF EXISTS ${quoteName(name)};\n${sql}${end}`;
    })
    .join('\n');
}

/** Mends the word that SQLite complains of first, in each place where it alone brings the complaint. */
function mendOnce(copy: Connection, definition: Definition): boolean {
  const complaintWith = (places: RegExpExecArray[]): string | undefined =>
    complaintAbout(copy, { ...definition, sql: withStrings(definition.sql, places) });
  const word = complaintWith([]);
  if (word === undefined) return false;
  const places = placesOf(word, definition.sql);
  if (complaintWith(places) === word) return false;
  const strings = places.filter(
    (place) => complaintWith(places.filter((other) => other !== place)) === word,
  );
  if (strings.length === 0) return false;
  definition.sql = withStrings(definition.sql, strings);
  definition.isMended = true;
  if (definition.type === 'view')
    copy.exec(`DROP VIEW ${quoteName(definition.name)}; ${definition.sql}`);
  return true;
}

function complaintAbout(
  copy: Connection,
  { type, name, owner, sql }: Definition,
): string | undefined {
  const target = quoteName(owner);
  const settings = columnsOf(copy, owner)
    .filter(({ hidden }) => hidden === 0)
    .map((column) => `${quoteName(column.name)} = NULL`);
  const uses =
    type === 'view'
      ? [`SELECT * FROM ${target}`]
      : [
          `INSERT INTO ${target} DEFAULT VALUES`,
          `UPDATE ${target} SET ${settings}`,
          `DELETE FROM ${target}`,
        ];
  copy.exec('BEGIN');
  errorOf(() => copy.exec(`DROP ${type} IF EXISTS ${quoteName(name)}; ${sql}`));
  const errors = uses.flatMap((use) => errorOf(() => copy.prepare(use)) ?? []);
  copy.exec('ROLLBACK');
  return errors.map(quotedStringIn).find((word) => word !== undefined);
}

function placesOf(word: string, sql: string): RegExpExecArray[] {
  return [...placedTokensOf(sql)].filter(([token]) => token === quoteName(word));
}

function withStrings(sql: string, places: RegExpExecArray[]): string {
  return places.reduceRight(
    (text, { 0: token, index }) =>
      text.slice(0, index) + quoteText(unquote(token)) + text.slice(index + token.length),
    sql,
  );
}

function errorOf(work: () => unknown): Error | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (isAboutStatement(error)) return error;
    throw error;
  }
}
