// The entries of a reference: one or more terms, and the blocks that define them.
import type { Block } from './blocks.ts';

const depthOf = (block: Block | undefined): number => block?.depth ?? 0;

/** Where the entry of a term ends. Terms that follow each other share one definition. */
export function endOfEntry(blocks: Block[], term: number): number {
  const depth = depthOf(blocks[term]);
  let end = term + 1;
  while (blocks[end]?.isTerm && depthOf(blocks[end]) === depth) end++;
  while (depthOf(blocks[end]) > depth) end++;
  return end;
}

/** Whether a term is the one that a name such as `split`, `str.split` or `str.split()` means. */
export function defines({ isTerm, anchors }: Block, name: string): boolean {
  const wanted = `.${name.toLowerCase().replace(/^\.|\(\)$/g, '')}`;
  return isTerm === true && anchors.some((id) => `.${id.toLowerCase()}`.endsWith(wanted));
}

/** All the entries that a name means, if there are any. */
export function entriesNamed(blocks: Block[], name: string): Block[] | undefined {
  let end = 0;
  const found = blocks.filter((block, at) => {
    if (at >= end && defines(block, name)) end = endOfEntry(blocks, at);
    return at < end;
  });
  return found.length > 0 ? found : undefined;
}
