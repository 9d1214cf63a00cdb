import { closeSync, fdatasyncSync, openSync, writeFileSync } from 'node:fs';
import { type ConfinedPath, ToolError } from '@toolyard/kit';
import type { Job } from '../engine/job.ts';
import { prepareRead } from '../query/prepare.ts';
import { spell, type Value } from '../sql/values.ts';

interface Export {
  query: string;
  params?: unknown;
  path: ConfinedPath;
  format: 'csv' | 'json';
}

interface Format {
  start: string;
  row: (values: Value[], isFirst: boolean) => string;
  end: string;
}

const BUFFER_LENGTH = 64 * 1024;
/** Spreadsheets skip leading blanks, and some take the full-width signs too. */
const FORMULA_START = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** Semicolons and tabs separate cells in some locales. */
const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$|^$/;

/** Streams a query's rows into a new file. `guarded` counts texts kept from becoming formulas. */
export function exportRows(
  job: Job,
  { query, params, path, format }: Export,
): { rows: number; guarded: number } {
  const prepared = prepareRead(job.reader(), query, params);
  const names = prepared.columns().map(({ name }) => name);
  const counts = { rows: 0, guarded: 0 };
  const { start, row, end } =
    format === 'json' ? jsonFormat(names) : csvFormat(names, () => counts.guarded++);

  const descriptor = openSync(path, 'wx');
  try {
    let buffer = start;
    for (const values of prepared.iterate()) {
      buffer += row(values, counts.rows++ === 0);
      if (buffer.length < BUFFER_LENGTH) continue;
      writeFileSync(descriptor, buffer);
      buffer = '';
      job.progress(counts.rows);
    }
    writeFileSync(descriptor, buffer + end);
    fdatasyncSync(descriptor);
    return counts;
  } finally {
    closeSync(descriptor);
  }
}

function jsonFormat(names: string[]): Format {
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated !== undefined) {
    throw new ToolError(`Two columns are called ${repeated}, and a JSON object would keep one.`, {
      hint: 'Rename one with AS.',
    });
  }
  const keys = names.map((name) => JSON.stringify(name));
  return {
    start: '[',
    row: (values, isFirst) =>
      `${isFirst ? '' : ','}\n{${values.map((value, at) => `${keys[at]}:${spell(value)}`).join(',')}}`,
    end: '\n]\n',
  };
}

function csvFormat(names: string[], onGuard: () => void): Format {
  const cell = (value: Value): string => {
    if (value === null) return '';
    if (typeof value === 'bigint' || Number.isFinite(value)) return String(value);
    let text = Buffer.isBuffer(value) ? value.toString('hex') : String(value);
    if (FORMULA_START.test(text)) {
      text = `'${text}`;
      onGuard();
    }
    return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const row = (values: Value[]): string => `${values.map(cell).join(',')}\r\n`;
  return { start: row(names), row, end: '' };
}
