import { union, widthOf } from '../geometry.ts';
import { isFull, type Line, segmentsOf } from '../text/lines.ts';
import { UNSPACED } from '../text/scripts.ts';
import type { Word } from '../text/words.ts';

/**
 * Tells two columns of text from two sides of a table. In a column a sentence runs on from line
 * to line. In a table, entries start at the same height on both sides.
 */
export function areColumns(left: Line[], right: Line[]): boolean {
  if (Math.min(left.length, right.length) < 2) return false;
  const [a, b] = [startsOf(left), startsOf(right)];
  const flows = (lines: Line[], starts: Line[]): boolean =>
    lines.length - starts.length >= Math.max(2, 0.3 * lines.length);
  const [leftFlows, rightFlows] = [flows(left, a), flows(right, b)];
  if (!leftFlows && !rightFlows) {
    const fewer = Math.min(left.length, right.length);
    return fewer >= 8 && countLevel(left, right) < 0.5 * fewer;
  }
  const level = countLevel(a, b);
  if (leftFlows && rightFlows) return level < 3 || level < 0.6 * Math.max(a.length, b.length);
  const entries = leftFlows ? b : a;
  return (
    entries.length >= 3 &&
    level < 0.5 * entries.length &&
    widthOf(union(entries)) > 6 * (entries[0] as Line).size
  );
}

/** The lines that do not continue the one above. */
function startsOf(lines: Line[]): Line[] {
  // A few lines may stick out of the column.
  const outlier = Math.floor(lines.length / 8);
  const margins = {
    left: lines.map(({ left }) => left).sort((a, b) => a - b)[outlier] ?? 0,
    right: lines.map(({ right }) => right).sort((a, b) => b - a)[outlier] ?? 0,
  };
  return lines.filter((line, at) => {
    const above = lines[at - 1];
    if (!above || line.baseline - above.baseline > 2.1 * line.size) return true;
    // Several columns may lie on one side, but each must be wide enough for prose.
    const segments = segmentsOf(above);
    const isProse = widthOf(above) / segments.length > 7 * above.size && isWordy(above);
    return (
      !isProse ||
      !isFull(above, line, margins) ||
      /^[\p{Lu}\d•]/u.test((line.words[0] as Word).text)
    );
  });
}

function isWordy({ words }: Line): boolean {
  const plain = words.filter(({ isMonospace }) => !isMonospace);
  return plain.length >= 3 || words.some(({ text }) => UNSPACED.test(text));
}

/** How many lines have one on the other side at the same height. */
function countLevel(left: Line[], right: Line[]): number {
  let at = 0;
  return left.filter(({ baseline, size }) => {
    while ((right[at]?.baseline ?? Infinity) < baseline - 0.2 * size) at++;
    return (right[at]?.baseline ?? Infinity) < baseline + 0.2 * size;
  }).length;
}
