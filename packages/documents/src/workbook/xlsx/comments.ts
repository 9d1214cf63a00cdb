import { childOf, childrenOf, readXml, textOf, type XmlElement } from '../../xml/tree.ts';
import type { ZipArchive } from '../../zip/archive.ts';
import { type Relationship, relationshipsOf } from '../../zip/relationships.ts';
import { addressOf, parseArea } from '../addresses.ts';
import type { Comment } from '../model.ts';
import { unescapeText } from './strings.ts';

/** The root of the first related part of a type. */
export async function readRelated(
  zip: ZipArchive,
  relationships: Relationship[],
  type: string,
): Promise<XmlElement | undefined> {
  const part = relationships.find((related) => related.type === type)?.target;
  return part && zip.has(part) ? readXml(zip, part) : undefined;
}

function commentOf(element: XmlElement, author: string | undefined): Comment[] {
  const area = parseArea(element.attributes.ref ?? '');
  const runs = childOf(element, 'text')?.children ?? [];
  const isRich = runs.some((run) => typeof run !== 'string');
  const text = runs
    .map((run) => {
      if (typeof run === 'string') return isRich ? '' : run;
      return textOf(run.name === 'r' ? childOf(run, 't') : run.name === 't' ? run : undefined);
    })
    .join('');
  if (!area) return [];
  return [{ row: area.firstRow, column: area.firstColumn, author, text: unescapeText(text) }];
}

/** A sheet's notes, and each message of its threads. */
export async function readComments(
  zip: ZipArchive,
  sheetPart: string,
  ofWorkbook: Relationship[],
): Promise<Comment[]> {
  const ofSheet = await relationshipsOf(zip, sheetPart);
  const notes = await readRelated(zip, ofSheet, 'comments');
  const threads = await readRelated(zip, ofSheet, 'threadedComment');
  const people = childrenOf(threads && (await readRelated(zip, ofWorkbook, 'person')));
  const names = new Map(people.map(({ attributes }) => [attributes.id, attributes.displayName]));
  const messages = childrenOf(threads, 'threadedComment').flatMap((message) =>
    commentOf(message, names.get(message.attributes.personId)),
  );
  // Excel repeats each thread as a note, for its older versions.
  const threaded = new Set(messages.map(({ row, column }) => addressOf(row, column)));
  const authors = childrenOf(childOf(notes, 'authors')).map(textOf);
  return childrenOf(childOf(notes, 'commentList'), 'comment')
    .filter(({ attributes }) => !threaded.has(attributes.ref ?? ''))
    .flatMap((note) =>
      commentOf(note, authors[Number(note.attributes.authorId)]?.trim() || undefined),
    )
    .concat(messages)
    .sort((one, other) => one.row - other.row || one.column - other.column);
}
