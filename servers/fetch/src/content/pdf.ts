import { type Part, readDocument } from '@toolyard/documents';
import {
  applyView,
  type Block,
  type Reading,
  splitMarkdown,
  type View,
} from '@toolyard/documents/views';
import { imageOf } from './image.ts';

const PAGE_LEVEL = 2;
const MAX_LEVEL = 6;

/** A PDF by page. One page that is asked for is read alone, and comes as a picture if it is a scan. */
export async function readPdf(body: Uint8Array, url: string, view: View): Promise<Reading> {
  const name = view.section ?? (view.raw || view.wholePage ? '' : new URL(url).hash);
  const page = /^#*\s*page[ =](\d+)$/i.exec(name)?.[1];
  const { parts, remarks } = await readDocument(body, { name: 'a.pdf', parts: page });
  // A section under one of the PDF's own headings goes on over the end of a page.
  const blocks = parts.flatMap((part) => blocksOf(part, name && !page ? 0 : PAGE_LEVEL));
  const reading = applyView({ main: () => blocks }, url, view);
  reading.remarks.push(...remarks);
  if (page && parts[0]?.markdown.startsWith('[No text on this page'))
    reading.image = (await imageOf(body, Number(page))).image;
  return reading;
}

/** A heading that `#page=N` names, as it does in a browser, and under it the page's own. */
function blocksOf({ number, markdown }: Part, level: number): Block[] {
  const own = splitMarkdown(markdown).map((block) => {
    if (!block.level) return block;
    const lower = Math.min(block.level + PAGE_LEVEL, MAX_LEVEL);
    return { ...block, level: lower, text: block.text.replace(/^#+/, '#'.repeat(lower)) };
  });
  return [{ text: `## Page ${number}`, level, anchors: [`page=${number}`] }, ...own];
}
