import type { Content } from '../../core/document.ts';
import type { Reader } from '../../core/reader.ts';
import { joinMarkdown, labelledOnce, Notes } from '../../markdown/notes.ts';
import { isGroup, parseRtf } from './groups.ts';
import { Header } from './header.ts';
import { type Context, markdownOfGroup } from './writer.ts';

export const read: Reader = async ({ bytes }) => readRtf(bytes);

export function readRtf(bytes: Uint8Array): Content {
  const { root, isComplete } = parseRtf(Buffer.from(bytes).toString('latin1'));
  const header = new Header(root.items.find(isGroup) ?? root);
  const context: Context = { header, notes: new Notes(), headers: [], footers: [] };
  // A brace too many would end the document early, so what follows it is read too.
  const body = markdownOfGroup(
    { ...root, items: root.items.slice(root.items.findIndex(isGroup)) },
    context,
  );
  const markdown = joinMarkdown([
    body,
    labelledOnce('Header', context.headers),
    labelledOnce('Footer', context.footers),
    context.notes.markdown(),
  ]);
  const remarks = [...header.unknownCodePages].map(
    (page) => `Code page ${page} is not known, so letters outside ASCII may be wrong.`,
  );
  if (!isComplete) remarks.push('The file is cut short: its end is missing.');
  return { title: header.title, parts: [{ markdown }], remarks };
}
