// From the bytes of a body to its text.
import * as zlib from 'node:zlib';
import { errorCode, formatSize } from '@toolyard/host';
import { headerOf } from './headers.ts';
import type { Side } from './side.ts';

const MAX_UNPACKED = 64 * 1024 * 1024;
const PLAIN = /^[\t\n\r -~]*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells bytes from text
const BINARY = /[\0-\x08\x0e-\x1a]/;

export interface Content {
  /** Empty if the body is no text. */
  text: string;
  /** Why there is no text, or what is odd about it. */
  remark?: string;
}

// Flushing gives what there is of a body that was cut, or that has not ended.
const gzipOptions = { finishFlush: zlib.constants.Z_SYNC_FLUSH, maxOutputLength: MAX_UNPACKED };
const UNPACKERS: Record<string, ((bytes: Buffer) => Buffer) | undefined> = {
  gzip: (bytes) => zlib.gunzipSync(bytes, gzipOptions),
  'x-gzip': (bytes) => zlib.gunzipSync(bytes, gzipOptions),
  // The name is used both for zlib's format, which starts with an 8 in its low bits, and for its bare content.
  deflate: (bytes) =>
    (((bytes[0] ?? 0) & 15) === 8 ? zlib.inflateSync : zlib.inflateRawSync)(bytes, gzipOptions),
  br: (bytes) =>
    zlib.brotliDecompressSync(bytes, {
      ...gzipOptions,
      finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH,
    }),
  zstd:
    zlib.zstdDecompressSync &&
    ((bytes) => zlib.zstdDecompressSync(bytes, { maxOutputLength: MAX_UNPACKED })),
};

/** In the order in which to undo them. Like a browser, this ignores a name such as `none`. */
function packingsOf({ origin, headers }: Side): string[] {
  const encoding = origin === 'wire' ? headerOf(headers, 'content-encoding') : undefined;
  const names = encoding?.toLowerCase().match(/[\w-]+/g) ?? [];
  return names.filter((name) => Object.hasOwn(UNPACKERS, name)).reverse();
}

export const isPacked = (side: Side): boolean => packingsOf(side).length > 0;

export function decode(side: Side): Content {
  const type = headerOf(side.headers, 'content-type') ?? '';
  const packings = packingsOf(side);
  if (!side.kept || (packings.length === 0 && PLAIN.test(side.kept))) return { text: side.kept };
  let bytes: Buffer = Buffer.from(side.kept, 'latin1');
  for (const name of packings) {
    const unpack = UNPACKERS[name];
    if (!unpack) return { text: '', remark: `Not shown: this Node cannot unpack ${name}.` };
    try {
      bytes = unpack(bytes);
    } catch (error) {
      const isHuge = errorCode(error) === 'ERR_BUFFER_TOO_LARGE';
      const why = isHuge
        ? `it unpacks to over ${formatSize(MAX_UNPACKED)}`
        : `it is not valid ${name}`;
      return { text: '', remark: `Not shown: ${why}.` };
    }
  }
  const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(type)?.[1];
  if (boundary) return { text: partsOf(bytes, `--${boundary}`) };
  const charset = side.origin === 'har-text' ? undefined : /charset="?([\w-]+)/i.exec(type)?.[1];
  return textOf(bytes, charset);
}

export function textOf(bytes: Buffer, charset = 'utf-8'): Content {
  let text: string;
  try {
    // As a stream, so that a character which the limit cut in two is left out.
    text = new TextDecoder(charset, { ignoreBOM: true }).decode(bytes, { stream: true });
  } catch {
    return { text: '', remark: `Not shown: its character set ${charset} is unknown.` };
  }
  if (BINARY.test(text)) return { text: '', remark: 'Not shown: it is not text.' };
  return text.includes('\ufffd')
    ? { text, remark: `U+FFFD may stand for bytes that are not ${charset}.` }
    : { text };
}

/** A form with files, in which those that are not text give their size. */
function partsOf(bytes: Buffer, delimiter: string): string {
  const parts = bytes.toString('latin1').split(delimiter);
  const shown = parts.map((part) => {
    const whole = Buffer.from(part, 'latin1');
    const start = part.indexOf('\r\n\r\n') + 4;
    const { text, remark } = textOf(whole);
    return remark
      ? `${whole.toString('utf8', 0, start)}[${Math.max(0, part.length - start - 2)} bytes, not text]\r\n`
      : text;
  });
  return shown.join(delimiter);
}
