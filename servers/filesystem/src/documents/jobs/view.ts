import { pathToFileURL } from 'node:url';
import { type Document, toMarkdown, UnknownFormatError } from '@toolyard/documents';
import { pictureFormatOf } from '@toolyard/documents/pictures';
import {
  applyView,
  type Block,
  blocksOfParts,
  type Reading,
  type View,
} from '@toolyard/documents/views';
import { headOf, ToolError } from '@toolyard/host';
import { scannedPages, unreadParts } from './gaps.ts';
import { documentAt, type Source } from './source.ts';

interface Viewing extends View {
  source: Source;
  /** Changes whenever the file does. */
  version: string;
  parts?: string | undefined;
}

/** A model asks for an outline, a section and the next page of one document in a row. */
let last: { key: string; document: Document } | undefined;

export async function view({ source, version, parts, ...wanted }: Viewing): Promise<Reading> {
  const allMembers = Boolean(wanted.find);
  const key = JSON.stringify([version, parts, allMembers]);
  if (last?.key !== key) {
    const document = await documentAt(source, { parts, allMembers }).catch((error) => {
      if (!(error instanceof UnknownFormatError)) throw error;
      const head = headOf(source.path);
      if (head[0] === 0x1f && head[1] === 0x8b)
        throw new ToolError('The file is compressed with gzip, which no tool here unpacks.');
      const tool = pictureFormatOf(head)
        ? 'read_media_file'
        : !head.includes(0) && 'read_text_file';
      throw new ToolError(error.message, { hint: tool ? `Use ${tool}.` : undefined });
    });
    last = { key, document };
  }
  const { document } = last;
  const main = (): Block[] => blocksOfParts(document.parts, wanted.section);
  const reading = applyView(
    { main, verbatim: toMarkdown(document) },
    pathToFileURL(source.path).href,
    wanted,
  );
  reading.remarks.push(...document.remarks);
  const [first] = document.parts.filter(({ kind }) => kind);
  if (first && document.partCount && (parts || document.partCount > 1))
    reading.remarks.push(`The file has ${document.partCount} ${first.kind}s.`);
  const scans = scannedPages(document);
  if (scans) reading.remarks.push(`No text on ${scans}: read_media_file with page shows it.`);
  const unread = wanted.find && unreadParts(document);
  if (unread) reading.remarks.push(`A match may be missing: ${unread}.`);
  return reading;
}
