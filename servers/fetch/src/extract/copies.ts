import type { Box, Piece } from './pieces.ts';
import type { Span } from './sums.ts';
import type { Survey } from './survey.ts';

const LEAST_SIZE = 80;
const LEAST_TEXT = 1000;
const MOST_OF_TEXT = 0.7;

/** A page may hold a part once for each size of screen, and leave it to a style sheet to show one. */
export function dropCopies(page: Survey, kept: boolean[]): void {
  dropTwins(page, kept);
  dropSecondText(page, kept);
}

/** A run that gives most of a long text again, in other boxes. A shorter repeat may be meant. */
function dropSecondText({ pieces, byText: { leaders } }: Survey, kept: boolean[]): void {
  const firsts = new Map<number | undefined, Piece>();
  const runs: (Span & { repeated: Set<Piece> })[] = [];
  for (const piece of pieces) {
    const { index, box } = piece;
    if (!kept[index]) continue;
    const original = firsts.get(leaders[index]);
    const run = runs.at(-1);
    if (!original) firsts.set(leaders[index], piece);
    if (!original || original.box.flow === box.flow) continue;
    if (run && kept.indexOf(true, run.end) === index) {
      run.end = index + 1;
      run.repeated.add(original);
    } else runs.push({ first: index, end: index + 1, repeated: new Set([original]) });
  }
  const least = Math.max(LEAST_TEXT, MOST_OF_TEXT * sizeOf(firsts.values()));
  for (const { first, end, repeated } of runs)
    if (sizeOf(repeated) > least) kept.fill(false, first, end);
}

const sizeOf = (pieces: Iterable<Piece>): number =>
  [...pieces].reduce((sum, { size }) => sum + size, 0);

/** Copies that are neighbours differ in their classes. A real repeat, such as a chorus, does not. */
function dropTwins({ boxes, size, byText }: Survey, kept: boolean[]): void {
  const lastIn = new Map<Box | undefined, Box>();
  for (const box of boxes) {
    if (box.flow !== box || size.in(box) < LEAST_SIZE) continue;
    const before = lastIn.get(box.parent);
    lastIn.set(box.parent, box);
    const isCopy =
      before?.end === box.first &&
      size.in(before) === size.in(box) &&
      before.element?.attribs.class !== box.element?.attribs.class &&
      byText.leaders
        .subarray(box.first, box.end)
        .every((leader, at) => leader === byText.leaders[before.first + at]);
    if (!isCopy) continue;
    for (let at = 0; at < box.end - box.first; at++) {
      kept[before.first + at] ||= kept[box.first + at] as boolean;
      kept[box.first + at] = false;
    }
  }
}
