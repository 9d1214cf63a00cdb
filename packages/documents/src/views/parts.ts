import { labelOf, type Part } from '../core/document.ts';
import { type Block, headingMarks, splitMarkdown } from './blocks.ts';

const PART_LEVEL = 2;

/**
 * A document's blocks, each part under a heading, so that an outline or a found passage names its
 * page or sheet. `#page=N` names a page, as in a browser. `section` is the heading that is wanted.
 */
export function blocksOfParts(parts: Part[], section?: string): Block[] {
  // A section under one of the document's own headings goes on over the end of a page.
  const wantedKind = /^#*\s*(page|chapter)[ =]\d+$/i.exec(section ?? '')?.[1]?.toLowerCase();
  return parts.flatMap((part) => {
    const own = splitMarkdown(part.markdown);
    if (!part.kind) return own;
    const runsOn = Boolean(section) && wantedKind !== part.kind;
    const isBreak = part.kind === 'page' || part.kind === 'chapter';
    const level = runsOn && isBreak ? 0 : PART_LEVEL;
    const anchors = [`${part.kind}=${part.number}`];
    return [
      { text: `## ${labelOf(part)}`, level, anchors, isBreak, isPart: true },
      ...own.map(lowered),
    ];
  });
}

function lowered(block: Block): Block {
  if (!block.level) return block;
  const level = block.level + PART_LEVEL;
  return { ...block, level, text: block.text.replace(/^#+/, headingMarks(level)) };
}
