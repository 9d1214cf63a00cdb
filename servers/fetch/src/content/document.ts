import { isPackedDocument, readDocument } from '@toolyard/documents';
import { applyView, blocksOfParts, type Reading, type View } from '@toolyard/documents/views';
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
  // All that was read of a range is wanted.
  const reading = range
    ? applyView({ main: () => blocksOfParts(parts) }, url.replace(/#.*/, ''), {
        ...view,
        section: undefined,
      })
    : applyView({ main: () => blocksOfParts(parts, section) }, url, view);
  reading.remarks.push(...remarks);
  if (page && parts[0]?.markdown.startsWith('[No text on this page'))
    reading.image = (await imageOf(body, Number(page))).image;
  return reading;
}
