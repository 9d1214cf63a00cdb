import type { Box } from './pieces.ts';
import type { Survey } from './survey.ts';

const LEAST_SIZE = 80;

/**
 * A page may hold a part once for each size of screen, and leave it to a style sheet to show one.
 * Such copies are neighbours that differ in their classes. A real repeat, such as a chorus, does not.
 */
export function dropCopies({ boxes, size, byText }: Survey, kept: boolean[]): void {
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
