// Footnotes, footers and headers stand between the halves of a sentence that a page break divides,
// and which lines they are cannot be known. So each likely pair of lines is kept for searching.

/** Joins a pair. It is a space to a regex, and a match that holds it has crossed the break. */
export const JOINT = '\u2029';

const MARGIN_LINES = 4;
const MAX_FOOTNOTE_LINES = 20;
const SIDE_LENGTH = 200;
const DIVIDED_WORD = new RegExp(String.raw`\s?(\p{L}+)[-‐]${JOINT}(\p{Ll}+)\s?`, 'u');

/** The ways in which the text may run on from a page to the next, each as one line. */
export function seamsBetween(page: string[], next: string[]): string[] {
  const ends = page
    .slice(-MAX_FOOTNOTE_LINES)
    .filter((line, at, all) => at >= all.length - MARGIN_LINES || !/[.!?]$/.test(line));
  return ends.flatMap((end, endAt) =>
    next.slice(0, MARGIN_LINES).flatMap((start, startAt) => {
      const seam = end.slice(-SIDE_LENGTH) + JOINT + start.slice(0, SIDE_LENGTH);
      const mended = seam.replace(DIVIDED_WORD, `${JOINT}$1$2${JOINT}`);
      // The search of the text itself reads on from the last line to the first.
      const areNeighbours = endAt === ends.length - 1 && startAt === 0;
      return areNeighbours && mended === seam ? [] : [mended];
    }),
  );
}
