import { ToolError } from '@toolyard/kit';
import { type Encoding, encodeExactly, RAW_BYTES, UTF_8 } from '../text/encoding.ts';
import type { TextFormat } from '../text/text-format.ts';

export interface EditableText {
  text: string;
  /** The encoding in which `text` gives back exactly the file's bytes. */
  encoding: Encoding;
  toBytes: (text: string) => Buffer;
}

/** Decodes a file so that whatever an edit leaves alone is written back byte for byte. */
export function editableText(bytes: Buffer, format: TextFormat): EditableText {
  const mark = bytes.subarray(0, format.start);
  const body = bytes.subarray(format.start);
  let { encoding } = format;
  let text = encoding.decode(body);
  if (!encoding.encode(text).equals(body)) {
    if (encoding !== UTF_8) {
      throw new ToolError(`The file is not valid ${encoding.name}, so an edit would damage it.`);
    }
    encoding = RAW_BYTES;
    text = encoding.decode(body);
  }
  const toBytes = (edited: string): Buffer =>
    Buffer.concat([mark, encodeExactly(edited, encoding)]);
  return { text, encoding, toBytes };
}

/** In a file of unknown encoding, only ASCII has a meaning that we can be sure of. */
export function assertAscii(texts: string[]): void {
  const foreign = texts.map((text) => /[^\0-\x7f]/u.exec(text)?.[0]).find(Boolean);
  if (!foreign) return;
  throw new ToolError(`The file is not UTF-8, so the bytes for "${foreign}" are not known.`, {
    hint: 'Pass its encoding, such as windows-1252.',
  });
}
