import { escapeLines } from '../../markdown/flow.ts';
import { markdownTable } from '../../markdown/table.ts';
import { isMostlyRightToLeft } from '../text/scripts.ts';
import type { Word } from '../text/words.ts';

/** Rows of cells, given from left to right, as a table whose first column is the first one read. */
export function tableOf(rows: string[][], words: Word[]): string {
  const isUsed = (rows[0] ?? []).map((_, column) => rows.some((row) => row[column]));
  const used = rows
    .filter((row) => row.some(Boolean))
    .map((row) => row.filter((_, column) => isUsed[column]).map(escapeLines));
  return markdownTable(isMostlyRightToLeft(words) ? used.map((row) => row.reverse()) : used);
}
