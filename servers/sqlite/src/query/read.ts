import type { Job } from '../engine/job.ts';
import { remarkOnCase } from '../functions/ascii-case.ts';
import { prepareRead } from './reading.ts';
import { CUT_VALUES, RowWriter, tooWide } from './rows.ts';

interface Read {
  query: string;
  params?: unknown;
  max_rows: number;
  offset?: number | undefined;
}

const NOTICE_ROOM = 320;

/** The result as JSON text. It is built here, so that the server's own process only passes it on. */
export function readQuery(job: Job, { query, params, max_rows, offset = 0 }: Read): string {
  const prepared = prepareRead(job, query, params);
  const rows = new RowWriter(prepared, job.budget - NOTICE_ROOM);
  let skipped = 0;
  let hasMore = false;
  for (const row of prepared.iterate()) {
    if (skipped++ < offset) continue;
    hasMore = rows.count === max_rows || !rows.add(row);
    if (hasMore) break;
  }
  if (hasMore && rows.count === 0) throw tooWide();

  const next = offset + rows.count;
  const { fields } = rows;
  const notices = [
    hasMore && `Output cut: rows ${offset + 1}-${next}. Go on with offset=${next}.`,
    rows.hasCutValues && CUT_VALUES,
    remarkOnCase(query, params, fields),
  ].filter(Boolean);
  if (notices.length === 0) return `{${fields}}`;
  const truncated = hasMore || rows.hasCutValues ? ',"truncated":true' : '';
  return `{${fields}${truncated},"notice":${JSON.stringify(notices.join(' '))}}`;
}
