import { isPackedDocument, readDocument } from '@toolyard/documents';
import {
  applyView,
  type Block,
  blocksOfParts,
  joinBlocks,
  type Reading,
  type View,
} from '@toolyard/documents/views';
import { ToolError } from '@toolyard/kit';
import { imageOf } from './image.ts';

/** One page that is asked for is read alone, and comes as a picture if it is a scan. */
export async function readAsDocument(body: Uint8Array, url: string, view: View): Promise<Reading> {
  const section = view.section ?? (view.raw || view.wholePage ? '' : new URL(url).hash);
  const page = /^#*\s*page[ =](\d+)$/i.exec(section)?.[1];
  const range = /^#*\s*pages?[ =](\d+)\s*[-–]\s*(\d+)$/i.exec(section)?.slice(1).join('-');
  const allMembers = Boolean(view.find || section);
  // A PDF may begin with stray bytes, and is then known only by its declared type.
  const name = isPackedDocument(body) ? '' : 'a.pdf';
  const { parts, remarks } = await readDocument(body, { name, parts: page ?? range, allMembers });
  if (range && !parts.some(({ kind }) => kind === 'page'))
    throw new ToolError('This document has no such pages. outline names its parts.');
  const blocks = blocksOfParts(parts, range ? undefined : section);
  // All that was read of a range is wanted.
  const reading = range
    ? applyView({ main: () => blocks }, url.replace(/#.*/, ''), {
        ...view,
        section: undefined,
      })
    : applyView({ main: () => blocks }, url, view);
  if (reading.isSection) reading.remarks.push(...remarksOnStart(blocks, reading.text));
  reading.remarks.push(...remarks);
  if (page && parts[0]?.markdown.startsWith('[No text on this page'))
    reading.image = (await imageOf(body, Number(page))).image;
  return reading;
}

/** A section names the pages that it runs on to, but not its first. */
function remarksOnStart(blocks: Block[], section: string): string[] {
  const all = joinBlocks(blocks);
  const start = all.indexOf(section);
  if (start < 0 || all.includes(section, start + 1)) return [];
  let page: string | undefined;
  let offset = 0;
  for (const { text, isPart, anchors } of blocks) {
    offset = all.indexOf(text, offset);
    if (offset >= start) return page && !isPart ? [`The section starts on page ${page}.`] : [];
    if (isPart) page = /^page=(\d+)$/.exec(anchors[0] ?? '')?.[1];
    offset += text.length;
  }
  return [];
}
