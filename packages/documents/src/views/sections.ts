import { type Block, plainOf } from './blocks.ts';
import { endOfEntry, entriesNamed } from './entries.ts';

/** A heading's words, without marks and link targets. */
function titleOf({ text }: Block): string {
  return plainOf(text.replace(/^#+ /, '')).trim();
}

function slugOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}+#]+/gu, '');
}

/** Where the section that holds a block ends. */
function endOfSection(blocks: Block[], start: number): number {
  let heading = start;
  while (heading > 0 && !blocks[heading]?.level) heading--;
  const level = blocks[heading]?.level ?? 0;
  let end = start + 1;
  while (end < blocks.length && (blocks[end]?.level || Infinity) > level) end++;
  return end;
}

function sectionAt(blocks: Block[], start: number): Block[] | undefined {
  const first = blocks[start];
  if (!first) return undefined;
  if (first.isTerm) return blocks.slice(start, endOfEntry(blocks, start));
  // A place inside a definition reaches to the end of that definition.
  const section = blocks.slice(start, endOfSection(blocks, start));
  const outside = section.findIndex(({ depth = 0 }) => depth < (first.depth ?? 0));
  return outside < 0 ? section : section.slice(0, outside);
}

/** The section that a URL's fragment names: by id, or as Markdown sites derive ids, by its heading. */
export function anchoredSection(blocks: Block[], name: string): Block[] | undefined {
  const slug = slugOf(name);
  return (
    sectionAt(
      blocks,
      blocks.findIndex(({ anchors }) => anchors.includes(name)),
    ) ??
    sectionAt(
      blocks,
      blocks.findIndex(
        (block) => block.level > 0 && slug !== '' && slugOf(titleOf(block)) === slug,
      ),
    )
  );
}

/** The same, or else the first section whose heading has these words in it, or the entries of that name. */
export function titledSection(blocks: Block[], title: string): Block[] | undefined {
  const name = title.replace(/^#+\s*/, '');
  const hasWords = (block: Block): boolean =>
    block.level > 0 && ` ${titleOf(block)} `.toLowerCase().includes(` ${name} `.toLowerCase());
  // "Cleaning the cache" means "Cleaning the package cache", if no other heading has those words.
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const loosely = (): Block[] | undefined => {
    const wanted = wordsOf(name);
    const [only, other] = blocks.filter((block) => {
      if (block.level === 0) return false;
      const own = wordsOf(titleOf(block));
      return wanted.every((word) => own.includes(word));
    });
    return only && !other && wanted.length > 1
      ? sectionAt(blocks, blocks.indexOf(only))
      : undefined;
  };
  return (
    anchoredSection(blocks, name) ??
    sectionAt(blocks, blocks.findIndex(hasWords)) ??
    entriesNamed(blocks, name) ??
    loosely()
  );
}

export function outlineOf(blocks: Block[]): string {
  const lines = blocks.flatMap((block, index) => {
    if (!block.level) return [];
    const size = blocks
      .slice(index, endOfSection(blocks, index))
      .reduce((sum, { text }) => sum + text.length, 0);
    // Generators add numbered ids, such as id1, beside the one that a person would link to.
    const anchor =
      block.anchors.findLast((id) => !/^(id|index-)\d+$/.test(id)) ?? block.anchors.at(-1);
    return `${'#'.repeat(block.level)} ${titleOf(block)} (${anchor ? `#${anchor}, ` : ''}${size} characters)`;
  });
  return lines.join('\n') || 'There are no headings.';
}
