import { closeSync, fdatasyncSync, openSync, writeFileSync } from 'node:fs';
import { type ConfinedPath, plural } from '@toolyard/kit';
import type { ChartRequest } from '../chart/from-rows.ts';
import type { Job } from '../engine/job.ts';
import { remarkOnCase } from '../functions/ascii-case.ts';
import { prepareRead } from '../query/reading.ts';
import type { Value } from '../sql/values.ts';
import { delimited } from './delimited.ts';
import type { FormatName } from './endings.ts';
import type { Write, WriteFormat } from './format.ts';
import { writeJson, writeJsonLines } from './json.ts';
import { eachRow, type TakeValues } from './rows.ts';

interface Export {
  query: string;
  params?: unknown;
  path: ConfinedPath;
  format: FormatName;
  chart: ChartRequest;
}

const formatsFor = (chart: ChartRequest): Record<FormatName, WriteFormat> => ({
  csv: delimited(','),
  tsv: delimited('\t'),
  json: writeJson,
  jsonl: writeJsonLines,
  xlsx: async (result, write) => (await import('./xlsx.ts')).writeXlsx(result, write),
  svg: async (result, write) => (await import('../chart/query.ts')).writeSvg(result, write, chart),
});

const BUFFER_LENGTH = 64 * 1024;

/** Streams a query's rows into a new file. */
export async function exportRows(
  job: Job,
  { query, params, path, format, chart }: Export,
): Promise<{ rows: number; remarks: string[] }> {
  const prepared = prepareRead(job, query, params);
  const names = prepared.columns().map(({ name }) => name);
  let count = 0;
  /** The driver reads bytes that are not UTF-8 as U+FFFD. */
  const replaced = { texts: 0, columns: new Set<string>() };
  const note = (values: Value[]): Value[] => {
    if (++count % 1000 === 0) job.progress(count);
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (typeof value !== 'string' || !value.includes('\ufffd')) continue;
      replaced.texts++;
      replaced.columns.add(names[at] as string);
    }
    return values;
  };
  const forEach = (take: TakeValues): void =>
    eachRow(job, prepared, params, (values) => take(note(values)));
  function* rows(): Generator<Value[]> {
    for (const values of prepared.iterate()) yield note(values);
  }

  const descriptor = openSync(path, 'wx');
  const result = { names, forEach, rows: rows() };
  try {
    let buffer = '';
    const flush = (): void => {
      if (buffer) writeFileSync(descriptor, buffer);
      buffer = '';
    };
    const write: Write = (data) => {
      if (typeof data === 'string') buffer += data;
      if (typeof data !== 'string' || buffer.length >= BUFFER_LENGTH) flush();
      if (typeof data !== 'string') writeFileSync(descriptor, data);
    };
    const remarks = await formatsFor(chart)[format](result, write);
    flush();
    fdatasyncSync(descriptor);
    if (count === 0 && (format === 'json' || format === 'jsonl'))
      remarks.push(
        'JSON names its columns only in its rows, so this file cannot be imported. CSV and .xlsx keep the names.',
      );
    if (replaced.texts > 0)
      remarks.push(
        `U+FFFD is in ${plural(replaced.texts, 'text')} of ${[...replaced.columns].join(', ')}. It may stand for bytes that are not UTF-8, which CAST(x AS BLOB) exports exactly.`,
      );
    const aboutCase = remarkOnCase(query, params);
    if (aboutCase) remarks.push(aboutCase);
    return { rows: count, remarks };
  } finally {
    // An unfinished query would keep the connection busy.
    result.rows.return(undefined);
    closeSync(descriptor);
  }
}
