import { DocumentError } from '../errors.ts';

const MAX_CELLS = 20_000_000;
/** Above the widest sheet. */
export const MAX_COLUMNS = 2 ** 14;

export function assertTableFits(rows: number, columns: number): void {
  if (rows * columns > MAX_CELLS) {
    throw new DocumentError(`A table has over ${MAX_CELLS} cells, which is the limit.`);
  }
}

/** Cells hold Markdown. Empty rows are left out, and a table of one cell is only a frame. */
export function markdownTable(grid: (string | undefined)[][]): string {
  const rows = grid.filter((cells) => cells.some(Boolean));
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  assertTableFits(rows.length, width);
  if (rows.length * width <= 1) return rows[0]?.[0] ?? '';
  const lines = rows.map(
    (cells) => `| ${Array.from({ length: width }, (_, at) => inCell(cells[at])).join(' | ')} |`,
  );
  lines.splice(1, 0, `|${' --- |'.repeat(width)}`);
  return lines.join('\n');
}

/** On one line. A table inside keeps its rows, with their bars escaped. */
function inCell(markdown = ''): string {
  if (!/[\n\r|]/.test(markdown)) return markdown;
  return markdown
    .replace(/^\|( --- \|)+$/gm, '')
    .replace(/\\?\|/g, '\\|')
    .trimEnd()
    .replace(/[\r\n]+/g, '<br>');
}

/** A span or a count of repeats, as a file states it. */
export function countOf(stated: string | undefined, most = MAX_COLUMNS): number {
  return Math.min(Math.max(Number.parseInt(stated ?? '', 10) || 1, 1), most);
}
