// Files inside a zip or an e-mail, which are read as any other document is.
import { isUtf8 } from 'node:buffer';
import { formatSize } from '@toolyard/host';
import { DocumentError } from '../errors.ts';
import { type Document, toMarkdown } from './document.ts';
import type { Member } from './reader.ts';

const MAX_DEPTH = 3;
const MAX_UNPACKED_BYTES = 2 ** 28;

/** What one call may still unpack, shared by containers inside containers. */
export class UnpackingBudget {
  #left = MAX_UNPACKED_BYTES;

  spend(bytes: number, depth: number): void {
    if (depth >= MAX_DEPTH) {
      throw new DocumentError(`It lies more than ${MAX_DEPTH} containers deep.`);
    }
    if (bytes > this.#left) {
      throw new DocumentError(`One call unpacks at most ${formatSize(MAX_UNPACKED_BYTES)}.`);
    }
    this.#left -= bytes;
  }
}

/** `read` gives undefined for bytes that are no document. */
export async function markdownOfMember(
  member: Member,
  read: (bytes: Uint8Array) => Promise<Document | undefined>,
): Promise<string> {
  const bytes = await member.bytes();
  const document = await read(bytes);
  if (document) {
    return [toMarkdown(document), ...document.remarks.map((remark) => `[${remark}]`)].join('\n\n');
  }
  const { getBOMEncoding, legacyHookDecode } = await import('@exodus/bytes/encoding.js');
  if (!getBOMEncoding(bytes) && bytes.includes(0)) {
    throw new DocumentError('It is neither text nor a document.');
  }
  const text = legacyHookDecode(bytes, 'utf-8');
  const isSure = getBOMEncoding(bytes) || isUtf8(bytes);
  return isSure ? text : `${text}\n\n[The text is not UTF-8: � stands for what was not read.]`;
}
