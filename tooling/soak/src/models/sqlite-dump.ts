// What a database holds, read without any of the server's code.
import assert from 'node:assert/strict';
import type { Database } from 'better-sqlite3';

/** Each fact under a name such as `row heap 3`, `schema heap` or `terms found 3`. */
export type Dump = Map<string, string>;

const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Texts are in hex, since they may not be valid. Numbers go through JavaScript as they are. */
function spell(type: unknown, value: unknown): string {
  return `${type}:${Object.is(value, -0) ? '-0' : String(value).replace(/0{200,}/, (run) => `0×${run.length}`)}`;
}

export function dumpOf(database: Database): Dump {
  const dump: Dump = new Map();
  const all = (sql: string): unknown[][] =>
    database.prepare(sql).raw().safeIntegers().all() as unknown[][];
  const definitions = new Map<unknown, string>();
  for (const [type, name, table, sql] of all(
    'SELECT type, name, tbl_name, sql FROM sqlite_schema',
  )) {
    dump.set(`schema ${name}`, `${type} on ${table}: ${sql}`);
    definitions.set(name, String(sql));
  }
  dump.set('header user_version', String(database.pragma('user_version', { simple: true })));

  const tables = all(
    "SELECT name, type, wr FROM pragma_table_list WHERE schema = 'main' AND type <> 'view'",
  );
  for (const [name, type, withoutRowid] of tables as [string, string, bigint][]) {
    if (name === 'sqlite_schema' || (type === 'shadow' && !/_(config|docsize)$/.test(name)))
      continue;
    const sql = definitions.get(name) ?? '';
    if (/USING fts/.test(sql)) addTerms(database, name, sql, dump);
    if (/content=/.test(sql)) continue;
    const columns = database.pragma(`table_xinfo(${quote(name)})`) as {
      name: string;
      pk: number;
      hidden: number;
    }[];
    const values = columns.filter(({ hidden }) => hidden !== 1).map(({ name }) => quote(name));
    if (['"name"', '"secret"'].every((column) => values.includes(column)))
      assert.deepEqual(
        all(`SELECT name, secret FROM ${quote(name)} WHERE secret <> 'of ' || name LIMIT 3`),
        [],
        "A row has got another's value.",
      );
    const primary = columns.filter(({ pk }) => pk).map(({ name }) => `quote(${quote(name)})`);
    const key = name.startsWith('sqlite_')
      ? values[0]
      : withoutRowid
        ? primary.join(" || ',' || ")
        : type === 'virtual'
          ? 'rowid'
          : '_rowid_';
    const cells = values.map(
      (value) =>
        `typeof(${value}), iif(typeof(${value}) IN ('text', 'blob'), hex(${value}), ${value})`,
    );
    for (const [id, ...row] of all(`SELECT ${key}, ${cells} FROM ${quote(name)}`)) {
      const label = `row ${name} ${id}`;
      const text = values.map((_, at) => spell(row[2 * at], row[2 * at + 1])).join(' ');
      dump.set(label, [...(dump.get(label)?.split('|') ?? []), text].sort().join('|'));
    }
  }
  // VACUUM removes this table once no other needs it.
  if (![...dump.keys()].some((name) => name.startsWith('row sqlite_sequence')))
    dump.delete('schema sqlite_sequence');
  // It checks full-text indexes and R-trees too.
  assert.deepEqual(all('PRAGMA integrity_check').flat(), ['ok']);
  return dump;
}

/** What the index says that each document holds. */
function addTerms(database: Database, table: string, sql: string, dump: Dump): void {
  const isFts5 = sql.includes('fts5');
  const reader = isFts5
    ? `fts5vocab(main, ${quote(table)}, instance)`
    : `fts4aux(main, ${quote(table)})`;
  database.exec(`CREATE VIRTUAL TABLE temp.terms USING ${reader}`);
  const select = isFts5
    ? "SELECT 'terms', doc, group_concat(term || col || offset) FROM temp.terms GROUP BY doc"
    : "SELECT 'counts', term, group_concat(col || ' ' || documents || ' ' || occurrences) FROM temp.terms GROUP BY term";
  for (const [kind, id, text] of database.prepare(select).raw().all() as unknown[][])
    dump.set(`${kind} ${table} ${id}`, String(text));
  database.exec('DROP TABLE temp.terms');
}

/** The names of the facts that differ. */
export function differences(a: Dump, b: Dump): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((name) => a.get(name) !== b.get(name));
}

export function assertSame(
  actual: Dump,
  expected: Dump,
  when: string,
  counts: (name: string) => boolean = () => true,
): void {
  const lines = differences(actual, expected)
    .filter(counts)
    .map((name) => `${name} is ${actual.get(name)}, and should be ${expected.get(name)}`);
  assert(lines.length === 0, `${when}:\n${lines.slice(0, 8).join('\n')}`);
}

/** The rows without a parent. */
export function orphansOf(database: Database): string[] {
  try {
    return (database.prepare('PRAGMA foreign_key_check').raw().all() as unknown[][]).map(
      ([table, rowid]) => `${table} ${rowid}`,
    );
  } catch {
    return []; // A key names a column that is gone.
  }
}
