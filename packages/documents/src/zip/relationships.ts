// How the parts of a .docx, .xlsx or .pptx point to each other.
import { posix } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { childrenOf, readXml } from '../xml/tree.ts';
import type { ZipArchive } from './archive.ts';

export interface Relationship {
  id: string;
  /** The last word of its URI, such as `worksheet`, which Strict and Transitional files share. */
  type: string;
  /** A member's name, or the address of something outside the file. */
  target: string;
  isExternal: boolean;
}

/** What a part points to. Those of the part `''` include the main one, of type `officeDocument`. */
export async function relationshipsOf(zip: ZipArchive, part: string): Promise<Relationship[]> {
  const folder = posix.dirname(part);
  const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  if (!zip.has(list)) return [];
  return childrenOf(await readXml(zip, list), 'Relationship').map(({ attributes }) => {
    const { Id: id = '', Type: type = '', Target: target = '', TargetMode: mode } = attributes;
    const isExternal = mode === 'External';
    const path = target.replaceAll('\\', '/');
    const member = posix.join('/', path.startsWith('/') ? '' : folder, path).slice(1);
    const internal = zip.has(member) ? member : decodePercents(member);
    return { id, type: posix.basename(type), target: isExternal ? target : internal, isExternal };
  });
}
