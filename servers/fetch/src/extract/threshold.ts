import type { PageKind } from './page-kind.ts';
import type { Piece } from './pieces.ts';
import { AROUND } from './roles.ts';
import { type Span, type Sums, share } from './sums.ts';
import type { Survey } from './survey.ts';

const ROUNDS = 4;
/** A half would give the best F1. Less keeps more, since a reader can skip text but cannot guess it. */
const PART_OF_F1: Record<PageKind, number> = {
  article: 0.42,
  forum: 0.4,
  listing: 0.2,
  product: 0.42,
  service: 0.2,
  unclear: 0.25,
};
const SAY_OF_BOX = 0.2;
const LIKELY = 0.5;
const NEARLY_SURE = 0.8;
const NEVER = Infinity;
const LONGEST_TEASER = 300;
const LONG_STORY = 800;
const MOST_CONTENT = 0.7;
const FEW_LINKS = 0.2;

/**
 * The chance from which a piece is worth keeping. It follows the F1 that the chances themselves
 * predict, so on a page where the model is unsure it is lower, and more is kept.
 */
export function thresholdOf(pieces: Piece[], chances: Float32Array, kind: PageKind): number {
  let f1 = 0;
  for (let round = 0; round < ROUNDS; round++) {
    let [content, found, taken] = [0, 0, 0];
    for (const { index, size } of pieces) {
      const chance = chances[index] as number;
      content += size * chance;
      if (chance < f1 / 2) continue;
      found += size * chance;
      taken += size;
    }
    f1 = share(2 * found, content + taken);
  }
  return PART_OF_F1[kind] * f1;
}

/** A doubtful piece gains from likely ones around it. A likely one loses nothing to its neighbours. */
export function raisedByBoxes(
  { pieces, size }: Survey,
  content: Sums,
  chances: Float32Array,
): number[] {
  return pieces.map(({ index, box: { wider } }) => {
    const chance = chances[index] as number;
    const around = share(content.in(wider.wider), size.in(wider.wider));
    return chance + SAY_OF_BOX * Math.max(0, around - chance);
  });
}

/**
 * A higher threshold for what the page's structure marks as something else: menus, what lies outside
 * an article's box, and beside an article, the headlines and teasers of other pages.
 */
export function leastChances(
  page: Survey,
  content: Sums,
  kind: PageKind,
): (piece: Piece) => number {
  const { pieces, prose, linked, size } = page;
  const mayBeArticle = kind === 'article' || kind === 'unclear';
  let story = mayBeArticle ? page.story : undefined;
  let article = (mayBeArticle && page.title?.box) || page.root;
  while (article.parent && content.in(article) < MOST_CONTENT * content.total)
    article = article.parent;
  if (story && linked.in(story) > size.in(story) * FEW_LINKS) story = undefined;
  const isLong = story !== undefined && prose.in(story) > LONG_STORY;
  const ofPlace = ({ index }: Piece): number =>
    index < article.first ? NEARLY_SURE : index < article.end ? 0 : LIKELY;
  const ofShape = ({ index, box, level: ownLevel }: Piece): number => {
    if (box.roles & AROUND) return LIKELY;
    if (!story || story.holds(index)) return 0;
    const section = page.sections[index] as Span;
    const { level, linked: inLinks, jumping, written } = pieces[section.first] as Piece;
    const isTeaser = level > 0 && inLinks - jumping === written && box.wider.holds(section.first);
    const isHeadlines = linked.in(section) > size.in(section) * (1 - FEW_LINKS);
    if (!isTeaser && !isHeadlines) return 0;
    // A heading comes back with what is under it.
    if (ownLevel && !isTeaser) return NEVER;
    if (!isLong) return isTeaser ? LIKELY : NEARLY_SURE;
    return isTeaser && prose.in(section) < LONGEST_TEASER ? NEVER : NEARLY_SURE;
  };
  return (piece) => Math.max(ofPlace(piece), ofShape(piece));
}
