import { isPackedDocument } from '@toolyard/documents/names';
import { pictureFormatOf } from '@toolyard/documents/pictures';

export type Kind = 'html' | 'document' | 'image' | 'svg' | 'text' | 'other';

export function mediaTypeOf(header = ''): string {
  return header
    .replace(/[;,].*/s, '')
    .trim()
    .toLowerCase();
}

/** False where the type alone shows that only a description can be given. */
export function isWorthReading(header: string | undefined): boolean {
  return !/^(audio|video|font)\/|^application\/(x-)?(zip|gzip|tar|7z-compressed|xz|bzip2|wasm)$/.test(
    mediaTypeOf(header),
  );
}

function startOf(body: Uint8Array): string {
  return String.fromCharCode(...body.subarray(0, 512));
}

export const isGzip = (body: Uint8Array): boolean => body[0] === 0x1f && body[1] === 0x8b;

export function kindOf(header: string | undefined, body: Uint8Array): Kind {
  const type = mediaTypeOf(header);
  const start = startOf(body);
  if (!isWorthReading(header) || isGzip(body)) return 'other';
  if (isPackedDocument(body) || start.startsWith('{\\rtf') || type === 'application/pdf')
    return 'document';
  const picture = pictureFormatOf(body);
  if (picture && picture !== 'svg') return 'image';
  if (picture && type.startsWith('image/')) return 'svg';
  if (/^(text\/html|application\/xhtml\+xml)$/.test(type)) return 'html';
  if (/^text\/|[/+](json|xml)$/.test(type)) return 'text';
  if (!type && /^(\xef\xbb\xbf)?\s*<(!doctype html|html|head|body)/i.test(start)) return 'html';
  return type.startsWith('image/') || [...start].some((byte) => byte < '\t') ? 'other' : 'text';
}

/** By its root element or version, since feeds are served under any type. */
export function looksLikeFeed(text: string): boolean {
  const start = text.slice(0, 4000).trimStart();
  if (start.startsWith('{')) return /"version"\s*:\s*"https?:[\\/]+jsonfeed\.org/.test(start);
  return /^(rss|([\w.-]+:)?(feed|RDF))$/.test(rootOf(start) ?? '');
}

/** The name of the element that a text opens with. */
export function rootOf(text: string): string | undefined {
  const start = text.slice(0, 4000).replace(/<\?.*?\?>|<!--.*?-->|<!doctype[^>]*>/gis, '');
  return /^\s*<([\w.:-]+)[\s>]/.exec(start)?.[1];
}

/** Also where it is served as plain text, as files in a repository are. */
export function looksLikeJson(header: string | undefined, text: string): boolean {
  const type = mediaTypeOf(header);
  if (/json|markdown/.test(type)) return type.includes('json');
  const startsSo = /^[\s[]*\{\s*["}]|^\s*\[[\s[]*("|-?[\d.]+\s*,)/.test(text.slice(0, 200));
  return startsSo && !text.includes('</html>');
}
