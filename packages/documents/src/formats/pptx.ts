import type { Part } from '../core/document.ts';
import type { Reader } from '../core/reader.ts';
import { damaged } from '../errors.ts';
import { backgroundRemarks, comment, joinMarkdown, labelled, orNamed } from '../markdown/notes.ts';
import { childOf, childrenOf, textOf, type XmlElement } from '../xml/tree.ts';
import type { ZipArchive } from '../zip/archive.ts';
import { descendantsOf, elementAt, isTrue, type MaybeElement } from './elements.ts';
import {
  type OfficePart,
  openPackage,
  openPart,
  referenceOf,
  relatedXml,
  targetsOf,
} from './ooxml/package.ts';
import { markdownOfShape, type Shape, shapesOf } from './ooxml/shapes.ts';
import { markdownOfTextBody } from './ooxml/text-body.ts';

/** Layouts and masters, which many slides share, by their names. */
type Templates = Map<string, OfficePart>;

export const read: Reader = async (source) => {
  const zip = await source.zip();
  const { main, title } = await openPackage(zip);
  const deck = await openPart(zip, main);
  const slides = childrenOf(childOf(deck.root, 'sldIdLst'), 'sldId').map((slide) => ({
    target: deck.relationships.get(referenceOf(slide))?.target,
  }));
  const people = [
    await relatedXml(zip, deck, 'commentAuthors'),
    await relatedXml(zip, deck, 'authors'),
  ];
  const authors = new Map(
    people.flatMap((list) => childrenOf(list)).map(({ attributes: { id, name } }) => [id, name]),
  );
  const templates: Templates = new Map();
  const parts: Part[] = [];
  for (const { item, label } of source.choose('slide', slides)) {
    const readSlide = async (): Promise<string> => {
      if (!item.target) throw damaged('the slide is missing');
      const slide = await openPart(zip, item.target);
      if (!isTrue(slide.root.attributes.show ?? '1')) label.isHidden = true;
      return joinMarkdown([
        await markdownOfSlide(zip, slide, templates),
        labelled('Speaker notes', await notesOf(zip, slide)),
        ...commentsIn(await relatedXml(zip, slide, 'comments'), slide, authors),
      ]);
    };
    const markdown = await orNamed('Slide', readSlide());
    parts.push({ ...label, markdown });
  }
  const fixed = [...templates.values()].flatMap((template) =>
    shapesIn(template)
      .filter(({ element, slot }) => !slot && element.name !== 'pic')
      .map((shape) => markdownOfShape(shape, template)),
  );
  return { title, parts, partCount: slides.length, remarks: backgroundRemarks(fixed) };
};

const shapesIn = (part: OfficePart | undefined): Shape[] =>
  shapesOf(elementAt(part?.root, 'cSld', 'spTree'));

const isTitle = ({ slot }: Shape): boolean => slot?.type === 'title' || slot?.type === 'ctrTitle';

async function markdownOfSlide(
  zip: ZipArchive,
  slide: OfficePart,
  templates: Templates,
): Promise<string> {
  const templateOf = async (
    part: OfficePart | undefined,
    type: string,
  ): Promise<OfficePart | undefined> => {
    const [name] = targetsOf(part?.relationships.values() ?? [], type);
    if (!name || !zip.has(name)) return undefined;
    if (!templates.has(name)) templates.set(name, await openPart(zip, name));
    return templates.get(name);
  };
  const layout = await templateOf(slide, 'slideLayout');
  const master = await templateOf(layout, 'slideMaster');
  const slots = shapesIn(layout);
  const shapes = shapesIn(slide).filter(({ slot }) => slot?.type !== 'sldNum');
  const blocks = [...shapes.filter(isTitle), ...shapes.filter((shape) => !isTitle(shape))].map(
    (shape) => {
      const { slot } = shape;
      const model = slot && slots.find((each) => each.slot && each.slot.idx === slot.idx);
      const isBody = slot && /^(body|obj)$/.test(slot.type ?? 'obj');
      const inherited = [
        elementAt(model?.element, 'txBody', 'lstStyle'),
        isBody ? elementAt(master?.root, 'txStyles', 'bodyStyle') : undefined,
      ];
      return markdownOfShape(shape, slide, { inherited, isTitle: isTitle(shape) });
    },
  );
  return joinMarkdown(blocks);
}

async function notesOf(zip: ZipArchive, slide: OfficePart): Promise<string> {
  const [name] = targetsOf(slide.relationships.values(), 'notesSlide');
  if (!name) return '';
  const notes = await openPart(zip, name);
  const shapes = shapesIn(notes).filter(({ slot }) => !/^(sldNum|sldImg)$/.test(slot?.type ?? ''));
  return joinMarkdown(shapes.map((shape) => markdownOfShape(shape, notes)));
}

/** The older kind has plain text. The newer has a text body, and replies. */
function commentsIn(
  list: MaybeElement,
  slide: OfficePart,
  authors: Map<unknown, string | undefined>,
): string[] {
  const write = (note: XmlElement): string =>
    comment(
      authors.get(note.attributes.authorId),
      textOf(childOf(note, 'text')) || markdownOfTextBody(childOf(note, 'txBody'), slide),
    );
  return childrenOf(list, 'cm').flatMap((note) =>
    [note, ...descendantsOf(note, 'reply')].map(write),
  );
}
