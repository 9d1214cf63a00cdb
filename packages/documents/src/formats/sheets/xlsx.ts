import type { Source } from '../../core/reader.ts';
import { joinMarkdown, labelled, placeholder } from '../../markdown/notes.ts';
import { textOfMember, xmlParser } from '../../xml/parser.ts';
import { childOf, childrenOf } from '../../xml/tree.ts';
import type { ZipArchive } from '../../zip/archive.ts';
import { relationshipsOf } from '../../zip/relationships.ts';
import { mainPartOf, openPart, referenceOf, targetsOf } from '../ooxml/package.ts';
import { markdownOfShape, shapesOf } from '../ooxml/shapes.ts';
import { markdownOfMargins, withoutCodes } from './margins.ts';

const MARGINS = /<((?:\w+:)?headerFooter)\b[^<>]*(?<!\/)>.*?<\/\1>/gs;
/** Room for all six margins at the length that Excel allows. */
const MAX_MARGINS_LENGTH = 2 ** 14;

/** Gives what lies on a sheet besides its cells, by the sheet's index. */
export async function openDrawings(source: Source): Promise<(index: number) => Promise<string>> {
  const zip = await source.zip();
  const book = await openPart(zip, mainPartOf(await relationshipsOf(zip, '')));
  const sheets = childrenOf(childOf(book.root, 'sheets'), 'sheet');
  return async (index) => {
    const sheet = book.relationships.get(referenceOf(sheets[index]))?.target;
    const related = sheet ? await relationshipsOf(zip, sheet) : [];
    const drawings = await Promise.all(
      // R's openxlsx names a drawing for every sheet, and writes only those that have content.
      targetsOf(related, 'drawing')
        .filter((name) => zip.has(name))
        .map((name) => openPart(zip, name)),
    );
    const links = related.filter(({ type }) => type === 'hyperlink').map(({ target }) => target);
    return joinMarkdown([
      ...drawings.flatMap((part) =>
        shapesOf(part.root).map((shape) => markdownOfShape(shape, part)),
      ),
      ...related
        .filter(({ type }) => type === 'oleObject' || type === 'package')
        .map(() => placeholder('Embedded object')),
      labelled('Links in cells', [...new Set(links)].join(' ')),
      sheet ? await marginsOf(zip, sheet) : '',
    ]);
  };
}

/** They follow the cells, which need not be parsed again. */
async function marginsOf(zip: ZipArchive, sheet: string): Promise<string> {
  let recent = '';
  let xml: string | undefined;
  for await (const text of textOfMember(zip, sheet)) {
    recent = recent.slice(-MAX_MARGINS_LENGTH) + text;
    // A saved view has margins too, before the sheet's own.
    if (recent.includes('headerFooter>')) xml = recent.match(MARGINS)?.at(-1) ?? xml;
  }
  const texts = new Map<string, string>();
  let open = '';
  xmlParser(sheet, {
    open(name) {
      open = name;
    },
    text: (text) => void texts.set(open, (texts.get(open) ?? '') + text),
    close() {},
  }).write(xml ?? '');
  const all = (kind: string): string[] =>
    ['odd', 'even', 'first'].map((pages) => withoutCodes(texts.get(pages + kind) ?? ''));
  return markdownOfMargins(all('Header'), all('Footer'));
}
