import { splitTitle } from '../../markdown/section-number.ts';
import type { Bookmark } from '../bookmarks.ts';
import type { Line } from '../text/lines.ts';
import { isBold } from '../text/lines.ts';

const MAX_LENGTH = 150;
/** On a page of footnotes or figures, ordinary text would otherwise count as large. */
const MIN_BODY_SIZE = 9.5;
/** How many times the size of body text a heading of each level is. */
const SCALES = [1.7, 1.35, 1.13];

const keyOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** Code fonts often have no bold. */
function isBoldButForCode(lines: Line[]): boolean {
  const words = lines.flatMap((line) => line.words).filter(({ isMonospace }) => !isMonospace);
  return isBold({ words });
}

/** Tells a page's headings, by its bookmarks or else by their size. */
export class Headings {
  readonly #bookmarks: { key: string; level: number }[];
  readonly #bodySize: number;
  /** A heading that has no bookmark lies under the last that has. */
  #floor = 0;

  constructor(bookmarks: Bookmark[], bodySize: number) {
    this.#bookmarks = bookmarks.map(({ title, level }) => ({ key: keyOf(title), level }));
    this.#bodySize = bodySize;
  }

  /** From 1 to 6, or 0 if these lines are no heading. Ask in reading order. */
  levelOf(text: string, lines: Line[]): number {
    if (text.length > MAX_LENGTH || text.includes(' … ') || !/\p{L}/u.test(text)) return 0;
    const { size } = lines[0] as Line;
    const isNumbered = splitTitle(text).number !== '';
    const isAllBold = lines.every(isBold) || (isNumbered && isBoldButForCode(lines));
    const standsOut = isAllBold || size > 1.05 * this.#bodySize;
    const key = keyOf(text);
    // The page may have a number, or a word such as "Chapter", that the bookmark lacks.
    const at = this.#bookmarks.findIndex(
      (bookmark) =>
        bookmark.key !== '' &&
        key.endsWith(bookmark.key) &&
        key.length - bookmark.key.length <= (standsOut ? 10 : 0),
    );
    if (at >= 0 && size > 0.95 * this.#bodySize && (standsOut || lines.length === 1)) {
      const [{ level }] = this.#bookmarks.splice(at, 1) as [{ key: string; level: number }];
      this.#floor = level;
      return Math.min(level, 6);
    }
    if (/[.,;:。]$|^[\p{So}•]/u.test(text) || text.length < 2) return 0;
    const bySize =
      SCALES.findIndex((scale) => size >= scale * Math.max(this.#bodySize, MIN_BODY_SIZE)) + 1;
    const isShort = lines.length === 1 && text.length < MAX_LENGTH / 2;
    const isBoldTitle = isAllBold && (isShort || isNumbered) && size > 0.95 * this.#bodySize;
    const level = bySize || (isBoldTitle ? SCALES.length + 1 : 0);
    return level && Math.min(Math.max(level, this.#floor + 1), 6);
  }
}
