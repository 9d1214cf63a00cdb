// How far a heading, a term or a named place reaches.
import {
  type Block,
  joinBlocks,
  nestingOf,
  type Place,
  shareBoxes,
  unlinkedLetters,
} from './blocks.ts';
import { endOfEntry, startOfEntry } from './entries.ts';

/** Room for "Next:", "Previous:" and "Up:". */
const MOST_LETTERS_IN_MENU = 30;

/** The boxes that bound a heading's section. A box with nothing after the heading only decorates it. */
export function scopeOf(blocks: Block[], heading: number): number {
  const [block, next] = [blocks[heading] as Block, blocks[heading + 1]];
  let nesting = nestingOf(block);
  while (next && !next.level && !shareBoxes(block, next, nesting)) nesting--;
  return nesting;
}

/** Where a heading's section ends. */
export function endOfSection(blocks: Block[], heading: number): number {
  const { level } = blocks[heading] as Block;
  return endWithin(blocks, heading, scopeOf(blocks, heading), level);
}

/** At the end of a box, or at the next heading of a level. The heading of a note ends nothing around it. */
function endWithin(blocks: Block[], start: number, nesting: number, level: number): number {
  const first = blocks[start] as Block;
  for (let end = start + 1; end < blocks.length; end++) {
    const block = blocks[end] as Block;
    if (!shareBoxes(first, block, nesting)) return end;
    if (block.level > 0 && block.level <= level && scopeOf(blocks, end) <= nesting) return end;
  }
  return blocks.length;
}

/** What starts at a block, or at the place in it that has an id. */
export function sectionAt(blocks: Block[], start: number, id?: string): Block[] | undefined {
  const first = blocks[start];
  if (!first) return undefined;
  const place = first.places?.find((each) => each.id === id);
  if (place?.line) return [{ ...first, text: place.line }];
  const section = opened(blocks, start, place);
  let end = start + section.length;
  // Manuals put a bar of links between a section's anchor and its heading.
  if (blocks[end]?.level && !first.level && !first.isTerm && !nestingOf(first) && isMenu(section))
    end = endOfSection(blocks, end);
  // An element is given whole, whatever headings it holds.
  if (place?.last) end = Math.max(end, blocks.indexOf(place.last) + 1);
  if (end > start + 1 && blocks[end - 1]?.isLabel) end--;
  return blocks.slice(startOfEntry(blocks, start), end);
}

function isMenu(blocks: Block[]): boolean {
  return (
    blocks.length <= 2 &&
    blocks.some(({ text }) => text.split('](', 3).length > 2) &&
    unlinkedLetters(joinBlocks(blocks)) <= MOST_LETTERS_IN_MENU
  );
}

/** As far as the headings, terms and bookmarks after a place let it reach. */
function opened(blocks: Block[], start: number, place: Place | undefined): Block[] {
  const first = blocks[start] as Block;
  if (first.isTerm) return blocks.slice(start, endOfEntry(blocks, start));
  const nesting = Math.min(place?.nesting ?? Infinity, nestingOf(first));
  // The id of a whole list is not that of its first item's heading.
  if (first.level && (place?.isBookmark || nesting >= scopeOf(blocks, start)))
    return blocks.slice(start, endOfSection(blocks, start));

  const above = blocks.findLast(
    (block, at) =>
      at < start &&
      block.level > 0 &&
      nestingOf(block) <= nesting &&
      shareBoxes(block, first, nestingOf(block)),
  );
  const section = blocks.slice(start, endWithin(blocks, start, nesting, above?.level ?? 0));
  return place?.isBookmark ? section.slice(0, nextEntry(section, place)) : section;
}

const signsOf = ({ text }: Block): string =>
  /^[\s*`|>-]*/.exec(text.replace(/^\d+\./, '-'))?.[0] ?? '';

/** A page without headings for its entries bookmarks each, and opens them all alike, as in bold. */
function nextEntry(section: Block[], { nesting }: Place): number {
  const first = section[0] as Block;
  const isAlike = (block: Block): boolean =>
    nestingOf(block) === nestingOf(first) &&
    signsOf(block) === signsOf(first) &&
    block.places?.some((place) => place.isBookmark && place.nesting >= nesting) === true;
  const isTitle = (block: Block | undefined): boolean => /^\*\*.*\*$/.test(block?.text ?? '');
  // Titles that follow each other share their text.
  const next = section.findIndex(
    (block, at) =>
      at > 0 && isAlike(block) && !isTitle(section[at - (section[at - 1]?.isLabel ? 2 : 1)]),
  );
  return next < 0 ? section.length : next;
}
