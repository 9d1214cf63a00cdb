// Evidence from how the first round judged the pieces around one.
import type { Box, Piece } from './pieces.ts';
import type { Describe } from './rows.ts';
import { type Span, Sums, share } from './sums.ts';
import type { Survey } from './survey.ts';

const WIDER_BOXES = 5;
const NEIGHBOURS = [-2, -1, 0, 1, 2];
const WINDOWS = [4, 16];
const LIKELY = 0.7;

/** `chances` has each piece's chance of being content. */
export function contextFeatures(page: Survey, chances: Float32Array): Describe {
  const { pieces, size } = page;
  const contentOf = (piece: Piece): number => piece.size * (chances[piece.index] as number);
  const content = new Sums(pieces, contentOf);
  const density = (first: number, end: number): number =>
    share(content.between(first, end), size.between(first, end));
  const groups = [page.byPath, page.byFlow, page.byClass, page.byTemplate].map((group) => ({
    contents: group.sum(contentOf),
    sizes: group.sum((piece) => piece.size),
  }));
  const cores = [0.5, 0.8].map((part) => page.holderOf(content, part));
  const highest = chances.reduce((a, b) => Math.max(a, b), 0);
  const likely = pieces.filter(({ index }) => (chances[index] as number) > LIKELY * highest);
  const titleAt = page.title?.index ?? 0;
  // In a thread the first post is laid out as the others are. An article is not as its comments are.
  const opening = likely.find(({ index, endsSentence }) => index > titleAt && endsSentence);
  let passed = 0;

  return ({ index, box }, row) => {
    for (const offset of NEIGHBOURS) row.add(chances[index + offset] ?? 0);
    for (const reach of WINDOWS) {
      row.add(density(index - reach, index));
      row.add(density(index + 1, index + 1 + reach));
    }
    for (let step = 0, wider = box.wider; step < WIDER_BOXES; step++, wider = wider.wider) {
      row.add(density(wider.first, wider.end));
      row.add(share(content.in(wider), content.total));
    }
    for (const { contents, sizes } of groups) {
      row.add(share(contents[index] as number, sizes[index] as number));
      row.add(share(contents[index] as number, content.total));
    }
    for (const core of cores) {
      row.add(index < core.first ? index - core.first : Math.max(0, index + 1 - core.end));
      row.add(density(core.first, core.end));
    }
    const section = page.sections[index] as Span;
    row.add(density(section.first, section.end));
    row.add(content.total);
    row.add(highest);
    row.add(+(box.flow.path === opening?.box.flow.path));
    row.add(share(content.before(index), content.total));
    row.add(content.between(titleAt, index));
    row.add(size.between(titleAt, index) - content.between(titleAt, index));

    while ((likely[passed]?.index ?? index) < index) passed++;
    const next = likely[passed]?.index === index ? passed + 1 : passed;
    for (const other of [likely[passed - 1], likely[next]]) {
      const shared: Box = other ? box.reaching(other.index) : page.root;
      row.add(other ? Math.abs(other.index - index) : pieces.length);
      row.add(box.depth - shared.depth);
      row.add(density(shared.first, shared.end));
    }
  };
}
