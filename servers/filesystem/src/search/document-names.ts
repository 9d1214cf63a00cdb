import { extname } from 'node:path';
import { DOCUMENT_EXTENSIONS, formatOfName } from '@toolyard/documents/names';
import { globInAnyCase } from './globs.ts';

/** These are source files too, and are searched as they stand. */
const SEARCHED_AS_TEXT = ['html', 'ipynb'];
/** Packed formats with no reader. A search must not pass them as if they held no match. */
const UNREAD = 'pages numbers 7z rar gz tgz bz2 xz zst djvu mobi azw3 xps one pst'.split(' ');

const EXTENSIONS = new Set([
  ...DOCUMENT_EXTENSIONS.filter(
    (name) => !SEARCHED_AS_TEXT.includes(formatOfName(`.${name}`) ?? ''),
  ),
  ...UNREAD,
]);
const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase();

export const isSearchedAsDocument = (path: string): boolean => EXTENSIONS.has(extensionOf(path));
export const isUnreadFormat = (path: string): boolean => UNREAD.includes(extensionOf(path));

/**
 * Makes ripgrep name the documents that it meets, which saves a second walk of the tree. It hands
 * each to a "preprocessor" that cannot start, being a folder, and reports the file as unreadable.
 */
export function namingDocuments(): string[] {
  return [
    `--pre=${import.meta.dirname}`,
    `--pre-glob=*.{${[...EXTENSIONS].map(globInAnyCase).join(',')}}`,
  ];
}
