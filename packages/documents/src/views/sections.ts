import { unescape as decodePercents } from 'node:querystring';
import { splitTitle } from '../markdown/section-number.ts';
import { type Block, headingMarks, plainOf } from './blocks.ts';
import { defines, entriesNamed, isOption } from './entries.ts';
import { endOfSection, sectionAt } from './extents.ts';

const LISTED_NAMESAKES = 10;
const LONGEST_OWNER = 40;
const INSIDE = ' > ';

/** A heading's words, without marks and link targets. */
function titleOf({ text }: Block): string {
  return plainOf(text.replace(/^ *#+ /, '')).trim();
}

function slugOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}+#]+/gu, '');
}

function sectionWithId(blocks: Block[], id: string): Block[] | undefined {
  const start = blocks.findIndex(({ anchors }) => anchors.includes(id));
  return sectionAt(blocks, start, id);
}

/** The section that a URL's fragment names: by id, or as Markdown sites derive ids, by its heading. */
export function anchoredSection(blocks: Block[], name: string): Block[] | undefined {
  const slug = slugOf(name);
  return (
    sectionWithId(blocks, name) ??
    sectionAt(
      blocks,
      blocks.findIndex(
        (block) => block.level > 0 && slug !== '' && slugOf(titleOf(block)) === slug,
      ),
    )
  );
}

export interface Section {
  blocks: Block[];
  /** Names the other sections that the title fits. */
  remark?: string | undefined;
  /** The name is all of its title, and not only some of the words. */
  isExact: boolean;
}

/** The section with an id or a title, or the entries of that name. `A > B` is B inside A. */
export function titledSection(blocks: Block[], title: string): Section | undefined {
  const name = title.replace(/^#+\s*/, '');
  // A link's fragment has its id percent-encoded.
  const anchored = sectionWithId(blocks, name) ?? sectionWithId(blocks, decodePercents(name));
  if (anchored) {
    // Of several headings with one title, only one can have it as its id.
    const others = headingsCalled(blocks, name).filter((heading) => !anchored.includes(heading));
    return { blocks: anchored, remark: namesakes(blocks, others, true), isExact: true };
  }
  const entries = entriesNamed(blocks, name);
  if (entries && isOption(name))
    return { blocks: entries, remark: ownersOf(blocks, entries), isExact: true };

  const [exact, partial] = [headingsCalled(blocks, name), headingsWith(blocks, name)];
  const heading = exact[0] ?? (entries ? undefined : partial[0]);
  const found = heading ? sectionAt(blocks, blocks.indexOf(heading)) : entries;
  if (found) {
    const given = new Set(heading ? [heading] : found);
    const terms = blocks.filter((block) => block.anchors.length > 0 && defines(block, name));
    const others = [...terms, ...(exact[0] ? exact : partial)].filter((fit) => !given.has(fit));
    return {
      blocks: found,
      remark:
        namesakes(blocks, others, !heading) ?? (heading ? undefined : ownersOf(blocks, found)),
      isExact: !!(exact[0] ?? entries),
    };
  }
  const divide = name.lastIndexOf(INSIDE);
  if (divide > 0) {
    const outer = titledSection(blocks, name.slice(0, divide));
    return outer && titledSection(outer.blocks.slice(1), name.slice(divide + INSIDE.length));
  }
  // "Cleaning the cache" means "Cleaning the package cache", if no other heading has those words.
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const wanted = wordsOf(name);
  const [only, other] = blocks.filter(
    (block) => block.level > 0 && wanted.every((word) => wordsOf(titleOf(block)).includes(word)),
  );
  const loose = only && !other && wanted.length > 1 && sectionAt(blocks, blocks.indexOf(only));
  return loose ? { blocks: loose, isExact: false } : undefined;
}

/** The headings that a name is all of: by their number, as a whole, or without the number. */
function headingsCalled(blocks: Block[], name: string): Block[] {
  const [slug, wanted] = [slugOf(name), splitTitle(name)];
  // `-c` is in `-c, --check`, and not in `-C name`.
  const hasOption = (title: string): boolean =>
    title.split(', ').some((form) => form.split(/[\s=[]/, 1)[0] === name);
  if (isOption(name)) return bestHeadings(blocks, [(title) => title === name, hasOption]);
  return bestHeadings(slug ? blocks : [], [
    (title) => slugOf(title) === slug && splitTitle(title).number === wanted.number,
    (title) => !wanted.words && splitTitle(title).number === wanted.number,
    (title) => slugOf(splitTitle(title).words) === slug,
  ]);
}

/** The headings that a name is part of, or that have its letters and digits. */
function headingsWith(blocks: Block[], name: string): Block[] {
  if (isOption(name)) return bestHeadings(blocks, [(title) => ` ${title} `.includes(` ${name} `)]);
  const slug = slugOf(name);
  return bestHeadings(slug ? blocks : [], [
    (title) => ` ${title} `.toLowerCase().includes(` ${name} `.toLowerCase()),
    (title) => ` ${title}`.toLowerCase().includes(` ${name}(`.toLowerCase()),
    (title) => splitTitle(name).words !== '' && slugOf(title) === slug,
  ]);
}

function bestHeadings(blocks: Block[], tests: ((title: string) => boolean)[]): Block[] {
  for (const fits of tests) {
    const found = blocks.filter((block) => block.level > 0 && fits(titleOf(block)));
    if (found.length > 0) return found;
  }
  return [];
}

/** Entries from several places, such as the `-i` of four commands, would otherwise read as one. */
function ownersOf(blocks: Block[], entries: Block[]): string | undefined {
  const given = new Set(entries);
  const starts = [...blocks.keys()].filter(
    (at) => given.has(blocks[at] as Block) && !given.has(blocks[at - 1] as Block),
  );
  if (starts.length < 2) return undefined;
  const owners = starts.slice(0, LISTED_NAMESAKES).map((start) => {
    const depth = blocks[start]?.depth ?? 0;
    const owner = blocks.findLast(
      (block, at) =>
        at < start && (block.level > 0 || (block.isTerm && (block.depth ?? 0) < depth)),
    );
    return JSON.stringify(owner ? titleOf(owner).slice(0, LONGEST_OWNER) : '');
  });
  const more = starts.length > owners.length ? ', and more' : '';
  return `These entries come from ${starts.length} places, in this order: ${owners.join(', ')}${more}.`;
}

function namesakes(blocks: Block[], others: Block[], isNotFirst: boolean): string | undefined {
  if (others.length === 0) return undefined;
  const names = others.slice(0, LISTED_NAMESAKES).map((heading) => {
    if (heading.isTerm) return `"${heading.anchors.at(-1)}"`;
    const title = titleOf(heading);
    const before = blocks.slice(0, blocks.indexOf(heading));
    const parent = before.findLast(({ level }) => level > 0 && level < heading.level);
    const isTaken = before.some((block) => block.level > 0 && titleOf(block) === title);
    // Overloads of a method differ only in their ids.
    if (isTaken && heading.anchors.length > 0) return `"${heading.anchors.at(-1)}"`;
    return `"${parent && isTaken ? titleOf(parent) + INSIDE : ''}${title}"`;
  });
  const more = others.length > names.length ? ', and more in the outline' : '';
  if (isNotFirst) return `Others that fit: ${names.join(', ')}${more}.`;
  return `This is the first of ${others.length + 1} sections that fit. The others: ${names.join(', ')}${more}.`;
}

export function outlineOf(blocks: Block[]): string {
  const unbroken = blocks.map((block) => (block.isBreak ? { ...block, level: 0 } : block));
  const lines = blocks.flatMap((block, index) => {
    if (!block.level) return [];
    const size = blocks
      .slice(index, endOfSection(block.isBreak ? blocks : unbroken, index))
      .reduce((sum, { text }) => sum + text.length, 0);
    // Generators add numbered ids, such as id1, beside the one that a person would link to.
    const anchor =
      block.anchors.findLast((id) => !/^(id|index-)\d+$/.test(id)) ?? block.anchors.at(-1);
    return `${headingMarks(block.level)} ${titleOf(block)} (${anchor ? `#${anchor}, ` : ''}${size} characters)`;
  });
  return lines.join('\n') || 'There are no headings.';
}
