// What a search of a document's text cannot find, told from the marks that the readers leave.
import { type Document, labelOf, type Part } from '@toolyard/documents';
import { someOf } from '../../some-of.ts';

const MAX_NAMED = 5;
const SCAN = /^\[(No text on|A scan or picture fills) this page/m;
/** A member that is a program has no text to miss. */
const UNREAD =
  /^\[(Not read\. (?!It is neither text)|The text is not UTF-8|This page is damaged|Blank or damaged|[\w ]+ not read: )/m;
const UNNAMED_CHARACTERS = /^\[(\ufffd stands for characters|A font on this page does not name)/m;

function partsWith(mark: RegExp, { parts }: Document): Part[] {
  return parts.filter(({ markdown }) => mark.test(markdown));
}

/** Such as "pages 2, 3", if any are only a picture. */
export function scannedPages(document: Document): string | undefined {
  const numbers = partsWith(SCAN, document).map(({ number }) => String(number));
  if (numbers.length === 0) return undefined;
  return `${numbers.length === 1 ? 'page' : 'pages'} ${someOf(numbers, MAX_NAMED)}`;
}

export function unreadParts(document: Document): string | undefined {
  const names = partsWith(UNREAD, document).map(
    (part) => part.name ?? (labelOf(part) || 'some of it'),
  );
  return names[0] && `${someOf(names, 1)} not read in full`;
}

/** All that is missing from `text`, in a few words. */
export function gapIn(document: Document, text: string): string | undefined {
  const scans = scannedPages(document);
  const hasOnlyPictures =
    text.includes('[Picture') && !/\p{L}/u.test(text.replace(/\[Picture.*/g, ''));
  const gaps = [
    scans ? `no text on ${scans}` : hasOnlyPictures && 'only pictures',
    partsWith(UNNAMED_CHARACTERS, document).length > 0 && 'some characters unreadable',
    unreadParts(document),
  ];
  return gaps.filter(Boolean).join(', ') || undefined;
}
