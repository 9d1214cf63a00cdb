/** A paragraph, heading, list, table or code block, in Markdown. */
export interface Block {
  text: string;
  /** From 1 for a heading, else 0. Under a page's own heading it may pass 6. */
  level: number;
  /** The ids by which a URL's fragment can name it. */
  anchors: string[];
  /** A term that the blocks after it define, such as a method's signature in a reference. */
  isTerm?: boolean;
  /** A term that shares its definition with the term before it. */
  isSynonym?: boolean;
  /** How many definitions it lies in. */
  depth?: number;
  /** The list items, definitions and notes that it lies in, outermost first. */
  boxes?: readonly object[];
  /** More about its anchors, where the source tells. */
  places?: Place[];
  /** It names a page, slide, sheet or other part of a file. */
  isPart?: boolean;
  /** It names a page or chapter, whose start ends none of the document's own sections. */
  isBreak?: boolean;
  /** How many rows head it, where the source of a table tells. */
  headerRows?: number;
  /** Source code or data, whose indentation says what belongs to what. */
  isSource?: boolean;
  /** A hidden name for what comes after it. */
  isLabel?: boolean;
  /** The title of a note or warning, which is no heading. */
  isNoteTitle?: boolean;
  /** The title of the innermost note that it lies in. */
  note?: Block;
  /** No empty line stands before it, as within a list. */
  isTight?: boolean;
}

export interface Place {
  id: string;
  /** How many boxes it lies in. */
  nesting: number;
  /** It marks where something starts, and does not enclose it. */
  isBookmark: boolean;
  /** The last block of the element that has the id. */
  last?: Block | undefined;
  /** The line of code that has the id. */
  line?: string;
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

const MARKUP = /(\\[!-/:-@[-`{-~]|`+|\]\([^()\s]*\)|!?\[|\]|(?<! )\*|\*(?! )|\n)/;

/** What a reader sees of Markdown: no link targets, marks or escapes. Other brackets, and code, stay. */
export function plainOf(markdown: string): string {
  // The pieces at odd indices are the markup.
  const pieces = markdown.split(MARKUP);
  const brackets: number[] = [];
  let fence: string | undefined;
  for (let at = 1; at < pieces.length; at += 2) {
    const sign = pieces[at] as string;
    if (sign === '\n') fence = undefined;
    else if (fence) {
      // In code a backslash escapes nothing, not even the closing backtick.
      if (sign !== fence && sign !== `\\${fence}`) continue;
      pieces[at] = sign.slice(0, -fence.length);
      fence = undefined;
    } else if (sign.startsWith('\\')) pieces[at] = sign.slice(1);
    else if (sign.endsWith('[')) brackets.push(at);
    else if (sign === ']') brackets.pop();
    else {
      if (sign.startsWith('`')) fence = sign;
      if (sign.startsWith(']')) pieces[brackets.pop() ?? at] = '';
      pieces[at] = '';
    }
  }
  return pieces.join('');
}

/** How many letters Markdown has outside its links. A menu has few. */
export function unlinkedLetters(markdown: string): number {
  return markdown.replace(/\[[^[\]]*\]\([^()\s]*\)|\]\([^()\s]*\)|\P{L}/gu, '').length;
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
