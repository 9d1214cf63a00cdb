import { ToolError } from '@toolyard/kit';

export interface Encoding {
  name: string;
  /** The bytes of "\n". Their count is the width of the encoding's code unit. */
  newline: Buffer;
  decode: (bytes: Buffer) => string;
  encode: (text: string) => Buffer;
}

function builtIn(name: 'utf-8' | 'utf-16le' | 'latin1'): Encoding {
  return {
    name,
    newline: Buffer.from('\n', name),
    decode: (bytes) => bytes.toString(name),
    encode: (text) => Buffer.from(text, name),
  };
}

export const UTF_8 = builtIn('utf-8');
/** One character per byte, so any bytes come back unchanged. */
export const RAW_BYTES = builtIn('latin1');

const BYTE_ORDER_MARKS = [
  ['utf-8', Buffer.of(0xef, 0xbb, 0xbf)],
  ['utf-32le', Buffer.of(0xff, 0xfe, 0, 0)],
  ['utf-32be', Buffer.of(0, 0, 0xfe, 0xff)],
  ['utf-16le', Buffer.of(0xff, 0xfe)],
  ['utf-16be', Buffer.of(0xfe, 0xff)],
] as const;

/** The encoding that a file's first bytes declare, if they do. */
export function byteOrderMark(head: Buffer): { name: string; length: number } | undefined {
  const found = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => head[at] === byte));
  return found && { name: found[0], length: found[1].length };
}

export async function encodingNamed(label = 'utf-8'): Promise<Encoding> {
  if (/^utf-?8$/i.test(label)) return UTF_8;
  const name = label.replace(/^utf-?(16|32)$/i, 'utf-$1le');
  const { default: iconv } = await import('iconv-lite');
  // iconv-lite also has transfer encodings, in which a line has no bytes of its own.
  if (!iconv.encodingExists(name) || /^(base64|hex|utf-?7)/i.test(name)) {
    throw new ToolError(`Unknown text encoding "${label}".`, {
      hint: 'Use a name such as utf-8, utf-16le, windows-1252, shift_jis or gbk.',
    });
  }
  return {
    name,
    newline: iconv.encode('\n', name),
    decode: (bytes) => iconv.decode(bytes, name, { stripBOM: false }),
    encode: (text) => iconv.encode(text, name),
  };
}

/** Encodes text, and refuses where a character would silently become "?" or "\ufffd". */
export function encodeExactly(text: string, encoding: Encoding): Buffer {
  const bytes = encoding.encode(text);
  const readBack = encoding.decode(bytes);
  if (readBack === text) return bytes;
  let at = 0;
  while (text.codePointAt(at) === readBack.codePointAt(at)) at++;
  const [lost] = text.slice(at, at + 2);
  throw new ToolError(`${JSON.stringify(lost)} cannot be written in ${encoding.name}.`);
}
