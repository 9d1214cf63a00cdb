import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { ToolError } from '@toolyard/kit';
import { openCsv } from './csv/csv.ts';
import { JsonTable } from './json/json.ts';
import type { OpenSource, SourceRequest, TableSource } from './source.ts';

interface Format {
  name: string;
  /** Matches the first characters of a file in this format. */
  start: RegExp;
  /** Counts only where no format's `start` matches. */
  ending?: RegExp;
  /** The arguments that only some formats take. */
  takes: (keyof SourceRequest)[];
  open: OpenSource;
}

const START_BYTES = 1024;

const CSV: Format = {
  name: 'CSV',
  start: /^"?sep=/,
  takes: ['delimiter', 'quotes'],
  open: openCsv,
};

const FORMATS: Format[] = [
  CSV,
  {
    name: 'JSON',
    start: /^\s*(\{\s*["}]|\[\s*[[{"])/,
    ending: /\.(json|jsonl|ndjson)$/i,
    takes: ['key'],
    open: (request) => new JsonTable(request),
  },
  {
    name: 'a workbook',
    // A zip file, or the container of an .xls file.
    start: /^(PK\cC\cD|\xd0\xcf\cQ\xe0)/,
    takes: ['sheet', 'range'],
    open: async (request) => (await import('./workbook.ts')).openWorkbookSource(request),
  },
];

/** Text that would pass for a table of one column. */
const OTHER_TEXT = /^\s*(<(\?xml|!doctype|html|table)\b|%PDF-|\{\\rtf)/i;

/** gzip, bzip2, xz and Zstandard. A zip file starts as a workbook does, so only its name tells. */
const COMPRESSED = /^(\p{Cc}\x8b\cH|BZh\d1AY&SY|\xfd7zXZ|\(\xb5\/\xfd)/u;

/** Opens a file in the format that its content shows, or else its name. */
export async function openSource(request: SourceRequest): Promise<TableSource> {
  const { path } = request;
  const start = startOf(path);
  if (OTHER_TEXT.test(start))
    throw new ToolError(`${path} is a document, not a table.`, { hint: 'Save it as CSV first.' });
  if (
    COMPRESSED.test(start) ||
    (/\.(csv|tsv|txt|jsonl?)\.zip$/i.test(path) && start.startsWith('PK'))
  )
    throw new ToolError(`${path} is compressed.`, { hint: 'Unpack it first.' });
  const format =
    FORMATS.find((candidate) => candidate.start.test(start)) ??
    FORMATS.find(({ ending }) => ending?.test(path)) ??
    CSV;
  const misplaced = (['sheet', 'range', 'key', 'delimiter', 'quotes'] as const).find(
    (name) => request[name] !== undefined && !format.takes.includes(name),
  );
  if (misplaced) throw new ToolError(`${path} is ${format.name}, which has no ${misplaced}.`);
  return format.open(request);
}

/** With no byte order mark, each byte is one character. */
function startOf(path: string): string {
  if (!statSync(path).isFile()) throw new ToolError(`${path} is not a regular file.`);
  const descriptor = openSync(path, 'r');
  try {
    const buffer = Buffer.alloc(START_BYTES);
    const bytes = buffer.subarray(0, readSync(descriptor, buffer));
    const encoding = getBOMEncoding(bytes);
    return encoding ? new TextDecoder(encoding).decode(bytes) : bytes.toString('latin1');
  } finally {
    closeSync(descriptor);
  }
}
