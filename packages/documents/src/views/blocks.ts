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
}

/** Markdown has six levels. */
export const headingMarks = (level: number): string => '#'.repeat(Math.min(level, 6));

export function joinBlocks(blocks: Block[]): string {
  return blocks.map(({ text }) => text).join('\n\n');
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
