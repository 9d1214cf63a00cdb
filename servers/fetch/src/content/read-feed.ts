import { absoluteUrl, collapse, MarkdownWriter, parseHtml } from '@toolyard/documents/html';
import {
  applyView,
  type Block,
  joinBlocks,
  type Reading,
  type View,
} from '@toolyard/documents/views';
import { clip } from '@toolyard/kit';
import { type Entry, parseFeed } from './feeds.ts';

const SUMMARY_LENGTH = 240;

/** A feed as a list of its entries, or undefined if it turns out to be none. */
export function readFeed(text: string, url: string, view: View): Reading | undefined {
  const feed = parseFeed(text, url);
  if (!feed || feed.entries.length === 0) return undefined;
  const blocksWith = (body: (entry: Entry, base: string) => Block[]): Block[] => [
    { text: `# ${titleOf(feed.title, url) || 'Feed'}`, level: 1, anchors: [] },
    ...blocksOf(feed.description, url),
    ...feed.entries.flatMap((entry, index) => {
      const link = absoluteUrl(entry.url, url);
      const title = `## ${index + 1}. ${titleOf(entry.title, url) || '(no title)'}`;
      return [
        { text: title, level: 2, anchors: [`entry-${index + 1}`] },
        ...paragraph([link, ...entry.facts].filter(Boolean).join(' · ')),
        ...body(entry, entry.base ?? link ?? url),
      ];
    }),
  ];
  const isList = !(
    view.wholePage ||
    view.section ||
    view.find ||
    view.outline ||
    view.links ||
    new URL(url).hash
  );
  const reading = applyView({ main: () => blocksWith(isList ? startOf : allOf) }, url, view);
  if (isList)
    reading.remarks.push(
      `A feed. Entries: ${feed.entries.length}. section="entry-1" gives one in full, whole_page all, and raw the source.`,
    );
  const next = absoluteUrl(feed.next, url);
  if (next) reading.remarks.push(`The feed goes on at ${next}`);
  return reading;
}

/** Written as a heading is, so that `10<sup>3</sup>` stays a power. */
function titleOf(html: string, base: string): string {
  const unstressed = html.replace(/<\/?(b|strong|i|em)>/gi, '');
  return proseOf(blocksOf(`<h1>${unstressed}</h1>`, base));
}

function paragraph(text: string): Block[] {
  return text ? [{ text, level: 0, anchors: [] }] : [];
}

/** Its headings go below the entry's own. */
function blocksOf(html: string, base: string): Block[] {
  return new MarkdownWriter({ base }).blocksOf(parseHtml(html).children).map((block) => {
    if (block.level === 0) return block;
    const level = Math.min(block.level + 2, 6);
    return { ...block, level, text: block.text.replace(/#+/, '#'.repeat(level)) };
  });
}

function allOf({ summary, content }: Entry, base: string): Block[] {
  const [short, long] = [blocksOf(summary, base), blocksOf(content, base)];
  const isRepeated = proseOf(long).includes(proseOf(short).slice(0, SUMMARY_LENGTH / 4));
  return isRepeated && long.length > 0 ? long : [...short, ...long];
}

function startOf({ summary, content }: Entry, base: string): Block[] {
  const text = proseOf(blocksOf(summary, base)) || proseOf(blocksOf(content, base));
  if (text.length <= SUMMARY_LENGTH) return paragraph(text);
  return paragraph(`${clip(text, SUMMARY_LENGTH).replace(/ \S{0,30}$/, '')} …`);
}

/** On one line, without images, link targets and the signs of headings and fences. */
function proseOf(blocks: Block[]): string {
  const text = joinBlocks(blocks)
    .replace(/!\[[^[\]]*\]\([^()]*\)|^ *#+ |^`{3,}.*/gm, '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1');
  return collapse(text).trim();
}
