// The references that the model learned from leave out things that a reader needs. These rules add
// to what it would keep, and none takes away.
import { tags } from '@toolyard/documents/html';
import { type Choice, keptSizes, MOST_IN_SENTENCE, MOSTLY, MUCH, NEARLY_ALL } from './choice.ts';
import { isSentence } from './left-out.ts';
import type { Box, Piece } from './pieces.ts';
import { AROUND, Role, rolesOf } from './roles.ts';
import { keepAlike, keepEntries, keepGrids } from './template-rules.ts';
import { keepAuthors, keepCommentsOfShortPost, keepPosts } from './thread-rules.ts';

const ALL_BUT_BITS = 0.94;
const ALL_TEXT = 0.98;
const MOST_OF_MANUAL = 0.75;
const FEW_LINKS = 0.15;
const LEAST_TEXT = 200;
const LONGEST_QUESTION = 200;
const MOST_IN_OPENING = 8;
const LISTS = tags('ul ol dl details blockquote tr');

export const RULES: ((choice: Choice) => void)[] = [
  keepAlike,
  keepTexts,
  keepGaps,
  keepDocument,
  keepContents,
  keepLists,
  keepOpening,
  keepAnswers,
  keepCommentsOfShortPost,
  keepPosts,
  keepAuthors,
  keepEntries,
  keepGrids,
  keepClosingNotes,
  keepHeadings,
  keepSentences,
];

/** A box whose own paragraphs are kept holds a text. Its headings, lists and code are part of that. */
function keepTexts({ page, kept, isPossible }: Choice): void {
  const keptSize = page.byFlow.sum(({ index, size }) => (kept[index] ? size : 0));
  const size = page.byFlow.sum((piece) => piece.size);
  const isText = ({ index }: Piece): boolean =>
    (keptSize[index] as number) >= Math.max(LEAST_TEXT, MOSTLY * (size[index] as number));
  const begun = new Set<Box>();
  for (const piece of page.pieces) {
    const { index, box } = piece;
    if (isText(piece)) {
      kept[index] ||= begun.has(box.flow) || isPossible(piece);
      if (kept[index]) begun.add(box.flow);
    } else if (!(box.roles & AROUND)) {
      // What is only wrapped, as a table is so that it can scroll.
      const isWrapped = begun.has(box.flow.wider.flow) || begun.has(box.wider.flow);
      kept[index] ||= isWrapped && (isData(piece) || isPossible(piece));
    }
  }
}

const isData = ({ box }: Piece): boolean => box.tag === 'pre' || box.tag === 'table';

/** What lies between the kept parts of one article needs strong evidence to go. */
function keepGaps({ page, kept, isPossible }: Choice): void {
  const sizes = keptSizes(page, kept);
  let last: number | undefined;
  for (const { index, box } of page.pieces) {
    if (!kept[index]) continue;
    if (last !== undefined && last + 1 < index) {
      const shared = box.reaching(last);
      if ([shared, shared.wider].some((box) => sizes.in(box) > NEARLY_ALL * page.size.in(box)))
        for (const piece of page.pieces.slice(last + 1, index))
          kept[piece.index] = isData(piece) || isPossible(piece);
    }
    last = index;
  }
}

/**
 * Where nearly all of the text's box is kept, leaving out the rest saves little and may lose a note.
 * A manual's terse entries look like labels, so with code in it, or no site around it, less will do.
 */
function keepDocument({ page, kept }: Choice): void {
  const { root, size, linked, pieces } = page;
  const sizes = keptSizes(page, kept);
  const isPlain = root.controls + root.pictures === 0 && linked.total < FEW_LINKS * size.total;
  const body = isPlain ? root : page.holderOf(sizes, ALL_TEXT);
  const hasCode = pieces.some(({ index, box }) => box.tag === 'pre' && body.holds(index));
  if (sizes.in(body) < (isPlain || hasCode ? MOST_OF_MANUAL : ALL_BUT_BITS) * size.in(body)) return;
  for (const { index, box, control } of pieces.slice(body.first, body.end))
    kept[index] ||= !(box.roles & ~body.roles & (AROUND | Role.form)) && control === 0;
}

/** Links under the title are a table of contents, if they are much of the page or it is bare. */
function keepContents({ page, kept }: Choice): void {
  const { root, title, story = root, size, linked } = page;
  const least = root.controls + root.pictures === 0 ? 0 : MUCH * size.total;
  let end = title?.index ?? Infinity;
  for (const box of page.boxes) {
    if (box.first < end || !story.holds(box.first) || !/^[dou]l$/.test(box.tag)) continue;
    end = box.end;
    const isOfLinks = linked.in(box) > MUCH * size.in(box);
    if (
      isOfLinks &&
      size.in(box) > least &&
      !(box.roles & (AROUND | Role.aside | Role.header | Role.form))
    )
      kept.fill(true, box.first, box.end);
  }
}

/** The sentences right under a title are a lead, or the question of a thread, however short. */
function keepOpening({ page: { pieces, title }, kept }: Choice): void {
  const end = title ? kept.indexOf(true, title.index + 1) : -1;
  if (!title || end < 0 || end - title.index > MOST_IN_OPENING) return;
  for (const { index, endsSentence, linked } of pieces.slice(title.index + 1, end))
    kept[index] ||= endsSentence && linked === 0;
}

/** A list with items missing would look complete. */
function keepLists({ page, kept }: Choice): void {
  const sizes = keptSizes(page, kept);
  for (const box of page.boxes) {
    if (!LISTS.has(box.tag) || sizes.in(box) < page.size.in(box) / 2) continue;
    for (let at = box.first; at < box.end; at++)
      kept[at] ||= page.pieces[at]?.box.flow === box.flow;
  }
}

/** Without its answer, a question would be followed by another's. */
function keepAnswers({ page: { pieces }, kept }: Choice): void {
  for (const { index, text, size, linked, jumping, control, box } of pieces) {
    const isQuestion =
      size < LONGEST_QUESTION && linked === jumping && /[?？؟]/.test(text.slice(-3));
    if (!isQuestion || pieces[index + 1]?.level !== 0) continue;
    const unfolds = (control > 0 || box.tag === 'summary') && !(box.roles & (AROUND | Role.form));
    if (kept[index] || kept[index + 1] || (unfolds && kept[index - 1]))
      kept.fill(true, index, index + 2);
  }
}

/** The footer of the text itself, unlike the site's, holds its corrections and notes. */
function keepClosingNotes({ page, kept }: Choice): void {
  const sizes = keptSizes(page, kept);
  for (const footer of page.boxes) {
    if (footer.tag !== 'footer' || footer.element?.attribs.role === 'contentinfo') continue;
    let owner = footer.parent;
    while (owner && !(rolesAddedBy(owner) & (Role.article | Role.main))) owner = owner.parent;
    if (!owner || sizes.in(owner) <= sizes.total / 2) continue;
    for (const piece of page.pieces.slice(footer.first, footer.end))
      kept[piece.index] ||=
        isSentence(piece) &&
        !(piece.box.roles & ~footer.roles & (AROUND | Role.form | Role.article));
  }
}

const rolesAddedBy = ({ element }: Box): number => (element ? rolesOf(element) : 0);

function keepHeadings({ page: { pieces, title }, kept }: Choice): void {
  for (const { index, level, box } of pieces.toReversed()) {
    const next = pieces[index + 1];
    if (level && next && kept[next.index] && box.wider.holds(next.index))
      kept[index] ||= next.level === 0 || next.level > level;
  }
  if (title?.level === 1) kept[title.index] = true;
}

/** A style sheet can put a block, such as a tooltip or a formula, in the middle of a sentence. */
function keepSentences({ page, kept }: Choice): void {
  const lastIn = new Map<Box, Piece>();
  for (const piece of page.pieces) {
    const before = lastIn.get(piece.box);
    lastIn.set(piece.box, piece);
    if (!before || before.endsSentence || piece.index - before.index > MOST_IN_SENTENCE) continue;
    if (kept[before.index] || kept[piece.index]) kept.fill(true, before.index, piece.index + 1);
  }
}
