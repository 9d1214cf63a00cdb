import { didYouMean, ToolError } from '@toolyard/kit';
import type { Statement as Prepared } from 'better-sqlite3';
import type { Connection } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { columnsOf, tablesOf, unknownTable } from '../schema/tables.ts';
import { fold, showName } from '../sql/names.ts';
import { onlyReads, pragmaOf, refuseOtherFiles } from '../sql/pragmas.ts';
import { type Statement, splitScript } from '../sql/split.ts';
import type { Value } from '../sql/values.ts';

export type Query = Prepared<unknown[], Value[]>;

const MAX_NAMED_COLUMNS = 40;

/** Prepares a statement to give exact rows. A wrong name gets the near ones as a hint. */
export function prepare(connection: Connection, sql: string): Query {
  try {
    const prepared = connection.prepare<unknown[], Value[]>(sql).safeIntegers();
    return prepared.reader ? prepared.raw() : prepared;
  } catch (error) {
    if (!isAboutStatement(error) && !(error instanceof RangeError)) throw error;
    throw new ToolError(error.message, { hint: hintFor(error.message, sql, connection) });
  }
}

export function oneStatement(query: string): Statement {
  const [statement, ...others] = splitScript(query) as [Statement, ...Statement[]];
  if (others.length > 0)
    throw new ToolError(`This tool takes one statement, and got ${others.length + 1}.`);
  refuseOtherFiles(statement);
  // Judged before it is prepared, since some pragmas act already then.
  const pragma = pragmaOf(statement);
  if (pragma && !onlyReads(pragma)) {
    throw new ToolError(`PRAGMA ${pragma.name} is refused in this form: this tool only reads.`);
  }
  return statement;
}

function hintForTable(table: string, connection: Connection): string | undefined {
  const elsewhere = connection
    .prepare<[string], string>(
      "SELECT schema FROM pragma_table_list(?) WHERE schema NOT IN ('main', 'temp')",
    )
    .pluck()
    .get(table);
  if (elsewhere)
    return `For that of ${elsewhere}, write ${showName(elsewhere)}.${showName(table)}.`;
  const { hint } = unknownTable(connection, table);
  return table.includes('.')
    ? `If that prefix is another database, see its list_tables; from here it can only be read. ${hint}`
    : hint;
}

function hintFor(message: string, sql: string, connection: Connection): string | undefined {
  const table = /^no such (?:table|view): (?:main\.)?(.+)/s.exec(message)?.[1];
  if (table) return hintForTable(table, connection);
  if (/^near "(show|describe|desc)":/i.test(message) && /^\s*(show|desc)/i.test(sql))
    return 'This is SQLite. Use list_tables or describe_table.';
  if (/^no such function: (year|month|day|now|date_\w+|datediff|to_char|to_date)$/i.test(message))
    return "This is SQLite. Dates go through strftime('%Y', x), date(x) and julianday(x).";
  const word = /^near "(\w+)": syntax error/.exec(message)?.[1];
  if (
    word &&
    /^(order|group|table|index|values|from|to|default|references|transaction|case|check|limit)$/i.test(
      word,
    )
  )
    return `If that is a name, put it in double quotes: "${word}".`;
  const column = /(?:no such column: |has no column named )"?(?:[^."]+\.)*([^"]+)/.exec(
    message,
  )?.[1];
  if (!column) return undefined;
  const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}_]+/gu) ?? [];
  const words = new Set(wordsOf(sql));
  const names = tablesOf(connection)
    .filter(({ name }) => wordsOf(name).every((word) => words.has(word)))
    .flatMap(({ name }) => columnsOf(connection, name).map((candidate) => candidate.name));
  const known = [...new Set(names)];
  if (known.length === 0) return undefined;
  const unquoted = known.find(
    (name) =>
      showName(name) !== name &&
      fold(name).includes(fold(column)) &&
      fold(sql).includes(fold(name)) &&
      !fold(sql).includes(fold(showName(name))),
  );
  if (unquoted) return `Put that name in double quotes: ${showName(unquoted)}.`;
  const listed = known.slice(0, MAX_NAMED_COLUMNS).map(showName);
  return didYouMean(column, known) ?? `Its tables have ${listed.join(', ')}.`;
}
