import type { Readable } from 'node:stream';

/** More of one record than any result could show. */
const MAX_RECORD_LENGTH = 8 * 1024 * 1024;

/** Hands a program's output to `take`, record by record. Once that returns false, calls `stop`. */
export function readRecords(
  output: Readable,
  separator: '\n' | '\0',
  take: (record: string) => boolean,
  stop: () => void,
  encoding: 'utf8' | 'latin1' = 'utf8',
): void {
  let unfinished = '';
  let isStopped = false;
  output.setEncoding(encoding);
  output.on('data', (chunk: string) => {
    if (isStopped) return;
    const records = chunk.split(separator);
    records[0] = unfinished.length < MAX_RECORD_LENGTH ? unfinished + records[0] : unfinished;
    unfinished = records.pop() as string;
    isStopped = !records.every((record) => take(record));
    if (isStopped) stop();
  });
  output.on('end', () => {
    if (unfinished && !isStopped) take(unfinished);
  });
}
