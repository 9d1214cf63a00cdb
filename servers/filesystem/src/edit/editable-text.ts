import { ToolError } from '@toolyard/kit';
import { encodeExactly, RAW_BYTES, UTF_8 } from '../text/encoding.ts';
import type { TextFormat } from '../text/text-format.ts';
import { assertNotUtf16, isIso2022 } from './unknown-encoding.ts';

export interface EditableText {
  text: string;
  /** The encoding is not known, so `text` has one character for each byte. */
  isRaw: boolean;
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
    assertNotUtf16(text);
  }
  const toBytes = (edited: string): Buffer =>
    Buffer.concat([mark, encodeExactly(edited, encoding)]);
  const isRaw = encoding === RAW_BYTES || (encoding === UTF_8 && isIso2022(text));
  return { text, isRaw, toBytes };
}
