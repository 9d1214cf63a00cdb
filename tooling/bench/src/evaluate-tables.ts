// Imports every CSV, TSV and JSON file of a folder, and compares each cell with Python's reading.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import Database from 'better-sqlite3';
import { call, open } from './measure.ts';
import { node, ourScript } from './peers.ts';

interface Table {
  names: string[] | null;
  rows: unknown[][];
}

const [given] = process.argv.slice(2);
if (!given) {
  console.error('Usage: pnpm evaluate:tables FOLDER   (needs python3)');
  process.exit(2);
}
const folder = resolve(process.env.INIT_CWD ?? '.', given);
const work = mkdtempSync(join(tmpdir(), 'toolyard-tables-'));
const databasePath = join(work, 'tables.db');
const session = await open(
  node(ourScript('sqlite'), ['--db-path', databasePath, '--files', folder], {
    TOOLYARD_STATE_DIR: join(work, 'state'),
  }),
);
const counts = { files: 0, tables: 0, cells: 0, rewritten: 0, wrong: 0, refused: 0 };

/** Whether the stored value is what Python read. */
function isSame(read: unknown, stored: unknown, isJson: boolean): boolean {
  if (isJson) {
    if (typeof read === 'boolean') return stored === Number(read) || stored === String(read);
    if (typeof read !== 'object' || read === null) return stored === read;
    return typeof stored === 'string' && isDeepStrictEqual(JSON.parse(stored), read);
  }
  if (read === '') return stored === null;
  return stored === (typeof stored === 'number' ? Number(read) : read);
}

/** A date in another spelling, by JavaScript's own parser, or a missing figure that the result quotes. */
function isRewritten(read: unknown, stored: unknown, remark: string): boolean {
  if (stored === null) return remark.includes(JSON.stringify(read));
  return remark !== '' && Date.parse(`${read} UTC`) === Date.parse(`${stored} UTC`);
}

function compare(path: string, table: string, result: string): string[] {
  const key = /at the key "(.+?)"/.exec(result)?.[1];
  const script = join(import.meta.dirname, 'tables-reference.py');
  const output = execFileSync('python3', [script, path, ...(key ? [key] : [])], {
    maxBuffer: 2 ** 30,
  });
  const expected: Table = JSON.parse(output.toString());
  const database = new Database(databasePath, { readonly: true });
  const select = database.prepare<[], unknown[]>(`SELECT * FROM ${table} ORDER BY rowid`).raw();
  const [names, rows] = [select.columns().map(({ name }) => name), select.all()];
  database.close();

  if (rows.length !== expected.rows.length)
    return [`${rows.length} rows, and Python has ${expected.rows.length}`];
  const faults = (expected.names ?? []).flatMap((name, at) =>
    name.trim() === '' || name.trim() === names[at]?.trim()
      ? []
      : [`${name} is called ${names[at]}`],
  );
  const remarks = names.map(
    (name) => result.split('\n').find((line) => line.startsWith(`In ${name}, `)) ?? '',
  );
  for (const [row, cells] of expected.rows.entries()) {
    for (const [at, read] of cells.entries()) {
      const stored = rows[row]?.[at];
      counts.cells++;
      if (isSame(read, stored, /\.json$/i.test(path))) continue;
      if (isRewritten(read, stored, remarks[at] ?? '')) counts.rewritten++;
      else faults.push(`row ${row + 1}, ${names[at]}: ${read} is stored as ${stored}`);
    }
  }
  return faults;
}

async function evaluate(name: string, key?: string): Promise<void> {
  const path = join(folder, name);
  const label = key ? `${name}, key ${key}` : name;
  const table_name = `t${counts.tables + counts.refused}`;
  let result: string;
  try {
    result = await call(session, 'import_table', { path, table_name, key });
  } catch (error) {
    const { message } = error as Error;
    const keys = key ? undefined : /Pass key: one of (".*")/.exec(message)?.[1];
    if (keys) for (const each of JSON.parse(`[${keys}]`)) await evaluate(name, each);
    else console.log(`REFUSED ${label}: ${message}`);
    counts.refused += keys ? 0 : 1;
    return;
  }
  counts.tables++;
  const faults = compare(path, table_name, key ? `${result}\nat the key "${key}"` : result);
  counts.wrong += faults.length;
  console.log(`${faults.length > 0 ? 'DIFFERS' : 'agrees'} ${label}`);
  for (const line of [...faults.slice(0, 3), ...result.split('\n').slice(1)])
    console.log(`  ${line}`);
}

try {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  for (const name of names.filter((each) => /\.(csv|tsv|json)$/i.test(each)).sort()) {
    counts.files++;
    await evaluate(name);
  }
} finally {
  await session.close();
  rmSync(work, { recursive: true, force: true });
}
console.log(
  `\n${counts.files} files, ${counts.tables} tables, ${counts.cells} cells: ${counts.wrong} differ, ` +
    `${counts.rewritten} were rewritten as the result says, and ${counts.refused} tables were refused`,
);
process.exitCode = counts.wrong + counts.refused > 0 ? 1 : 0;
