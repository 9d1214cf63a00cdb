import { posix } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import type { Part } from '../core/document.ts';
import type { Reader } from '../core/reader.ts';
import { DocumentError, damaged } from '../errors.ts';
import { orNamed, placeholder } from '../markdown/notes.ts';
import { childOf, childrenOf, readXml, textOf } from '../xml/tree.ts';
import { descendantsOf } from './elements.ts';
import { markdownOfHtml } from './html.ts';

const ENCRYPTION = 'META-INF/encryption.xml';

export const read: Reader = async (source) => {
  const zip = await source.zip();
  const [rootFile] = descendantsOf(await readXml(zip, 'META-INF/container.xml'), 'rootfile');
  const path = rootFile?.attributes['full-path'];
  if (!path) throw damaged('it names no table of contents');
  const book = await readXml(zip, path);
  const files = new Map(
    childrenOf(childOf(book, 'manifest'), 'item').map(({ attributes: { id, href = '' } }) => [
      id,
      posix.join(posix.dirname(path), decodePercents(href)),
    ]),
  );
  const chapters = childrenOf(childOf(book, 'spine'), 'itemref').map(({ attributes }) => ({
    file: files.get(attributes.idref) ?? 'a chapter',
  }));
  // A book without copy protection may still list its fonts here.
  const encrypted = zip.has(ENCRYPTION)
    ? descendantsOf(await readXml(zip, ENCRYPTION), 'CipherReference')
    : [];
  const locked = new Set(encrypted.map(({ attributes }) => decodePercents(attributes.URI ?? '')));
  if (chapters.some(({ file }) => locked.has(file))) {
    throw new DocumentError(
      'The book is copy-protected (DRM), and only its reading app can open it.',
    );
  }

  const parts: Part[] = [];
  for (const { item, label } of source.choose('chapter', chapters)) {
    const text = zip.read(item.file).then(markdownOfHtml);
    parts.push({
      ...label,
      markdown: (await orNamed('Chapter', text)) || placeholder('No text, perhaps a picture'),
    });
  }
  const title = textOf(descendantsOf(childOf(book, 'metadata'), 'title')[0]).trim() || undefined;
  return { title, parts, partCount: chapters.length, remarks: [] };
};
