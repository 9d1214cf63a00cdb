import { statSync } from 'node:fs';
import { plural, ToolError } from '@toolyard/kit';
import type { Job } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { tableNamed, tablesOf } from '../schema/tables.ts';
import { Transaction } from '../script/transaction.ts';
import { fold, quoteName, showName } from '../sql/names.ts';
import type { Value } from '../sql/values.ts';
import { columnRemarks } from './column-remarks.ts';
import { parseTypes } from './columns/types.ts';
import { type HeaderHints, headerOf } from './header.ts';
import { openSource } from './open.ts';
import { Records } from './records.ts';
import type { SourceRequest } from './source.ts';
import { planTable, type TablePlan } from './table-plan.ts';

export interface TableImport extends SourceRequest, HeaderHints {
  table_name: string;
  append?: boolean | undefined;
  types?: unknown;
  keep_total?: boolean | undefined;
  pad_short_rows?: boolean | undefined;
}

const VALUES_PER_INSERT = 600;

/** Reads the file twice: once to learn each column's type from all of it, and once to insert. */
export async function importTable(job: Job, request: TableImport): Promise<string> {
  const { table_name, append = false, keep_total: keepsTotal = false } = request;
  const connection = job.reader();
  if (!append && tablesOf(connection).some(({ name }) => fold(name) === fold(table_name)))
    throw new ToolError(`The table ${table_name} already exists.`, {
      hint: 'Set append=true to add rows to it.',
    });
  const table = append ? tableNamed(connection, table_name).name : table_name;
  const types = parseTypes(request.types);

  const version = versionOf(request.path);
  const source = await openSource(request);
  const header = await headerOf(source, request);
  const records = new Records(source, header, request.pad_short_rows);
  const progressIn = (pass: number) => (row: number) => {
    if (row % 1000 === 0) job.progress(pass + (source.progress ?? 0), 2);
  };
  const existing = append ? { connection, table } : undefined;
  const plan = await planTable({
    source,
    header,
    records,
    types,
    existing,
    keepsTotal,
    onRow: progressIn(0),
  });
  const { columns } = plan;

  using transaction = new Transaction(job);
  const definitions = (show: (name: string) => string): string =>
    columns.map(({ name, type }) => `${show(name)} ${type}`.trimEnd()).join(', ');
  if (!append)
    transaction.prepare(`CREATE TABLE ${quoteName(table)} (${definitions(quoteName)})`).run();
  const { given, stored } = await insertRows(
    transaction,
    { table, append, plan, records },
    progressIn(1),
  );
  if (versionOf(request.path) !== version)
    throw new ToolError(`${request.path} changed while it was read. Nothing was imported.`);
  await transaction.commit();

  return [
    `Imported ${plural(stored, 'row')} into ${table}(${definitions(showName)})`,
    ...(stored < given
      ? [`The file has ${plural(given, 'row')}; a trigger took or skipped the others.`]
      : []),
    ...(source.remarks ?? []),
    ...header.remarks,
    ...plan.remarks,
    ...columnRemarks(columns),
  ].join('\n');
}

function versionOf(path: string): string {
  const { ino, size, mtimeMs } = statSync(path);
  return `${ino} ${size} ${mtimeMs}`;
}

async function insertRows(
  transaction: Transaction,
  {
    table,
    append,
    plan,
    records,
  }: { table: string; append: boolean; plan: TablePlan; records: Records },
  onRow: (row: number) => void,
): Promise<{ given: number; stored: number }> {
  const { columns, lastRow } = plan;
  const insertOf = (rows: number) =>
    transaction.prepare(
      `INSERT OR ABORT INTO ${quoteName(table)} (${columns.map(({ name }) => quoteName(name))})
       VALUES ${Array(rows).fill(`(${columns.map(() => '?')})`)}`,
    );
  // Only an existing table has constraints, whose errors should name their row.
  const rowsAtOnce = append ? 1 : Math.ceil(VALUES_PER_INSERT / columns.length);
  const insert = insertOf(rowsAtOnce);
  const values: Value[] = Array(rowsAtOnce * columns.length).fill(null);
  let [held, given, stored] = [0, 0, 0];
  await records.read((cells, row) => {
    onRow(row);
    given++;
    try {
      for (const { at, convert } of columns) values[held++] = convert(cells[at] ?? null);
      if (held < values.length) return;
      stored += insert.run(...values).changes;
      held = 0;
    } catch (error) {
      if (!(error instanceof ToolError) && !isAboutStatement(error)) throw error;
      throw new ToolError(`Row ${row}: ${error.message}\nNothing was imported.`, {
        hint: (error as ToolError).hint,
      });
    }
  }, lastRow);
  if (held > 0) stored += insertOf(held / columns.length).run(...values.slice(0, held)).changes;
  return { given, stored };
}
