/** A paragraph, heading, list, table or code block, in Markdown. */
export interface Block {
  text: string;
  /** From 1 for a heading, else 0. Under a page's own heading it may pass 6. */
  level: number;
  /** The ids by which a URL's fragment can name it. */
  anchors: string[];
  /** A term that the blocks after it define, such as a method's signature in a reference. */
  isTerm?: boolean;
  /** How many definitions it lies in. */
  depth?: number;
  /** The list items, definitions and notes that it lies in, outermost first. */
  boxes?: readonly object[];
  /** More about its anchors, where the source tells. */
  places?: Place[];
  /** It names a page or chapter, whose start ends none of the document's own sections. */
  isBreak?: boolean;
  /** No empty line stands before it, as within a list. */
  isTight?: boolean;
}

export interface Place {
  id: string;
  /** How many boxes it lies in. */
  nesting: number;
  /** It marks where something starts, and does not enclose it. */
  isBookmark: boolean;
}

export const nestingOf = (block: Block): number => block.boxes?.length ?? 0;

/** Whether two blocks lie in the same boxes, as far as the outermost `nesting` of them. */
export function shareBoxes(a: Block, b: Block, nesting: number): boolean {
  return nesting === 0 || a.boxes?.[nesting - 1] === b.boxes?.[nesting - 1];
}

/** Markdown has six levels. */
export const headingMarks = (level: number): string => '#'.repeat(Math.min(level, 6));

export function joinBlocks(blocks: Block[]): string {
  let joined: string | undefined;
  for (const { text, isTight } of blocks)
    joined = joined === undefined ? text : joined + (isTight ? '\n' : '\n\n') + text;
  return joined ?? '';
}

/** What a reader sees of Markdown: no link targets, marks or escapes. */
export function plainOf(markdown: string): string {
  return markdown.replace(/\\([!-/:-@[-`{-~])|\]\([^()\s]*\)|[[*`]/g, '$1');
}

/** Divides Markdown or plain text at blank lines and headings, but not inside a fence. */
export function splitMarkdown(markdown: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let fence: string | undefined;
  for (const line of markdown.split(/\r?\n/)) {
    const level = fence ? 0 : (/^(#{1,6}) /.exec(line)?.[1]?.length ?? 0);
    const marker = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    if (!fence && line.trim() === '') open = undefined;
    else if (open && !level) open.text += `\n${line}`;
    else {
      const block = { text: line, level, anchors: [] };
      blocks.push(block);
      open = level ? undefined : block;
    }
    if (marker) fence = !fence ? marker : marker.startsWith(fence) ? undefined : fence;
  }
  return blocks;
}
