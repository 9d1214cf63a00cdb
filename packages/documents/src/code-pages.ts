import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

/** Those whose name is not `windows-` and their number. */
const ENCODINGS: Record<number, string> = {
  367: 'ascii',
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  10007: 'x-mac-cyrillic',
  32768: 'macintosh',
  32769: 'windows-1252',
  65001: 'utf-8',
};

/** Undefined for a code page that is not known. */
export function codePageDecoder(codePage: number): InstanceType<typeof TextDecoder> | undefined {
  const encoding = normalizeEncoding(ENCODINGS[codePage] ?? `windows-${codePage}`);
  return encoding ? new TextDecoder(encoding) : undefined;
}
