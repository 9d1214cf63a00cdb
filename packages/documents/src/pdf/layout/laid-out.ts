import { fenced } from '../../markdown/flow.ts';
import { median, union, widthOf } from '../geometry.ts';
import { type Line, lineOf, segmentsOf } from '../text/lines.ts';
import { spell } from '../text/spelling.ts';

/** Keeps one far-off word from filling a line with spaces. */
const MAX_COLUMNS = 400;

export function isCode({ words }: Line): boolean {
  return words.every(
    ({ isMonospace, text }) => isMonospace || (text.length === 1 && words.length > 1),
  );
}

/** Lines in a code block, with spaces that keep each stretch of text at its place across the page. */
export function layOut(lines: Line[]): string {
  const box = union(lines);
  const pitch = Math.max(
    median(lines.flatMap(({ words }) => words.map((word) => widthOf(word) / word.text.length))),
    widthOf(box) / MAX_COLUMNS,
    0.1,
  );
  const rows = lines.map(() => '');
  const segments = lines
    .flatMap((line, row) => segmentsOf(line).map((segment) => ({ segment, row })))
    .sort((a, b) => a.segment.left - b.segment.left);
  // Text that needs more room than it had pushes what is right of it along, in every row.
  const placed: { right: number; end: number }[] = [];
  let least = 0;
  for (const { segment, row } of segments) {
    while ((placed[0]?.right ?? Infinity) < segment.left - pitch)
      least = Math.max(least, (placed.shift()?.end ?? 0) + 1);
    const before = rows[row] as string;
    const column = Math.max(
      Math.round((segment.left - box.left) / pitch),
      least,
      before ? before.length + 2 : 0,
    );
    rows[row] =
      before.padEnd(column) +
      spell(lineOf(segment.words.map((word) => ({ ...word, link: undefined }))));
    const after = placed.findLastIndex(({ right }) => right <= segment.right);
    placed.splice(after + 1, 0, { right: segment.right, end: (rows[row] as string).length });
  }
  const isAfterBlank = (line: Line, at: number): boolean =>
    at > 0 && line.baseline - (lines[at - 1] as Line).baseline > 1.9 * line.size;
  return fenced(
    lines.map((line, at) => `${isAfterBlank(line, at) ? '\n' : ''}${rows[at]}`).join('\n'),
  );
}
