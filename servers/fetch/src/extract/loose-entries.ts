// Some references, such as Django's, leave a term's `dd` empty and explain the term after the list.
import {
  type Document,
  type Element,
  findAll,
  isTag,
  neighbourOf,
  textOf,
} from '@toolyard/documents/html';
import type { Block } from '@toolyard/documents/views';

const depthOf = ({ depth = 0 }: Block): number => depth;

/** Makes the text after each such term its definition, for `section` and `find`. No text changes. */
export function joinLooseEntries(blocks: Block[], document: Document): Block[] {
  const bare = [...blocks.keys()].filter((at) => isBareTerm(blocks, at));
  if (bare.length === 0) return blocks;
  const loose = new Set(findAll(document, ({ name }) => name === 'dl').flatMap(looseIdsOf));
  const definitions = bare.map((at) => {
    let first = at;
    while (first > 0 && blocks[first]?.isSynonym) first--;
    const id = blocks
      .slice(first, at + 1)
      .flatMap(({ anchors }) => anchors)
      .find((anchor) => loose.has(anchor));
    return id ? blocks.slice(at + 1, endOfText(blocks, at, id, blocks[first - 1]?.level)) : [];
  });
  for (const block of definitions.flat()) block.depth = depthOf(block) + 1;
  return blocks;
}

/** A term with text after it, and none under it. */
function isBareTerm(blocks: Block[], at: number): boolean {
  const [term, next] = [blocks[at], blocks[at + 1]];
  if (!term?.isTerm || !next || next.isTerm || next.level) return false;
  return depthOf(next) === depthOf(term);
}

/** The ids of a list's last terms, if their `dd` is empty and something stands beside the list. */
function looseIdsOf(list: Element): string[] {
  const last = list.children.findLast(isTag);
  if (last?.name !== 'dd' || textOf(last).trim() || !neighbourOf(list, 'next')) return [];
  const ids: string[] = [];
  for (let term = neighbourOf(last, 'prev'); term?.name === 'dt'; term = neighbourOf(term, 'prev'))
    if (term.attribs.id) ids.push(term.attribs.id);
  return ids;
}

/** At the next entry that is no member of it, or the next heading. A term that opens a section has its subsections. */
function endOfText(blocks: Block[], term: number, id: string, openedLevel = 0): number {
  const first = blocks[term + 1] as Block;
  const boxes = blocks[term]?.boxes ?? [];
  const isOutside = (block: Block): boolean => {
    if (depthOf(block) < depthOf(first)) return true;
    if (boxes.some((box, at) => box === first.boxes?.[at] && box !== block.boxes?.[at]))
      return true;
    // The heading of a note ends nothing around it.
    if (block.level)
      return (
        (block.boxes?.length ?? 0) <= boxes.length && (!openedLevel || block.level <= openedLevel)
      );
    const isEntry = block.isTerm === true && depthOf(block) === depthOf(first);
    return (
      isEntry && block.anchors.length > 0 && !block.anchors.some((own) => own.startsWith(`${id}.`))
    );
  };
  let end = term + 2;
  while (end < blocks.length && !isOutside(blocks[end] as Block)) end++;
  while (blocks[end - 1]?.level) end--;
  return end;
}
