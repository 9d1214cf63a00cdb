import { openCompoundFile } from '../../compound-file.ts';
import type { Reader } from '../../core/reader.ts';
import { backgroundRemarks, comment, joinMarkdown, labelled } from '../../markdown/notes.ts';
import { linksOf } from './links.ts';
import {
  type Deck,
  openDeck,
  type PptRecord,
  recordsAt,
  recordsIn,
  stringOf,
  TYPE,
} from './records.ts';
import { markdownOfDrawing } from './shapes.ts';

const LIST = { slides: 0, masters: 1, notes: 2 };
const HIDDEN = 4;
const FOOTER = 2;

interface Page {
  id: number;
  record: PptRecord | undefined;
  outline: PptRecord[][];
}

export const read: Reader = async (source) => {
  const deck = openDeck(openCompoundFile(source.bytes));
  const links = linksOf(deck.document);
  const notes = new Map(pagesOf(deck, LIST.notes).map((page) => [page.id, page]));
  const slides = pagesOf(deck, LIST.slides).map((page) => ({
    ...page,
    isHidden: recordsAt(page.record, TYPE.showInfo).some(
      ({ data }) => data.readUInt16LE(10) & HIDDEN,
    ),
  }));
  const parts = source.choose('slide', slides).map(({ item: { record, outline }, label }) => {
    const spoken = notes.get(recordsAt(record, TYPE.slideAtom)[0]?.data.readUInt32LE(16) ?? 0);
    const comments = recordsAt(record, TYPE.tags, TYPE.tag, TYPE.tagData, TYPE.comment);
    const markdown = joinMarkdown([
      record
        ? markdownOfDrawing(record, { outline, links })
        : '[Slide not read: it is missing from the file.]',
      stringOf(recordsAt(record, TYPE.margins)[0], FOOTER),
      labelled(
        'Speaker notes',
        markdownOfDrawing(spoken?.record, { outline: spoken?.outline ?? [], links }),
      ),
      ...comments.map((note) => comment(stringOf(note, 0), stringOf(note, 1))),
    ]);
    return { ...label, markdown };
  });
  const isFixedText = (shape: PptRecord): boolean =>
    recordsAt(shape, TYPE.textBox).length > 0 &&
    recordsAt(shape, TYPE.clientData, TYPE.slot).length === 0;
  const fixed = [
    ...pagesOf(deck, LIST.masters).map(({ record }) =>
      markdownOfDrawing(record, { outline: [], links }, isFixedText),
    ),
    ...recordsAt(deck.document, TYPE.margins).map((margins) => stringOf(margins, FOOTER)),
  ];
  return { parts, partCount: slides.length, remarks: backgroundRemarks(fixed) };
};

function pagesOf(deck: Deck, list: number): Page[] {
  const pages: Page[] = [];
  const lists = recordsAt(deck.document, TYPE.slideList).filter(
    ({ instance }) => instance === list,
  );
  for (const record of lists.flatMap(recordsIn)) {
    const { type, data } = record;
    if (type === TYPE.slideEntry)
      pages.push({
        id: data.readUInt32LE(12),
        record: deck.byId(data.readUInt32LE()),
        outline: [],
      });
    else if (type === TYPE.textHeader) pages.at(-1)?.outline.push([record]);
    else pages.at(-1)?.outline.at(-1)?.push(record);
  }
  return pages;
}
