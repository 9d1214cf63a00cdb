import type { Reader } from '../core/reader.ts';
import {
  collapse,
  decodeText,
  findAll,
  htmlOfXhtml,
  MarkdownWriter,
  parseHtml,
  textOf,
  walk,
} from '../html/index.ts';
import { joinMarkdown } from '../markdown/notes.ts';
import { joinBlocks } from '../views/blocks.ts';

export const read: Reader = async ({ bytes }) => {
  const { text, doubt } = decodeText(bytes, { isHtml: true });
  const { title, markdown } = readHtml(text);
  return { title, parts: [{ markdown }], remarks: doubt ? [doubt] : [] };
};

/** For HTML inside another file, where a doubt about its encoding is told in place. */
export function markdownOfHtml(bytes: Uint8Array): string {
  const { text, doubt } = decodeText(bytes, { isHtml: true });
  return joinMarkdown([readHtml(text).markdown, doubt && `[${doubt}]`]);
}

/** The whole page, since a file's owner may look for any word of it. */
export function readHtml(html: string, base = 'file:///'): { title?: string; markdown: string } {
  const page = parseHtml(/^\s*<\?xml|xmlns=/.test(html.slice(0, 1024)) ? htmlOfXhtml(html) : html);
  walk(page, ({ name, attribs }) => {
    const isTracker = Number.parseInt(attribs.width ?? '', 10) <= 1;
    // An empty description marks decoration. A missing one does not.
    if (name === 'img' && !isTracker) attribs.alt ??= 'Picture';
  });
  const [title] = findAll(page, ({ name }) => name === 'title');
  return {
    title: collapse(title?.children.map(textOf).join('') ?? '').trim() || undefined,
    markdown: joinBlocks(new MarkdownWriter({ base, isComplete: true }).blocksOf(page.children)),
  };
}
