// What a view tells of the text that it does not give.
import { type Block, joinBlocks, unlinkedLetters } from './blocks.ts';
import { type Passages, passagesOf } from './passages.ts';
import { outlineOf } from './sections.ts';

const HINTED_HEADINGS = 40;
const HINTED_IDS = 5;
/** Less than this is a label, such as a button's. */
const LEAST_LETTERS_LEFT_OUT = 20;

/** Where else a name that no heading has may be found, and then the headings. */
export function hintOnSection(blocks: Block[], name: string): string {
  const ids = blocks
    .flatMap(({ anchors }) => anchors)
    .filter((id) => id.toLowerCase().includes(name.toLowerCase()))
    .sort((a, b) => a.length - b.length)
    .slice(0, HINTED_IDS);
  const passages = passagesOf(blocks, name);
  return [
    ...(ids.length > 0 ? [`These ids contain it, and work as section: ${ids.join(', ')}`] : []),
    ...(passages && !passages.remark ? ['The text contains it: give it as find instead.'] : []),
    ...outlineOf(blocks).split('\n', HINTED_HEADINGS),
  ].join('\n');
}

/** A section of the main content may lack blocks that it has on the whole page. */
export function remarksOnGaps(given: Block[], whole: Block[], name: string): string[] {
  const lines = new Set(joinBlocks(given).split('\n'));
  // A label that repeats, such as "Copy" on each example, counts once.
  const all = new Set(joinBlocks(withinElement(whole, given)).split('\n'));
  const missing = [...all].filter((line) => !lines.has(line)).join('\n');
  if (unlinkedLetters(missing) < LEAST_LETTERS_LEFT_OUT) return [];
  return [
    `Left out of this section: ${missing.length} characters. section=${JSON.stringify(name)} with whole_page=true gives all.`,
  ];
}

/** On the whole page the last section runs on into the footer, unless an element encloses its text. */
function withinElement(whole: Block[], given: Block[]): Block[] {
  const lastGiven = whole.findLastIndex(({ text }) => text === given.at(-1)?.text);
  const ends = (whole[0]?.places ?? [])
    .map(({ last }) => (last ? whole.indexOf(last) : -1))
    .filter((end) => end > 0 && end >= lastGiven);
  return whole.slice(0, ends.reduce((a, b) => Math.min(a, b), whole.length) + 1);
}

export function remarksOnRest(main: Passages, whole: Passages): string[] {
  const more = new Set(whole.hits).size - new Set(main.hits).size;
  return more > 0
    ? [`More matches outside the main content: ${more}. whole_page=true gives them.`]
    : [];
}
