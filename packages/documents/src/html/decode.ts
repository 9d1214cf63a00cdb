/// <reference path="./html-encoding-sniffer.d.ts" />
import { isAscii, isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { DocumentError } from '../errors.ts';

/** Browsers start over when they meet a `meta` tag beyond the first 1,024 bytes. */
const HEAD_BYTES = 64 * 1024;

export interface Encodings {
  /** The caller's choice, which wins over all that the document says. */
  chosen?: string | undefined;
  /** The `charset` of a Content-Type header. */
  declared?: string | undefined;
  isHtml: boolean;
  /** The bytes may end in the middle of a character. */
  isCut?: boolean;
}

/** Text by its byte order mark, header, `meta` tag or XML declaration, and otherwise as UTF-8. */
export function decodeText(
  bytes: Uint8Array,
  encodings: Encodings,
): { text: string; doubt?: string } {
  const encoding = encodingOf(bytes, encodings);
  const decode = (fatal: boolean): string =>
    new TextDecoder(encoding, { fatal }).decode(bytes, { stream: encodings.isCut === true });
  try {
    const text = decode(true);
    const doubt = encodings.chosen ? undefined : doubtOn(encoding, text, bytes, encodings.isHtml);
    return doubt ? { text, doubt } : { text };
  } catch {
    return {
      text: decode(false),
      doubt: `Some bytes are not valid ${encoding}, and show as \ufffd.`,
    };
  }
}

/** Bytes can be valid in an encoding that is not theirs. */
function doubtOn(
  encoding: string,
  text: string,
  bytes: Uint8Array,
  isHtml: boolean,
): string | undefined {
  if (text.includes('\x1b$B')) return `Read as ${encoding}, but it looks like iso-2022-jp.`;
  if (encoding.startsWith('utf') || isAscii(bytes)) return undefined;
  const read = `Read as ${encoding}, as declared, but`;
  if (isUtf8(bytes)) return `${read} it looks like UTF-8.`;
  const stated = statedIn(bytes, isHtml);
  if (stated && stated !== encoding && stated !== 'utf-8')
    return `${read} the document itself says ${stated}.`;
  // Servers declare this one by default, and no language that uses it has such words.
  const isGarbled = encoding === 'windows-1252' && /[À-ÿ][¡-ÿ]{5}/.test(text);
  return isGarbled ? `${read} it looks like another alphabet.` : undefined;
}

function encodingOf(bytes: Uint8Array, { chosen, declared, isHtml }: Encodings): string {
  if (chosen) {
    const known = knownAs(chosen);
    if (known) return known;
    throw new DocumentError(`"${chosen}" is not an encoding that browsers know.`, {
      hint: 'For example: utf-8, windows-1252, windows-1251, shift_jis, gbk, euc-kr, utf-16le',
    });
  }
  return getBOMEncoding(bytes) ?? knownAs(declared) ?? statedIn(bytes, isHtml) ?? 'utf-8';
}

function statedIn(bytes: Uint8Array, isHtml: boolean): string | undefined {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('latin1');
  const inMeta = (from: number): string | undefined =>
    isHtml && from >= 0
      ? knownAs(sniffEncoding(bytes.subarray(from), { defaultEncoding: '' }))
      : undefined;
  const inXml = knownAs(/^\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w.:-]+)/.exec(head)?.[1]);
  return (
    inMeta(0) ??
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    inXml?.replace(/^utf-16.*/, 'utf-8') ??
    inMeta(head.search(/<meta\s[^<>]*charset/i))
  );
}

function knownAs(label: string | undefined): string | undefined {
  const name = label ? normalizeEncoding(label) : null;
  return name && name !== 'replacement' ? name : undefined;
}
