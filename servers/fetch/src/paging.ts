import type { Reading } from '@toolyard/documents/views';
import { type ContentBlock, clip } from '@toolyard/kit';

/** Room for the sentence that ends a page. */
const ENDING_LENGTH = 120;

export interface Paging {
  url: string;
  /** In code points, as the official server counts. */
  start: number;
  length: number;
  budget: number;
}

/** One page of a reading, in the official server's words. */
export function pageOfReading(
  { text, remarks, image }: Reading,
  { url, start, length, budget }: Paging,
): ContentBlock[] {
  const notes = remarks.map((remark) => `[${remark}]\n`).join('');
  const heading = `Contents of ${clip(url, budget / 4)}:\n${clip(notes, budget / 4)}${notes && '\n'}`;
  const from = advance(text, 0, start).index;
  if (from >= text.length && (start > 0 || !notes)) {
    return [{ type: 'text', text: `${heading}<error>No more content available.</error>` }];
  }
  const room = from + budget - heading.length - ENDING_LENGTH;
  const { index, count } = advance(text, from, length, room);
  const ending =
    index < text.length
      ? `\n\n<error>Content truncated. Call the fetch tool with a start_index of ${start + count} to get more content.</error>`
      : '';
  const page: ContentBlock = { type: 'text', text: heading + text.slice(from, index) + ending };
  return image ? [page, { type: 'image', ...image }] : [page];
}

/** Moves over code points, up to a place in the string. */
function advance(
  text: string,
  from: number,
  wanted: number,
  limit = Infinity,
): { index: number; count: number } {
  const end = Math.min(text.length, limit);
  let [index, count] = [from, 0];
  for (; count < wanted && index < end; count++)
    index += (text.codePointAt(index) as number) > 0xffff ? 2 : 1;
  return { index, count };
}
