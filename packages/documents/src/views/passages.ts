import type { Block } from './blocks.ts';

/** Of a block longer than this, such as a table, only the matching lines are given. */
const LONG_BLOCK = 1500;
const CONTEXT = 200;

/** The blocks that have the most of some words, each under its heading. A heading's words count for its blocks. */
export function passagesOf(
  blocks: Block[],
  query: string,
): { text: string; remark?: string } | undefined {
  const words = [
    ...new Set(
      query
        .toLowerCase()
        .split(/\s+/)
        .map((word) => word.replace(/^["']|["',?]$/g, ''))
        .filter(Boolean),
    ),
  ];
  const wordsIn = (text: string): string[] => {
    const visible = text.replace(/\]\([^()\s]*\)/g, '').toLowerCase();
    return words.filter((word) => visible.includes(word));
  };

  let best: { heading: Block | undefined; block: Block }[] = [];
  let most = 1;
  let heading: Block | undefined;
  let inHeading: string[] = [];
  for (const block of blocks) {
    const own = wordsIn(block.text);
    const isFirstUnderMatch = inHeading.length > 0 && best.at(-1)?.block === heading;
    if (block.level) [heading, inHeading] = [block, own];
    const count =
      own.length > 0 || (isFirstUnderMatch && !block.level)
        ? new Set([...own, ...inHeading]).size
        : 0;
    if (count > most) [best, most] = [[], count];
    if (count === most) best.push({ heading, block });
  }
  if (best.length === 0) return undefined;

  const parts = best.flatMap(({ heading, block }, index) => [
    ...(heading && heading !== best[index - 1]?.heading ? [heading.text] : []),
    ...(block.level ? [] : [shorten(block.text, wordsIn)]),
  ]);
  const text = parts.join('\n\n');
  return most < words.length
    ? { text, remark: `No passage has all ${words.length} words. These have ${most}.` }
    : { text };
}

function shorten(text: string, wordsIn: (text: string) => string[]): string {
  if (text.length <= LONG_BLOCK) return text;
  // A line can be a whole minified document, so it is cut into pieces between words.
  const pieces =
    text.match(new RegExp(`[^\\n]{1,${CONTEXT}}(?:[^\\s,]{0,${CONTEXT}})\\n*`, 'g')) ?? [];
  const counts = pieces.map((piece) => wordsIn(piece).length);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const isNear = (index: number): boolean =>
    [index - 1, index, index + 1].some((near) => counts[near] === most);
  // A table keeps its header, and code its fences.
  const isFrame = (piece: string, index: number): boolean =>
    (text.startsWith('|') && index < 2) || piece.startsWith('```');
  const kept = pieces.map((piece, index) =>
    isNear(index) || isFrame(piece, index) ? piece : undefined,
  );
  return kept
    .map((piece, index) => piece ?? (index === 0 || kept[index - 1] ? '…\n' : ''))
    .join('')
    .trimEnd();
}
