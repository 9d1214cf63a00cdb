import { type Block, plainOf, shareBoxes } from './blocks.ts';
import { defines } from './entries.ts';
import { scopeOf } from './extents.ts';

/** Of a block longer than this, such as a table, only the matching lines are given. */
const LONG_BLOCK = 1500;
const CONTEXT = 200;
/** A table's row is given whole up to this length, since a part of one looks like all of it. */
const LONG_ROW = 4000;
/** How much is given of what stands under a heading or term that matches. */
const OPENING = 1500;
const LONGEST_BRIDGE = 400;

interface Passage {
  block: Block;
  index: number;
  /** The heading and the terms that it stands under, outermost first. */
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
    const both = folded(`${written}\n${seen}`);
    return words.filter((word) => both.includes(word));
  };

  const passages = scored(blocks, words, wordsIn);
  const most = passages.reduce((best, { count }) => Math.max(best, count), 0);
  if (most === 0) return undefined;
  const best = passages
    .filter(({ count }) => count === most)
    .sort((a, b) => Number(b.isDefinition) - Number(a.isDefinition));
  const parts = best.flatMap(({ block, titles, index }, rank) => {
    const previous = best[rank - 1];
    const isNew = (title: Block): boolean =>
      title !== previous?.block && !previous?.titles.includes(title);
    const above = titles.filter(isNew).map(({ text }) => text);
    // Passages that are apart must not read as one text.
    if (previous && above.length === 0 && !block.level && previous.index !== index - 1)
      above.push(bridge(passages, previous.index, index));
    return [...above, shorten(block.text, wordsIn)];
  });
  const hits = best.map(({ block }) => block.text).filter((text) => wordsIn(text).length > 0);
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

/** One short block between two passages, such as between a signature and its example, is about the same thing. */
function bridge(passages: Passage[], from: number, to: number): string {
  const between = to === from + 2 ? passages[from + 1]?.block : undefined;
  const isPlain = between && !between.level && !between.isTerm;
  return isPlain && between.text.length <= LONGEST_BRIDGE ? between.text : '…';
}

function scored(blocks: Block[], words: string[], wordsIn: (text: string) => string[]): Passage[] {
  let titles: { block: Block; words: string[]; scope: number }[] = [];
  let opening = { room: 0, depth: 0, count: 0, isDefinition: false };
  return blocks.map((block, index) => {
    const { level, isTerm, depth = 0, text } = block;
    const scope = level ? scopeOf(blocks, index) : 0;
    const last = titles.at(-1);
    // The text after a note stands under what the note stands under.
    if (last && !shareBoxes(last.block, block, last.scope)) opening.room = 0;
    // A heading replaces the one before it, but not the name of its page.
    const isOwnPart = (title: Block): boolean => Boolean(title.isPart && !block.isPart);
    titles = titles.filter((title) =>
      title.block.level
        ? shareBoxes(title.block, block, title.scope) &&
          (!level || title.scope < scope || isOwnPart(title.block))
        : (title.block.depth ?? 0) < depth,
    );
    // A signature may lack the name of its class or module, which its id has.
    const own = wordsIn(isTerm ? `${text} ${block.anchors.join(' ')}` : text);
    const count = own.length && new Set([...own, ...titles.flatMap((title) => title.words)]).size;
    const passage = {
      block,
      index,
      titles: titles.map((title) => title.block),
      count,
      isDefinition: false,
    };

    const previous = blocks[index - 1];
    const isSynonym = isTerm && previous?.isTerm && previous.depth === block.depth;
    if (level || isTerm) titles.push({ block, words: own, scope });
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

function shorten(text: string, wordsIn: (text: string) => string[]): string {
  if (text.length <= LONG_BLOCK) return text;
  const isTable = text.startsWith('|');
  // A line can be a whole minified document, so it is cut into pieces between words.
  const piece = `[^\\n]{1,${CONTEXT}}(?:[^\\s,]{0,${CONTEXT}})\\n*`;
  const row = isTable ? `^[^\\n]{1,${LONG_ROW}}$\\n*|` : '';
  const pieces = text.match(new RegExp(row + piece, 'gm')) ?? [];
  const counts = pieces.map((piece) => wordsIn(piece).length);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const isNear = (index: number): boolean =>
    most === 0
      ? index * CONTEXT < LONG_BLOCK
      : [index - 1, index, index + 1].some((near) => counts[near] === most);
  // A table keeps its header, and code its fences.
  const isFrame = (piece: string, index: number): boolean =>
    (isTable && index < 2) || piece.startsWith('```');
  const kept = pieces.map((piece, index) =>
    isNear(index) || isFrame(piece, index) ? piece : undefined,
  );
  // A line that starts in its middle says so itself.
  const lead = (index: number): string =>
    index > 0 && !kept[index - 1] && !pieces[index - 1]?.endsWith('\n') ? '… ' : '';
  return kept
    .map((piece, index) =>
      piece ? lead(index) + piece : index === 0 || kept[index - 1] ? '…\n' : '',
    )
    .join('')
    .trimEnd();
}
