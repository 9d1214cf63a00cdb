import { type ConfinedPath, didYouMean, plural, ToolError } from '@toolyard/kit';
import type { Connection, Job } from '../engine/job.ts';
import { isAboutStatement } from '../engine/sqlite-errors.ts';
import { readColumns, tableNamed, tablesOf } from '../schema/tables.ts';
import { Transaction } from '../script/transaction.ts';
import { fold, quoteName } from '../sql/names.ts';
import type { Value } from '../sql/values.ts';
import { type LayoutHints, layoutOf, widthOf } from './csv-layout.ts';
import { CsvSource } from './csv-source.ts';
import { isPlainNumber } from './csv-spellings.ts';
import { ColumnType } from './csv-types.ts';

export interface CsvImport extends LayoutHints {
  path: ConfinedPath;
  table_name: string;
  append?: boolean | undefined;
  encoding?: string | undefined;
  pad_short_rows?: boolean | undefined;
}

interface Target {
  name: string;
  type: string;
  convert: (cell: string) => Value;
}

const NUMERIC_TO_SQLITE = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
const TOTAL = /^\s*(grand )?(totals?|sum):?\s*$/i;
const MAX_REMARKS = 10;

/** Reads the file twice: once to learn each column's type from all of it, and once to insert. */
export async function importCsv(job: Job, request: CsvImport): Promise<string> {
  const { table_name, append, pad_short_rows } = request;
  const exists = tablesOf(job.reader()).some(({ name }) => fold(name) === fold(table_name));
  if (exists && !append)
    throw new ToolError(`The table ${table_name} already exists.`, {
      hint: 'Set append=true to add rows to it.',
    });
  const table = append ? tableNamed(job.reader(), table_name).name : table_name;

  const source = new CsvSource(request.path, request.encoding);
  const { dialect, headerRow, names } = await layoutOf(source, request);
  source.bytesRead = 0;
  const forEachRecord = (take: (cells: string[]) => void): Promise<void> =>
    source.forEachRow(dialect, (cells, row) => {
      if (row <= headerRow || widthOf(cells) === 0) return;
      if (row % 1000 === 0) job.progress(source.bytesRead, 2 * source.size);
      try {
        assertWidth(cells, names.length, pad_short_rows);
        take(cells);
      } catch (error) {
        if (!(error instanceof ToolError) && !isAboutStatement(error)) throw error;
        throw new ToolError(`Row ${row}: ${error.message}\nNothing was imported.`, {
          hint: (error as ToolError).hint,
        });
      }
    });

  const types = names.map(() => new ColumnType(dialect.delimiter));
  const see = (cells: string[]): void => {
    for (const [at, type] of types.entries()) type.see(cells[at] ?? '');
  };
  let lastRow: string[] = [];
  let records = 0;
  await forEachRecord((cells) => {
    see(lastRow);
    lastRow = cells;
    records++;
  });
  // A row of totals would double every sum. The word alone does not prove it one.
  const saysTotal = lastRow.some((cell) => TOTAL.test(cell));
  const isTotal = saysTotal && types.some((type, at) => type.isSum(lastRow[at] ?? ''));
  if (isTotal) records--;
  else see(lastRow);
  const inferred = types.map((type, at) => ({
    name: names[at] as string,
    type: type.name,
    convert: type.converter(),
  }));

  using transaction = new Transaction(job);
  const targets = append
    ? existingColumns(transaction.connection, table, inferred, headerRow > 0)
    : createTable(transaction, table, inferred);
  const insert = transaction.prepare(
    `INSERT OR ABORT INTO ${quoteName(table)} (${targets.map(({ name }) => quoteName(name))}) VALUES (${targets.map(() => '?')})`,
  );
  let rows = 0;
  await forEachRecord((cells) => {
    if (isTotal && rows === records) return;
    insert.run(...targets.map(({ convert }, at) => convert(cells[at] ?? '')));
    rows++;
  });
  await transaction.commit();

  const remarks = types.flatMap(({ remark }, at) =>
    remark ? [`In ${names[at]}, ${remark}.`] : [],
  );
  return [
    `Imported ${plural(rows, 'row')} into ${table}(${targets.map(({ name, type }) => `${name} ${type}`.trim()).join(', ')})`,
    ...(headerRow > 1 ? [`The header is row ${headerRow}; the rows above it were left out.`] : []),
    ...(isTotal ? ['The last row is the total of those above it, and was left out.'] : []),
    ...(saysTotal && !isTotal
      ? ['The last row looks like a total. It was imported: delete it before summing.']
      : []),
    ...remarks.slice(0, MAX_REMARKS),
  ].join('\n');
}

function assertWidth(cells: string[], width: number, mayBeShort = false): void {
  const isLong = cells.length > width && widthOf(cells) > width;
  if (!isLong && (cells.length >= width || mayBeShort)) return;
  throw new ToolError(`It has ${plural(cells.length, 'cell')}, and the header has ${width}.`, {
    hint: isLong
      ? 'Check delimiter and header_row.'
      : 'Set pad_short_rows=true to take the missing ones as NULL.',
  });
}

function createTable(transaction: Transaction, table: string, columns: Target[]): Target[] {
  transaction
    .prepare(
      `CREATE TABLE ${quoteName(table)} (${columns.map(({ name, type }) => `${quoteName(name)} ${type}`).join(', ')})`,
    )
    .run();
  return columns;
}

/** Matches the file's columns to a table's: by name, or in order if the file has no header. */
function existingColumns(
  connection: Connection,
  table: string,
  inferred: Target[],
  byName: boolean,
): Target[] {
  const columns = readColumns(connection, table);
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  return inferred.map((own, at) => {
    const column = byName
      ? (columns.find(({ name }) => fold(name) === fold(own.name)) ??
        columns.find(({ name }) => plain(name) === plain(own.name)))
      : columns[at];
    if (!column) {
      const hint = didYouMean(
        own.name,
        columns.map(({ name }) => name),
      );
      throw new ToolError(`${table} has no column for the file's "${own.name}".`, { hint });
    }
    const { name, type } = column;
    if (/CHAR|CLOB|TEXT/i.test(type) && !/INT/i.test(type))
      return { name, type, convert: (cell) => cell || null };
    const convert = (cell: string): Value => {
      const value = own.convert(cell);
      if (typeof value === 'number') return own.type === 'INTEGER' ? BigInt(value) : value;
      if (/^(BLOB|ANY|)$/i.test(type) || survivesAsNumber(cell, type)) return value;
      throw new ToolError(`"${cell}" would be altered in the ${type} column ${name}.`, {
        hint: 'Import into a new table.',
      });
    };
    return { name, type, convert };
  });
}

/** A numeric column turns whatever text it can into a number, 007 into 7. */
function survivesAsNumber(cell: string, type: string): boolean {
  if (!NUMERIC_TO_SQLITE.test(cell) || isPlainNumber(cell.trim())) return true;
  const isInt64 =
    /^-?[1-9]\d{0,18}$/.test(cell) && BigInt.asIntN(64, BigInt(cell)) === BigInt(cell);
  return isInt64 && !/REAL|FLOA|DOUB/i.test(type);
}
