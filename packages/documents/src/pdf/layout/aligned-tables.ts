import { byLeft, centreOf, median, splitAtGaps, splitWhere, union, widthOf } from '../geometry.ts';
import { closeSegmentsOf, type Line, lineOf, MIN_GAP, segmentsOf } from '../text/lines.ts';
import { spell } from '../text/spelling.ts';
import type { Block } from './block.ts';
import { tableOf } from './cells.ts';
import { type Gutter, guttersOf } from './gutters.ts';
import type { LineJoiner } from './joining.ts';
import { isCode, layOut } from './laid-out.ts';
import { MARKER } from './paragraphs.ts';
import { rowsOf, type TableLine } from './wrapped-rows.ts';

/** In ems: more white than this between two rows ends a table. */
const MAX_ROW_GAP = 2.5;

/** Divides a column's lines into prose, and tables that only their alignment shows. */
export function findAlignedTables(lines: Line[], joiner: LineJoiner): Block[] {
  const blocks: Block[] = [];
  const addProse = (prose: Line[]): void => {
    if (prose.length > 0) blocks.push({ ...union(prose), lines: prose });
  };
  let done = 0;
  let offset = 0;
  for (const run of splitWhere(
    lines,
    (above, below) => below.top - above.bottom > MAX_ROW_GAP * above.size,
  )) {
    for (const [first, end] of tableRanges(run)) {
      const rows = run.slice(first, end);
      if (rows.every(isCode)) continue;
      addProse(lines.slice(done, offset + first));
      blocks.push({
        ...union(rows),
        markdown:
          asTable(rows, closeSegmentsOf, joiner) ??
          asTable(rows, segmentsOf, joiner) ??
          layOut(rows),
      });
      done = offset + end;
    }
    offset += run.length;
  }
  addProse(lines.slice(done));
  return blocks;
}

/** The runs of lines that gutters go through. */
function tableRanges(lines: Line[]): [first: number, end: number][] {
  const em = median(lines.map(({ size }) => size));
  const rows = lines.map((line) => {
    const [first, second, ...others] = segmentsOf(line) as [Line, ...Line[]];
    if (!second) return [first];
    // The gap after a bullet, or after a number in a table of contents, divides no columns.
    const isItem =
      others.length === 0 && (MARKER.test(`${spell(first)} `) || spell(second).includes(' … '));
    return isItem && widthOf(first) < 4 * em ? [line] : [first, second, ...others];
  });
  // The wide spaces of justified text fall under each other now and then, but are not flush.
  const isFlush = ({ left, right, first, last }: Gutter): boolean => {
    const near = rows.slice(first, last + 1).flat();
    const starts = near.filter((segment) => Math.abs(segment.left - right) < 0.05 * em);
    const ends = near.filter((segment) => Math.abs(segment.right - left) < 0.05 * em);
    return Math.max(starts.length, ends.length) >= (right - left > 1.5 * em ? 2 : 3);
  };
  const gutters = guttersOf(rows, MIN_GAP * em)
    .filter((gutter) => gutter.support > 1)
    .filter(
      (gutter) => gutter.support > 3 || gutter.right - gutter.left > 3 * em || isFlush(gutter),
    )
    .sort((a, b) => a.first - b.first);
  const ranges: [number, number][] = [];
  // A row whose cells are full has no gutters.
  const isFullRow = (at: number, beside: number): boolean => {
    const [line, row] = [lines[at], lines[beside] as Line];
    if (!line || Math.abs(line.baseline - row.baseline) > 1.6 * em) return false;
    const cells = closeSegmentsOf(line).length;
    return cells > 2 && cells === closeSegmentsOf(row).length;
  };
  for (const { first: top, last, left } of gutters) {
    const first = isFullRow(top - 1, top) ? top - 1 : top;
    let end = last + 1;
    while (isFullRow(end, end - 1)) end++;
    // The last row's cells may wrap.
    for (
      let line = lines[end];
      line && line.left > left && line.top - (lines[end - 1] as Line).bottom < 0.7 * em;
    )
      line = lines[++end];
    const open = ranges.at(-1);
    if (open && first < open[1]) open[1] = Math.max(open[1], end);
    else ranges.push([first, end]);
  }
  return ranges;
}

/** Undefined unless every stretch of text lies in one column, and has it to itself. */
function asTable(
  lines: Line[],
  divide: (line: Line) => Line[],
  joiner: LineJoiner,
): string | undefined {
  const segments = lines.map(divide);
  const columns = splitAtGaps(segments.flat().sort(byLeft), 0).map(union);
  const placed: TableLine[] = [];
  for (const [at, own] of segments.entries()) {
    const cells = columns.map(({ left, right }) =>
      own.filter((each) => left <= centreOf(each) && centreOf(each) <= right),
    );
    if (cells.some((cell) => cell.length > 1 && !isProse(cell))) return undefined;
    placed.push({
      line: lines[at] as Line,
      cells: cells.map((cell) =>
        cell.length > 1 ? lineOf(cell.flatMap(({ words }) => words)) : cell[0],
      ),
    });
  }
  const rows = rowsOf(placed, columns);
  if (!rows) return undefined;
  // A heading that is not over its values, or cells set at different heights, leave the grid in doubt.
  const counts = columns.map((_, column) => rows.filter((row) => row[column]?.length).length);
  const [header = []] = rows;
  const isOrphan = (count: number, column: number): boolean =>
    count === 1 && header[column]?.length !== 0 && rows.length > 1;
  const isHeadless = (column: number): boolean => column > 0 && header[column]?.length === 0;
  if (
    counts.some(
      (count, column) =>
        isOrphan(count, column) && (isHeadless(column - 1) || isHeadless(column + 1)),
    )
  )
    return undefined;
  if (
    lines.some(
      (line, at) => at > 0 && line.baseline - (lines[at - 1] as Line).baseline < 0.85 * line.size,
    )
  )
    return undefined;
  return tableOf(
    rows.map((row) => row.map((cell) => joiner.joinAll(cell))),
    lines.flatMap(({ words }) => words),
  );
}

/** Whether only the wide spaces that justified text has after its stops divide these stretches. */
function isProse(stretches: Line[]): boolean {
  return (
    stretches.flatMap(({ words }) => words).length > 6 &&
    !stretches.every(isCode) &&
    stretches.slice(1).every((next, at) => {
      const before = stretches[at] as Line;
      return next.left - before.right < 1.5 * next.size && /\D[.,:;?!]\W?$/.test(spell(before));
    })
  );
}
