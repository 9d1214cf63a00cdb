// A reference is plain text. This finds which pieces of the page it was taken from.
import { countsOf, visible, wordsOf } from './score.ts';

/** Shorter runs of words match by chance, unless they are a whole piece. */
const LEAST_RUN = 4;
const REWORDED_SHARE = 0.75;

/** For each text, the share of its words that the reference has. A word of the reference counts once. */
export function labelsOf(texts: string[], reference: string): number[] {
  const pieces = texts.map(wordsOf);
  const words = pieces.flat();
  const owners = pieces.flatMap((piece, index) => piece.map(() => index));
  const places = new Map<string, number[]>();
  for (const [at, word] of words.entries()) if (!places.get(word)?.push(at)) places.set(word, [at]);
  const isTaken = new Uint8Array(words.length);
  const matched = pieces.map(() => 0);
  const wanted = wordsOf(visible(reference));
  const missed: string[] = [];

  for (let from = 0, last = 0; from < wanted.length; ) {
    let [best, longest] = [0, 0];
    for (const at of places.get(wanted[from] as string) ?? []) {
      let length = 0;
      while (
        from + length < wanted.length &&
        words[at + length] === wanted[from + length] &&
        !isTaken[at + length]
      )
        length++;
      const beginsPiece = owners[at - 1] !== owners[at];
      // A run that spills a few words into the next piece does so by chance.
      let whole = length;
      while (whole > 0 && owners[at + whole] === owners[at + whole - 1]) whole--;
      if (whole > 0 && length - whole < LEAST_RUN) length = whole;
      if (length < LEAST_RUN && !(beginsPiece && whole > 0)) continue;
      if (length > longest || (length === longest && Math.abs(at - last) < Math.abs(best - last)))
        [best, longest] = [at, length];
    }
    if (longest === 0) missed.push(wanted[from++] as string);
    for (let at = best; at < best + longest; at++) {
      isTaken[at] = 1;
      (matched[owners[at] as number] as number)++;
    }
    from += longest;
    if (longest >= LEAST_RUN) last = best + longest;
  }

  // Some references put a table or a list in other words, or in another order.
  const spare = countsOf(missed);
  let start = 0;
  return pieces.map((piece, index) => {
    const rest = countsOf(piece.filter((_, at) => !isTaken[start + at]));
    start += piece.length;
    let found = matched[index] as number;
    for (const [word, count] of rest) found += Math.min(count, spare.get(word) ?? 0);
    if (found < piece.length * REWORDED_SHARE) return (matched[index] as number) / piece.length;
    for (const [word, count] of rest) spare.set(word, Math.max(0, (spare.get(word) ?? 0) - count));
    return found && found / piece.length;
  });
}
