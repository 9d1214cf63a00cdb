import { formatSize } from '@toolyard/host';
import { DocumentError, damaged } from '../errors.ts';
import type { ZipArchive } from '../zip/archive.ts';
import { detectFormat } from './detect.ts';
import type { Document, Part } from './document.ts';
import { markdownOfMember, UnpackingBudget } from './members.ts';
import { formatOfName } from './names.ts';
import type { Member, Source } from './reader.ts';
import { READERS } from './readers.ts';
import { chooseParts } from './selection.ts';

export const MAX_DOCUMENT_BYTES = 2 ** 28;
const MAX_UNPACKED_BYTES = 2 ** 31;

export interface ReadOptions {
  /** The file's name or path. Its bytes decide the format where they can. */
  name?: string;
  /** Pages, sheets, slides, chapters or members: a name, or numbers such as `1-3,7,10-`. */
  parts?: string;
  /** Also read every member of a zip and every attachment. Without this they are only listed. */
  allMembers?: boolean;
  /** Members that must not be read, such as credential files. */
  isBlocked?: (memberName: string) => boolean;
}

/** The bytes are in no format that has a reader. They may be plain text. */
export class UnknownFormatError extends DocumentError {}

/**
 * Reads a document of any format as Markdown.
 *
 * @example
 * const deck = await readDocument(await readFile(path), { name: path, parts: '2-4' });
 * console.log(toMarkdown(deck));
 */
export async function readDocument(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Document> {
  if (bytes.length === 0) throw new UnknownFormatError('The file is empty.');
  const document = await readAtDepth(bytes, options, new UnpackingBudget(), 0);
  if (document) return document;
  const named = formatOfName(options.name ?? '');
  throw new UnknownFormatError(
    named
      ? `The file is named like a .${named} file, but its content is something else, or damaged.`
      : 'The file is not in a document format that can be read.',
  );
}

async function readAtDepth(
  bytes: Uint8Array,
  options: ReadOptions,
  budget: UnpackingBudget,
  depth: number,
): Promise<Document | undefined> {
  if (bytes.length > MAX_DOCUMENT_BYTES) {
    throw new DocumentError(
      `The file has ${formatSize(bytes.length)}, and the limit is ${formatSize(MAX_DOCUMENT_BYTES)}.`,
    );
  }
  const { name = '', parts: wanted, allMembers, isBlocked } = options;
  const readMember = async (member: Member): Promise<string> => {
    if (isBlocked?.(member.name)) throw new DocumentError(`${member.name} is blocked.`);
    budget.spend(member.size, depth);
    const inner = { name: member.name, allMembers, isBlocked };
    return markdownOfMember(member, (content) => readAtDepth(content, inner, budget, depth + 1));
  };

  let zip: Promise<ZipArchive> | undefined;
  const source: Source = {
    bytes,
    name,
    zip: () =>
      (zip ??= import('../zip/archive.ts').then(({ ZipArchive }) => ZipArchive.open(bytes))),
    choose: (kind, items) => chooseParts(kind, items, wanted),
    readMember: (member) =>
      readMember(member).catch((error: unknown) => {
        // One member's fault must not hide the others.
        if (!(error instanceof DocumentError)) throw error;
        return `[Not read. ${error.message}]`;
      }),
    async withMembers(own, members) {
      const parts: Part[] = wanted === undefined ? [{ markdown: own }] : [];
      const chosen = wanted !== undefined || allMembers ? source.choose('member', members) : [];
      for (const { item, label } of chosen) {
        parts.push({ ...label, markdown: await source.readMember(item) });
      }
      return parts;
    },
  };

  const format = await detectFormat(bytes, name, source.zip);
  if (!format) return undefined;
  if (zip && format !== 'zip') assertUnpackable(await zip);
  const reader = await READERS[format]();
  const content = await reader.read(source).catch((error: unknown) => {
    throw error instanceof RangeError ? explained(error) : error;
  });
  if (wanted !== undefined && content.partCount === undefined) {
    content.remarks.push('The file stores no pages or other parts, so all of it was read.');
  }
  return { format, ...content };
}

function assertUnpackable({ members }: ZipArchive): void {
  const size = members.reduce((sum, member) => sum + member.size, 0);
  if (size > MAX_UNPACKED_BYTES) {
    throw new DocumentError(
      `The file unpacks to ${formatSize(size)}, and the limit is ${formatSize(MAX_UNPACKED_BYTES)}.`,
    );
  }
}

/** Binary formats are read through Buffer, which refuses an offset past the end. */
function explained({ message }: RangeError): DocumentError {
  return /string length|call stack/.test(message)
    ? new DocumentError('The file is too large or too deeply nested to be read whole.')
    : damaged('a size or position in it is impossible');
}
