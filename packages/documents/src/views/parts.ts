import { type Content, labelOf, type Part, toMarkdown } from '../core/document.ts';
import { type Block, splitMarkdown } from './blocks.ts';
import type { Reading, View } from './reading.ts';
import { applyView } from './views.ts';

/** A view of a document that has been read. An outline or a found passage names its page or sheet. */
export function viewDocument(content: Content, url: string, view: View): Reading {
  const blocks = (): Block[] => content.parts.flatMap((part) => blocksOf(part, view));
  const reading = applyView({ main: blocks, verbatim: toMarkdown(content) }, url, view);
  return { ...reading, remarks: [...reading.remarks, ...content.remarks] };
}

function blocksOf(part: Part, { section }: View): Block[] {
  const own = splitMarkdown(part.markdown);
  const label = labelOf(part);
  if (!label) return own;
  // A section under one of the document's own headings goes on over the end of a page.
  const isFlowing = part.kind === 'page' || part.kind === 'chapter';
  if (isFlowing && section && !/^#*\s*(page|chapter) \d+$/i.test(section))
    return [{ text: `<!-- ${label} -->`, level: 0, anchors: [] }, ...own];
  return [{ text: `# ${label}`, level: 1, anchors: [] }, ...own.map(lowered)];
}

function lowered(block: Block): Block {
  if (block.level === 0 || block.level === 6) return block;
  return { ...block, level: block.level + 1, text: `#${block.text}` };
}
