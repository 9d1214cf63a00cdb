import { type Block, plainOf, shareBoxes } from './blocks.ts';
import { defines } from './entries.ts';
import { scopeOf } from './extents.ts';
import { shorten } from './shorten.ts';

/** How much is given of what stands under a heading or term that matches. */
const OPENING = 1500;
const LONGEST_BRIDGE = 400;
const MOST_TITLES = 100;

interface Title {
  block: Block;
  /** The words that count for what stands under it. */
  words: string[];
  scope: number;
}

interface Passage {
  block: Block;
  index: number;
  /** The headings, terms and notes' titles that it stands under, outermost first. */
  titles: Block[];
  /** How many of the words it has. */
  count: number;
  /** It opens the entry that the query names. */
  isDefinition: boolean;
}

export interface Passages {
  text: string;
  remark?: string;
  /** How many of the words each has. */
  count: number;
  /** Those that have a word themselves, and not only in their titles. */
  hits: string[];
}

/** The blocks that have the most of some words, each under its heading and term, whose words count for it. */
export function passagesOf(blocks: Block[], query: string): Passages | undefined {
  const words = [
    ...new Set(
      folded(query)
        .split(/\s+/)
        .map((word) => word.replace(/^["']|(?<=\w)\(\)$|["',?]$/g, ''))
        .filter(Boolean),
    ),
  ];
  const wordsIn = (text: string): string[] => {
    const [written, seen] = [text.replace(/\]\([^()\s]*\)/g, ''), plainOf(text)];
    const forms = withUnaccented(folded(`${written}\n${seen}`));
    return words.filter((word) => forms.includes(word));
  };

  const passages = scored(blocks, words, wordsIn);
  const most = passages.reduce((best, { count }) => Math.max(best, count), 0);
  if (most === 0) return undefined;
  const best = completed(passages, most).sort(
    (a, b) => Number(b.isDefinition) - Number(a.isDefinition),
  );
  const parts = best.flatMap(({ block, titles, index }, rank) => {
    const previous = best[rank - 1];
    const isNew = (title: Block): boolean =>
      title !== previous?.block && !previous?.titles.includes(title);
    const fresh = titles.filter(isNew);
    const above = fresh.map(({ text }) => text);
    const [top = block] = fresh;
    const start = top.isNoteTitle ? blocks.lastIndexOf(top, index) : index;
    // Passages that are apart must not read as one text.
    if (
      previous &&
      (top.isNoteTitle || (top === block && !block.level)) &&
      previous.index !== start - 1
    )
      above.unshift(bridge(passages, previous.index, start));
    return [...above, shorten(block, wordsIn)];
  });
  const hits = best
    .filter(({ block, count }) => count === most && wordsIn(block.text).length > 0)
    .map(({ block }) => block.text);
  const found = { text: parts.join('\n\n'), count: most, hits };
  return most < words.length
    ? { ...found, remark: `No passage has all ${words.length} words. These have ${most}.` }
    : found;
}

/** Typographic forms, which a caller does not type, match the plain ones. */
function folded(text: string): string {
  if (!/[^\t-~]/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u00ad\u200b\u2060]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐–−]/g, '-');
}

/** `cafe` finds `café`, but not the other way round. */
function withUnaccented(text: string): string {
  if (!/[À-ɏḀ-ỿ]/.test(text)) return text;
  return `${text}\n${text.normalize('NFD').replace(/\p{M}/gu, '')}`;
}

/** Whether a sentence ends in a colon, and so goes on in the list, code, table or quotation after it. */
function leadsInto(lead: Block, next: Block): boolean {
  return (
    !lead.level &&
    !lead.isTerm &&
    /[:：]\**$/.test(lead.text.slice(-4)) &&
    /^\s*([-*>|] |\d+\. |```)/.test(next.text)
  );
}

/** The passages with so many of the words. A sentence and what it leads into come together. */
function completed(passages: Passage[], count: number): Passage[] {
  return passages.flatMap((passage, at) => {
    if (passage.count === count) return passage;
    const [before, after] = [passages[at - 1], passages[at + 1]];
    if (before?.count === count && leadsInto(before.block, passage.block))
      return { ...passage, isDefinition: before.isDefinition };
    if (after?.count === count && leadsInto(passage.block, after.block))
      return { ...passage, isDefinition: after.isDefinition };
    return [];
  });
}

/** One short block between two passages, such as between a signature and its example, is about the same thing. */
function bridge(passages: Passage[], from: number, to: number): string {
  const between = to === from + 2 ? passages[from + 1]?.block : undefined;
  const isPlain = between && !between.level && !between.isTerm;
  return isPlain && between.text.length <= LONGEST_BRIDGE ? between.text : '…';
}

function liesUnder({ note }: Block, title: Block): boolean {
  return note !== undefined && (note === title || liesUnder(note, title));
}

/** Which of the titles so far a block stands under. */
function titlesOver(block: Block, scope: number, titles: Title[], pageTitle?: Block): Title[] {
  const { level, depth = 0, isSynonym } = block;
  const termDepth = isSynonym && titles.length < MOST_TITLES ? depth + 1 : depth;
  return titles.flatMap((title) => {
    if (title.block.isNoteTitle) return liesUnder(block, title.block) ? title : [];
    if (!title.block.level) return (title.block.depth ?? 0) < termDepth ? title : [];
    if (!shareBoxes(title.block, block, title.scope)) return [];
    if (!level || title.scope < scope) return title;
    // A heading does not replace the name of its page.
    if (title.block.isPart && !block.isPart) return title;
    // "Fixed" needs the version above it. That heading's words would fit too many passages to count.
    return title.block.level < level && title.block !== pageTitle ? { ...title, words: [] } : [];
  });
}

function scored(blocks: Block[], words: string[], wordsIn: (text: string) => string[]): Passage[] {
  let titles: Title[] = [];
  const [pageTitle, rival] = blocks.filter(({ level }) => level === 1);
  let opening = { room: 0, depth: 0, count: 0, isDefinition: false };
  return blocks.map((block, index) => {
    const { level, isTerm, depth = 0, text } = block;
    const scope = level ? scopeOf(blocks, index) : 0;
    const last = titles.at(-1);
    // The text after a note stands under what the note stands under.
    if (last && !shareBoxes(last.block, block, last.scope)) opening.room = 0;
    titles = titlesOver(block, scope, titles, rival ? undefined : pageTitle);
    // A signature may lack the name of its class or module, which its id has.
    const own = wordsIn(isTerm ? `${text} ${block.anchors.join(' ')}` : text);
    // A note's title alone says nothing, so its text matches with it.
    const isMatch =
      own.length > 0 || titles.some((each) => each.block.isNoteTitle && each.words[0]);
    const count =
      Number(isMatch) && new Set([...own, ...titles.flatMap((title) => title.words)]).size;
    const passage = {
      block,
      index,
      titles: titles.map((title) => title.block),
      count,
      isDefinition: false,
    };

    const previous = blocks[index - 1];
    const isSynonym = isTerm && previous?.isTerm && previous.depth === block.depth;
    if (level || isTerm || block.isNoteTitle) titles.push({ block, words: own, scope });
    if ((level || isTerm) && !(isSynonym && opening.count > count)) {
      const isDefinition = defines(block, words.join('.')) || (!!isSynonym && opening.isDefinition);
      opening = { room: OPENING, depth: isTerm ? depth + 1 : 0, count, isDefinition };
    } else if (!isSynonym && (opening.room <= 0 || depth < opening.depth)) {
      opening = { room: 0, depth: 0, count: 0, isDefinition: false };
    } else if (!opening.isDefinition) opening.room -= text.length;
    return {
      ...passage,
      count: Math.max(count, opening.count),
      isDefinition: opening.isDefinition,
    };
  });
}
