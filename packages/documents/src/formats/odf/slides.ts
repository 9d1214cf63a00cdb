import type { Reader } from '../../core/reader.ts';
import { backgroundRemarks, joinMarkdown, labelled } from '../../markdown/notes.ts';
import { attributeOf, childOf, childrenOf, textOf, type XmlElement } from '../../xml/tree.ts';
import { openDocument } from './package.ts';
import { markdownOfStory } from './writer.ts';

const classOf = (shape: XmlElement): string | undefined => attributeOf(shape, 'class');

export const read: Reader = async (source) => {
  const { title, body, context, masterPages, masterContext } = await openDocument(
    await source.zip(),
  );
  const slides = childrenOf(body, 'page').map((page) => ({
    page,
    isHidden:
      context.styles.setting(
        'drawing-page',
        attributeOf(page, 'style-name'),
        'visibility',
        'drawing-page-properties',
      ) === 'hidden',
  }));
  const footers = new Map(
    childrenOf(body, 'footer-decl').map((footer) => [attributeOf(footer, 'name'), textOf(footer)]),
  );
  const write = (page: XmlElement | undefined): string => {
    const shapes = childrenOf(page).filter((shape) => classOf(shape) !== 'page-number');
    const children = shapes.toSorted(
      (a, b) => Number(classOf(b) === 'title') - Number(classOf(a) === 'title'),
    );
    return markdownOfStory(page && { ...page, children }, context);
  };
  const parts = source
    .choose(body?.name === 'drawing' ? 'page' : 'slide', slides)
    .map(({ item: { page }, label }) => ({
      ...label,
      markdown: joinMarkdown([
        write(page),
        footers.get(attributeOf(page, 'use-footer-name')),
        labelled('Speaker notes', write(childOf(page, 'notes'))),
      ]),
    }));
  const used = new Set(slides.map(({ page }) => attributeOf(page, 'master-page-name')));
  const fixed = masterPages
    .filter((master) => used.has(attributeOf(master, 'name')))
    .flatMap((master) =>
      childrenOf(master)
        .filter((shape) => !classOf(shape) && !childOf(shape, 'image'))
        .map((shape) => markdownOfStory({ ...master, children: [shape] }, masterContext)),
    );
  return { title, parts, partCount: slides.length, remarks: backgroundRemarks(fixed) };
};
