import type { Source } from '../../core/reader.ts';
import { joinMarkdown, labelled, placeholder } from '../../markdown/notes.ts';
import { childOf, childrenOf } from '../../xml/tree.ts';
import { relationshipsOf } from '../../zip/relationships.ts';
import { mainPartOf, openPart, referenceOf, targetsOf } from '../ooxml/package.ts';
import { markdownOfShape, shapesOf } from '../ooxml/shapes.ts';

/** Gives what lies on a sheet besides its cells, by the sheet's index. */
export async function openDrawings(source: Source): Promise<(index: number) => Promise<string>> {
  const zip = await source.zip();
  const book = await openPart(zip, mainPartOf(await relationshipsOf(zip, '')));
  const sheets = childrenOf(childOf(book.root, 'sheets'), 'sheet');
  return async (index) => {
    const sheet = book.relationships.get(referenceOf(sheets[index]))?.target;
    const related = sheet ? await relationshipsOf(zip, sheet) : [];
    const drawings = await Promise.all(
      targetsOf(related, 'drawing').map((name) => openPart(zip, name)),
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
    ]);
  };
}
