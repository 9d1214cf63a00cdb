import type { ZipArchive } from '../zip/archive.ts';
import { type Format, formatOfName, isTextFormat, mailFormatOf } from './names.ts';

const HEAD_BYTES = 1024;
const ZIP_TYPES: [RegExp, Format][] = [
  [/opendocument\.text/, 'odt'],
  [/opendocument\.spreadsheet/, 'ods'],
  [/opendocument\.(presentation|graphics)/, 'odp'],
  [/epub/, 'epub'],
];
const OFFICE_FOLDERS: Record<string, Format> = { word: 'docx', xl: 'xlsx', ppt: 'pptx' };
const STREAMS: [string, Format][] = [
  ['WordDocument', 'doc'],
  ['Workbook', 'xls'],
  ['Book', 'xls'],
  ['PowerPoint Document', 'ppt'],
  ['__properties_version1.0', 'msg'],
];

/** The format by the bytes. The name decides only among formats that are text. */
export async function detectFormat(
  bytes: Uint8Array,
  name: string,
  zip: () => Promise<ZipArchive>,
): Promise<Format | undefined> {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('latin1');
  if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) return ofZip(await zip());
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    const file = (await import('../compound-file.ts')).openCompoundFile(bytes);
    return STREAMS.find(([stream]) => file.stream(stream))?.[1];
  }
  const named = formatOfName(name);
  const text = head.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0/g, '').trimStart();
  if (text.startsWith('%PDF-') || (named === 'pdf' && head.includes('%PDF-'))) return 'pdf';
  if (text.startsWith('{\\rtf')) return 'rtf';
  if (named && named !== 'rtf' && isTextFormat(named)) return named;
  // Web applications export HTML and MHTML under the names of Word and Excel.
  if (/^(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html|head|body|table)[\s>]/is.test(text))
    return 'html';
  return mailFormatOf(text);
}

async function ofZip(zip: ZipArchive): Promise<Format> {
  if (zip.has('mimetype') && zip.sizeOf('mimetype') < HEAD_BYTES) {
    const type = (await zip.read('mimetype')).toString();
    const format = ZIP_TYPES.find(([pattern]) => pattern.test(type))?.[1];
    if (format) return format;
  }
  if (zip.has('META-INF/container.xml')) return 'epub';
  if (!zip.has('[Content_Types].xml')) return 'zip';
  const folders = new Set(zip.members.map(({ name }) => name.toLowerCase().split('/')[0]));
  return Object.entries(OFFICE_FOLDERS).find(([folder]) => folders.has(folder))?.[1] ?? 'zip';
}
