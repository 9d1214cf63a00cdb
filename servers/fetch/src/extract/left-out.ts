import type { Piece } from './pieces.ts';
import { Role } from './roles.ts';
import { Sums } from './sums.ts';
import type { Survey } from './survey.ts';

const MENUS = Role.navigation | Role.footer;
/** An entry of a menu is a link, and shorter than this. A headline is longer. */
const LONGEST_ENTRY = 40;
const LONGEST_LABEL = 20;
const LEAST_SIZE = 80;
const MOST_HEADINGS = 6;
const LONGEST_HEADING = 50;
const COPYRIGHT = /©|^copyright\b|all rights reserved/i;

/** Prose, wherever it stands. The line on copyright, which every page has, does not count. */
export const isSentence = ({
  endsSentence,
  size,
  linkShare,
  control,
  level,
  text,
}: Piece): boolean =>
  endsSentence &&
  size >= LONGEST_LABEL &&
  linkShare <= 0.5 &&
  !control &&
  !level &&
  !COPYRIGHT.test(text);

function isOfMenu(piece: Piece): boolean {
  const { box, size, linkShare, level } = piece;
  const isShort = size < (linkShare > 0.5 || level ? LONGEST_ENTRY : LONGEST_LABEL);
  return ((box.roles & MENUS) !== 0 || isShort) && !isSentence(piece);
}

/** One line on what the main content lacks, or nothing if that is only menus and repeats. */
export function describeLeftOut(page: Survey, kept: boolean[]): string | undefined {
  const { pieces, byText, sections } = page;
  const timesKept = byText.sum(({ index }) => (kept[index] ? 1 : 0));
  const isMissing = ({ index }: Piece): boolean =>
    timesKept[index] === 0 && byText.leaders[index] === index;
  const missing = new Sums(pieces, (piece) =>
    isMissing(piece) && !isOfMenu(piece) ? piece.text.length : 0,
  );
  if (missing.total < LEAST_SIZE && !pieces.some((piece) => isMissing(piece) && isSentence(piece)))
    return undefined;

  const sizeUnder = ({ index }: Piece): number => missing.between(index, sections[index]?.end ?? 0);
  const headings = pieces.filter(
    (piece) => piece.level && isMissing(piece) && !(piece.box.roles & MENUS),
  );
  // The headings of parts come before those of the cards in them.
  const named = headings
    .toSorted(
      (a, b) => a.linkShare - b.linkShare || a.level - b.level || sizeUnder(b) - sizeUnder(a),
    )
    .slice(0, MOST_HEADINGS)
    .sort((a, b) => a.index - b.index)
    .map(({ text }) => quote(text));
  if (headings.length > named.length) named.push(`${headings.length - named.length} more`);
  const under = named.length > 0 ? ` (headings: ${named.join(', ')})` : '';
  return `Left out, besides menus: ${missing.total} characters${under}. whole_page=true gives all.`;
}

function quote(text: string): string {
  const short = text.length > LONGEST_HEADING ? `${text.slice(0, LONGEST_HEADING)}…` : text;
  return JSON.stringify(short);
}
