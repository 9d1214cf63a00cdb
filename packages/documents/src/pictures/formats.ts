export const MIME_TYPES = {
  png: 'image/png',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  bmp: 'image/bmp',
  tiff: 'image/tiff',
  avif: 'image/avif',
  heic: 'image/heic',
  svg: 'image/svg+xml',
} as const;

export type PictureFormat = keyof typeof MIME_TYPES;

export const OUTPUT_FORMATS = ['png', 'jpeg', 'webp', 'gif', 'avif', 'tiff', 'bmp'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** Plain data, so it can pass between threads. */
export interface Picture {
  bytes: Uint8Array;
  format: OutputFormat;
  mimeType: string;
  width: number;
  height: number;
  /** Sentences on how it differs from the file: scaled, or one frame of many. */
  remarks: string[];
}

const HEAD_BYTES = 4096;
const SIGNATURES: [PictureFormat, RegExp][] = [
  ['png', /^\x89PNG/],
  ['jpeg', /^\xff\xd8\xff/],
  ['gif', /^GIF8[79]a/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['bmp', /^BM.{12}[^\0]\0\0\0/s],
  ['tiff', /^(II[*+]\0|MM\0[*+])/],
  ['avif', /^.{4}ftyp(.{4}){0,8}avi[fs]/s],
  ['heic', /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s],
  ['svg', /^(\xef\xbb\xbf)?\s*<(\w+:)?svg[\s>]/],
];
const XML_PROLOG = /<\?.*?\?>|<!--.*?-->|<!DOCTYPE svg[^[>]*(\[.*?\]\s*)?>/gs;

/** By the bytes, since a file's name may be wrong, and a model API refuses a wrong type. */
export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('latin1');
  return SIGNATURES.find(([format, signature]) =>
    signature.test(format === 'svg' ? head.replace(XML_PROLOG, '') : head),
  )?.[0];
}
