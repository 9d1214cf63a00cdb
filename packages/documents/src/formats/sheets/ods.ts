import type { Source } from '../../core/reader.ts';
import { joinMarkdown, labelled } from '../../markdown/notes.ts';
import { attributeOf, childrenOf, indexXml, type XmlElement } from '../../xml/tree.ts';
import type { ZipArchive } from '../../zip/archive.ts';
import { descendantsOf } from '../elements.ts';
import { type OpenDocument, openDocument } from '../odf/package.ts';
import { markdownOfStory } from '../odf/writer.ts';
import { markdownOfMargins } from './margins.ts';

const FIELDS = new Map(
  Object.entries({
    'page-number': '[page]',
    'page-count': '[pages]',
    date: '[date]',
    time: '[time]',
    'sheet-name': '[sheet]',
    'file-name': '[file]',
    title: '[file]',
  }),
);

/** Gives what lies on a sheet besides its cells, by the sheet's index. */
export async function openDrawings(source: Source): Promise<(index: number) => Promise<string>> {
  const zip = await source.zip();
  const content = await zip.read('content.xml');
  // Most sheets have only cells, and need no second reading.
  const hasMore = content.includes('<draw:') || content.includes('<text:a ');
  let opened: Promise<OpenDocument> | undefined;
  let margins: Promise<string[]> | undefined;
  return async (index) => {
    margins ??= marginsOf(zip, content);
    const own = (await margins)[index] ?? '';
    if (!hasMore) return own;
    opened ??= openDocument(zip);
    const document = await opened;
    const sheet = childrenOf(document.body, 'table')[index];
    if (!sheet) return own;
    const links = descendantsOf(sheet, 'a').map((link) => attributeOf(link, 'href'));
    return joinMarkdown([
      markdownOfStory({ ...sheet, children: shapesIn(sheet) }, document.context),
      labelled('Links in cells', [...new Set(links)].join(' ')),
      own,
    ]);
  };
}

/** Each sheet's header and footer. A sheet names a style, and that names a master page. */
async function marginsOf(zip: ZipArchive, content: Buffer): Promise<string[]> {
  if (!zip.has('styles.xml')) return [];
  const masterOf = await indexXml(zip, 'styles.xml', 'master-page', 'name');
  const valueIn = (tag: string, key: string): string | undefined =>
    new RegExp(`:${key}="([^"]*)"`).exec(tag)?.[1];
  const masters = new Map(
    tagsIn(content, '<style:style ').map((tag) => [
      valueIn(tag, 'name'),
      valueIn(tag, 'master-page-name'),
    ]),
  );
  return tagsIn(content, '<table:table ').map((tag) => {
    const shown = childrenOf(masterOf(masters.get(valueIn(tag, 'style-name')))).filter(
      (margin) => attributeOf(margin, 'display') !== 'false',
    );
    const all = (kind: string): string[] =>
      shown.filter(({ name }) => name.startsWith(kind)).map(printed);
    return markdownOfMargins(all('header'), all('footer'));
  });
}

function tagsIn(xml: Buffer, start: string): string[] {
  const tags: string[] = [];
  for (let at = xml.indexOf(start); at >= 0; at = xml.indexOf(start, at + 1))
    tags.push(xml.toString('utf8', at, xml.indexOf('>', at)));
  return tags;
}

function printed(node: XmlElement | string): string {
  if (typeof node === 'string') return node;
  return (
    FIELDS.get(node.name) ?? node.children.map(printed).join('') + (node.name === 'span' ? '' : ' ')
  );
}

function shapesIn(parent: XmlElement): XmlElement[] {
  return childrenOf(parent).flatMap((child) =>
    child.prefix === 'draw' ? [child] : shapesIn(child),
  );
}
