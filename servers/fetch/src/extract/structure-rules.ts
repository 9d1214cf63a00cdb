// The references that the model learned from leave out things that a reader needs. These rules add
// to what it would keep, and none takes away.
import { isTag, tags } from '@toolyard/documents/html';
import { isSentence } from './left-out.ts';
import { namesOf } from './naming.ts';
import type { PageKind } from './page-kind.ts';
import type { Box, Piece } from './pieces.ts';
import { AROUND, Role, rolesOf } from './roles.ts';
import { Sums } from './sums.ts';
import type { Survey } from './survey.ts';

const MUCH = 0.4;
const MOSTLY = 0.6;
const NEARLY_ALL = 0.85;
const ALL_BUT_BITS = 0.94;
const ALL_TEXT = 0.98;
const MOST_OF_MANUAL = 0.75;
const FEW_LINKS = 0.15;
const LEAST_TEXT = 200;
const SHORT_POST = 800;
const LONGEST_QUESTION = 200;
const MOST_IN_OPENING = 8;
const MOST_IN_SENTENCE = 3;
const LONGEST_BYLINE = 60;
const LEAST_ENTRIES = 3;
const LEAST_CELLS = 12;
const COLUMN_COUNTS = [2, 3, 4, 5, 6];
const AUTHOR = /author|user-?name/i;
const DAY = /\b\d\d?,? (\p{L}+ )?20\d\d\b|\d:\d\d\b/u;
const LISTS = tags('ul ol dl details blockquote tr');

interface Choice {
  page: Survey;
  kind: PageKind;
  kept: boolean[];
  /** Whether the evidence against a piece is less than strong. */
  isPossible: (piece: Piece) => boolean;
}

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
  keepQuotesAndDates,
  keepAuthors,
  keepEntries,
  keepGrids,
  keepClosingNotes,
  keepHeadings,
  keepSentences,
];

export const keptSizes = ({ pieces }: Survey, kept: boolean[]): Sums =>
  new Sums(pieces, ({ index, size }) => (kept[index] ? size : 0));

/** A short post is still one of its thread, and a bare card one of its listing. */
function keepAlike({ page, kept, isPossible }: Choice): void {
  const keptSize = page.byClass.sum(({ index, size }) => (kept[index] ? size : 0));
  const size = page.byClass.sum((piece) => piece.size);
  for (const piece of page.pieces)
    kept[piece.index] ||=
      (keptSize[piece.index] as number) > MUCH * (size[piece.index] as number) && isPossible(piece);
}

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

/** In a thread, what a post answers and when it was written are part of it. */
function keepQuotesAndDates({ page, kind, kept }: Choice): void {
  if (kind !== 'forum') return;
  const thread = page.holderOf(keptSizes(page, kept), NEARLY_ALL);
  for (const { index, box, size, text } of page.pieces.slice(thread.first, thread.end)) {
    const isDate = size < LONGEST_BYLINE && (box.dates > 0 || DAY.test(text));
    const isBeside = box.roles & ~thread.roles & (AROUND | Role.aside | Role.definition);
    kept[index] ||= (box.roles & Role.quote) > 0 || (isDate && !isBeside);
  }
}

/** Who wrote a post is part of it. */
function keepAuthors({ page, kept }: Choice): void {
  const sizes = keptSizes(page, kept);
  for (const { index, box, size, nodes } of page.pieces) {
    if (kept[index] || size > LONGEST_BYLINE || box.roles & AROUND) continue;
    const posts = [box.wider, box.wider.wider, box.wider.wider.wider];
    const isInPost = posts.some((post) => sizes.in(post) > page.size.in(post) * MOSTLY);
    kept[index] =
      isInPost &&
      [box.element, ...nodes].some(
        (node) =>
          node && isTag(node) && AUTHOR.test(`${node.attribs.class} ${node.attribs.itemprop}`),
      );
  }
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

/** A few lines are often there for the sake of the replies. */
function keepCommentsOfShortPost({ page, kept }: Choice): void {
  if (keptSizes(page, kept).total > SHORT_POST) return;
  let end = kept.indexOf(true) + 1;
  for (const box of page.boxes) {
    if (box.first < end || !/comment/i.test(namesOf(box))) continue;
    end = box.end;
    for (const piece of page.pieces.slice(box.first, end))
      kept[piece.index] ||= !(piece.box.roles & (Role.form | Role.navigation));
  }
}

/** Boxes that one template makes agree in this. Later classes tell odd from even, and the like. */
const templateOf = ({ tag, element }: Box): string =>
  `${tag}.${element?.attribs.class?.split(' ', 1)[0] ?? ''}`;

/** The entries of a reference each open with a heading that has an id. They stay together, and whole. */
function keepEntries({ page, kept }: Choice): void {
  const entries = page.pieces.flatMap(({ level, box, index }) => {
    const entry = box.wider;
    const isNamed = level > 1 && (box.element?.attribs.id ?? entry.element?.attribs.id);
    return isNamed && entry.first === index && !(box.roles & AROUND) ? entry : [];
  });
  if (entries.length < LEAST_ENTRIES) return;
  const sizes = keptSizes(page, kept);
  for (const alike of groupBy(entries, (entry) => `${entry.path} ${templateOf(entry)}`).values()) {
    const begun = alike.filter((entry) => sizes.in(entry) > page.size.in(entry) / 4);
    if (alike.length < LEAST_ENTRIES || begun.length < alike.length / 2) continue;
    for (const { first, end } of alike)
      for (const { index, box, control } of page.pieces.slice(first, end))
        kept[index] ||= !(box.roles & (AROUND | Role.form)) && control === 0;
  }
}

/** A style sheet makes a table of boxes whose kinds take turns. One column of it would say nothing. */
function keepGrids({ page, kept }: Choice): void {
  const large = page.boxes.filter(
    ({ parent }) => parent && parent.end - parent.first >= LEAST_CELLS && !(parent.roles & AROUND),
  );
  const sizes = keptSizes(page, kept);
  const templates = new Set<string>();
  for (const [parent, cells] of groupBy(large, (box) => box.parent as Box)) {
    if (cells.length < LEAST_CELLS || !takeTurns(cells)) continue;
    const isInText = sizes.before(parent.first) > 0 && sizes.before(parent.end) < sizes.total / 2;
    if (isInText || sizes.in(parent) > 0) {
      kept.fill(true, parent.first, parent.end);
      if (parent.element?.attribs.class) templates.add(templateOf(parent));
    }
  }
  // A grid of few rows is told by its likeness to a larger one.
  if (templates.size > 0)
    for (const box of page.boxes)
      if (templates.has(templateOf(box))) kept.fill(true, box.first, box.end);
}

function takeTurns(cells: Box[]): boolean {
  const short = cells.filter(({ first, end }) => end - first <= MOST_IN_SENTENCE);
  if (short.length < NEARLY_ALL * cells.length) return false;
  const kinds = cells.map(templateOf);
  return COLUMN_COUNTS.some(
    (columns) =>
      kinds.filter((kind, at) => kind === kinds[at + columns] && kind !== kinds[at + 1]).length >
      MOSTLY * kinds.length,
  );
}

function groupBy<Key>(boxes: Box[], keyOf: (box: Box) => Key): Map<Key, Box[]> {
  const groups = new Map<Key, Box[]>();
  for (const box of boxes) {
    const key = keyOf(box);
    if (!groups.get(key)?.push(box)) groups.set(key, [box]);
  }
  return groups;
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
