import type { Source } from '../../core/reader.ts';
import { joinMarkdown, labelled } from '../../markdown/notes.ts';
import { attributeOf, childrenOf, type XmlElement } from '../../xml/tree.ts';
import { descendantsOf } from '../elements.ts';
import { type OpenDocument, openDocument } from '../odf/package.ts';
import { markdownOfStory } from '../odf/writer.ts';

/** Gives what lies on a sheet besides its cells, by the sheet's index. */
export async function openDrawings(source: Source): Promise<(index: number) => Promise<string>> {
  const zip = await source.zip();
  // Most sheets have only cells, and need no second reading.
  const open = async (): Promise<OpenDocument | undefined> => {
    const content = await zip.read('content.xml');
    return content.includes('<draw:') || content.includes('<text:a ')
      ? openDocument(zip)
      : undefined;
  };
  let opened: Promise<OpenDocument | undefined> | undefined;
  return async (index) => {
    opened ??= open();
    const document = await opened;
    const sheet = childrenOf(document?.body, 'table')[index];
    if (!document || !sheet) return '';
    const links = descendantsOf(sheet, 'a').map((link) => attributeOf(link, 'href'));
    return joinMarkdown([
      markdownOfStory({ ...sheet, children: shapesIn(sheet) }, document.context),
      labelled('Links in cells', [...new Set(links)].join(' ')),
    ]);
  };
}

function shapesIn(parent: XmlElement): XmlElement[] {
  return childrenOf(parent).flatMap((child) =>
    child.prefix === 'draw' ? [child] : shapesIn(child),
  );
}
