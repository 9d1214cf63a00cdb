import { splitWhere, turn } from '../geometry.ts';
import { type Line, linesOf, segmentsOf } from './lines.ts';
import { spell } from './spelling.ts';
import { entryIn, type Word } from './words.ts';

/** The words of each direction, the most text first. */
export function byDirection(words: Word[]): Word[][] {
  const lengthOf = (own: Word[]): number => own.reduce((sum, { text }) => sum + text.length, 0);
  return splitWhere(
    words.toSorted((a, b) => a.angle - b.angle),
    (a, b) => a.angle !== b.angle,
  ).sort((a, b) => lengthOf(b) - lengthOf(a));
}

/** Short labels that stand on end side by side head a table's columns, and belong in its first row. */
export function takeColumnHeads(words: Word[], mainAngle: number): { heads: Word[]; rest: Word[] } {
  const angle = mainAngle - (words[0] as Word).angle;
  if (Math.abs(angle) % 180 !== 90) return { heads: [], rest: words };
  const labels = linesOf(words)
    .flatMap(segmentsOf)
    .filter((label) => label.words.length <= 4);
  const footOf = (label: Line): number => turn(label, angle).bottom;
  labels.sort((a, b) => footOf(a) - footOf(b));
  // Closer than this, they are the lines of a paragraph.
  const areApart = (row: Line[]): boolean =>
    row.every((one) =>
      row.every(
        (other) => other === one || Math.abs(other.baseline - one.baseline) > 1.4 * one.size,
      ),
    );
  const rows = splitWhere(labels, (a, b) => footOf(b) - footOf(a) > 2)
    .filter((row) => row.length > 1 && areApart(row))
    .flat();
  const taken = new Set(rows.flatMap((label) => label.words));
  const heads = rows.map((label) => {
    const box = turn(label, angle);
    return entryIn({ ...box, top: box.bottom - label.size }, spell(label));
  });
  return { heads, rest: words.filter((word) => !taken.has(word)) };
}
