import type { Bookmark } from '../bookmarks.ts';
import type { Box } from '../geometry.ts';
import { withNotes } from '../notes.ts';
import { linesOf, mainWordOf } from '../text/lines.ts';
import type { Spells } from '../text/vocabulary.ts';
import type { Word } from '../text/words.ts';
import { findAlignedTables } from './aligned-tables.ts';
import { isWord } from './bands.ts';
import type { Finished } from './block.ts';
import { regionsOf } from './columns.ts';
import { Headings } from './headings.ts';
import { LineJoiner } from './joining.ts';
import { paragraphsOf } from './paragraphs.ts';
import { takeRuledTables } from './ruled-tables.ts';

/** Words that run in one direction, as blocks of Markdown in reading order. */
export function blocksOf(
  words: Word[],
  rules: Box[],
  bookmarks: Bookmark[],
  spells: Spells,
): Finished[] {
  if (words.length === 0) return [];
  const joiner = new LineJoiner(words, spells);
  const headings = new Headings(bookmarks, mainWordOf(words).size);
  const { tables, doubts, rest } = takeRuledTables(words, rules, joiner);
  const read = (region: Word[]): Finished[] =>
    findAlignedTables(linesOf(region), joiner).flatMap((block) =>
      'lines' in block ? paragraphsOf(block, headings, joiner) : block,
    );
  const ordered = regionsOf([...rest, ...tables], rules).flatMap((region) => {
    const blocks: Finished[] = [];
    let unread = region.filter(isWord);
    for (const table of tables
      .filter((each) => region.includes(each))
      .sort((a, b) => a.top - b.top)) {
      blocks.push(...read(unread.filter(({ top }) => top < table.top)), table);
      unread = unread.filter(({ top }) => top >= table.top);
    }
    return [...blocks, ...read(unread)];
  });
  return withNotes(ordered, doubts);
}
