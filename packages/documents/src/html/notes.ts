// A note's title, such as "Deprecated", changes what the text under it means.
import { type Block, plainOf } from '../views/blocks.ts';
import { type Element, isTag, tags } from './dom.ts';

const HOLDERS = tags('div aside section');
const NOTE =
  /(^|[\s_-])(note|notice|tip|hint|warning|caution|danger|important|admonition|callout|alert|deprecated)([\s_-]|$)/i;
/** A box's "header" is often a bar of links. */
const TITLE = /title|heading|label|caption/i;
const LONGEST_TITLE = 100;
/** A box with more blocks, that does not call itself a note, is a part of the page. */
const MOST_BLOCKS = 12;

/** Ties the blocks that an element gave, from `start` on, to its title, if it is a note with one. */
export function tieToTitle(element: Element, blocks: Block[], start: number): void {
  const title = blocks[start];
  const count = blocks.length - start;
  if (!title || count < 2 || title.level || title.isTerm || !HOLDERS.has(element.name)) return;
  // It is the title of a box within this one.
  if (title.isNoteTitle) return;
  const { role = '', class: names = '' } = element.attribs;
  const isNote = element.name === 'aside' || NOTE.test(`${role} ${names}`);
  if (!isNote && count > MOST_BLOCKS) return;
  const isNamed = TITLE.test(element.children.find(isTag)?.attribs.class ?? '');
  if (!isNote && !isNamed) return;
  const text = plainOf(title.text);
  const isShort = text.length <= LONGEST_TITLE && !/^(```|- |\|)/.test(text);
  const opensWithLabel = isNote && /^[^.:\n]{1,40}(\.\d+)*:\s/.test(text);
  if (!opensWithLabel && !(isShort && (isNamed || !text.endsWith('.')))) return;
  title.isNoteTitle = true;
  for (const block of blocks.slice(start + 1)) block.note ??= title;
}
