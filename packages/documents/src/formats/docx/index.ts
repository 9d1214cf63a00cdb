import type { Reader, Source } from '../../core/reader.ts';
import { comment, joinMarkdown, labelledOnce, Notes, placeholder } from '../../markdown/notes.ts';
import { attributeOf, childrenOf, indexXml, type XmlIndex } from '../../xml/tree.ts';
import { type OfficePart, openPackage, openPart, targetsOf } from '../ooxml/package.ts';
import { Lists } from './lists.ts';
import { type Context, markdownOfStory } from './story.ts';
import { Styles } from './styles.ts';

const NOTE_KINDS = ['footnote', 'endnote', 'comment'] as const;

export const read: Reader = async (source) => {
  const zip = await source.zip();
  const { main, title } = await openPackage(zip);
  const part = await openPart(zip, main);
  const related = (type: string): Promise<OfficePart[]> =>
    Promise.all(targetsOf(part.relationships.values(), type).map((name) => openPart(zip, name)));
  const index = (type: string, element: string, key: string): Promise<XmlIndex> | undefined => {
    const [name] = targetsOf(part.relationships.values(), type);
    return name && zip.has(name) ? indexXml(zip, name, element, key) : undefined;
  };
  const [styleSheet, lists, definitions, headers, footers, noteParts] = await Promise.all([
    index('styles', 'style', 'styleId'),
    index('numbering', 'num', 'numId'),
    index('numbering', 'abstractNum', 'abstractNumId'),
    related('header'),
    related('footer'),
    Promise.all(NOTE_KINDS.map((kind) => related(`${kind}s`))),
    readInsertedFiles(source, part),
  ]);

  const styles = new Styles(styleSheet);
  const notes = new Notes();
  /** Each writes its note and gives the mark. */
  const unwritten = new Map<string, () => string>();
  const marks = new Map<string, string>();
  const noteMark = (kind: string, id: string): string => {
    const key = `${kind} ${id}`;
    const write = unwritten.get(key);
    unwritten.delete(key);
    if (write) marks.set(key, write());
    return marks.get(key) ?? placeholder(`Missing ${kind}`);
  };
  const context: Context = { part, styles, lists: new Lists(lists, definitions, styles), noteMark };
  for (const [at, kind] of NOTE_KINDS.entries()) {
    for (const notePart of noteParts[at] ?? []) {
      for (const note of childrenOf(notePart.root, kind)) {
        // The others are the rules that separate notes from the text.
        if ((attributeOf(note, 'type') ?? 'normal') !== 'normal') continue;
        unwritten.set(`${kind} ${attributeOf(note, 'id')}`, () => {
          const text = markdownOfStory(note, { ...context, part: notePart });
          return notes.add(
            kind,
            kind === 'comment' ? comment(attributeOf(note, 'author'), text) : text,
          );
        });
      }
    }
  }

  const write = (story: OfficePart): string =>
    markdownOfStory(story.root, { ...context, part: story });
  const body = write(part);
  const margins = [
    labelledOnce('Header', headers.map(write)),
    labelledOnce('Footer', footers.map(write)),
  ];
  // A reply may have no mark in the text.
  for (const [key, writeNote] of unwritten) if (key.startsWith('comment')) writeNote();
  const markdown = joinMarkdown([body, ...margins, notes.markdown()]);
  return { title, parts: [{ markdown }], remarks: [] };
};

/** Programs that make documents often insert HTML or RTF, and leave its conversion to Word. */
async function readInsertedFiles(source: Source, part: OfficePart): Promise<void> {
  const zip = await source.zip();
  for (const { id, type, target: name } of part.relationships.values()) {
    if (!/^aFChunk$/i.test(type)) continue;
    const member = { name, size: zip.sizeOf(name), bytes: () => zip.read(name) };
    part.graphics.set(id, await source.readMember(member));
  }
}
