// Evidence from words: those of classes and ids, of a piece, and of the headings above it.
import type { Naming } from './naming.ts';
import type { Piece } from './pieces.ts';
import type { Describe } from './rows.ts';
import { Sums, share } from './sums.ts';
import type { Survey } from './survey.ts';
import { SILENCE, type Verdict, type Weights, weigh } from './weights.ts';

export interface Lexicon extends Record<'names' | 'texts' | 'headings', Weights> {
  /** The signs of each of `PAGE_KINDS`. */
  kinds: Weights[];
}

const OPENING_LENGTH = 120;
/** Shorter words are in any text. */
const SHORTEST_TOPIC = 4;

export function textWords(text: string): string[] {
  return (
    text
      .slice(0, OPENING_LENGTH)
      .toLowerCase()
      .match(/[a-z]+|[©®%@|»→]/g) ?? []
  );
}

/** Describes the pieces in `open`. `kinds` has the log-odds of each kind of page. */
export function wordFeatures(
  page: Survey,
  open: Piece[],
  lexicon: Lexicon,
  { naming, kinds }: { naming: Naming; kinds: number[] },
): Describe {
  const { pieces, prose, metadata, byTemplate } = page;
  const topics = new Set(
    textWords(metadata.headline).filter((word) => word.length >= SHORTEST_TOPIC),
  );
  const verdicts = new Array<Verdict>(pieces.length).fill(SILENCE);
  const counts = new Int32Array(pieces.length);
  const onTopic = new Int32Array(pieces.length);
  for (const { index, text } of open) {
    const words = textWords(text);
    verdicts[index] = weigh(words, lexicon.texts);
    counts[index] = words.length;
    for (const word of words) if (topics.has(word)) (onTopic[index] as number)++;
  }
  const countOf = ({ index }: Piece): number => counts[index] as number;
  const means = [
    ({ index }: Piece): number => onTopic[index] as number,
    ({ index }: Piece): number => (verdicts[index] as Verdict).sum,
  ].map((amountOf) => ({ near: new Sums(pieces, amountOf), alike: byTemplate.sum(amountOf) }));
  const [countNear, countAlike] = [new Sums(pieces, countOf), byTemplate.sum(countOf)];

  const ofHeadings = new Map<Piece, Verdict>();
  const ofHeading = (heading: Piece | undefined): Verdict => {
    if (!heading?.level) return SILENCE;
    const verdict = ofHeadings.get(heading) ?? weigh(textWords(heading.text), lexicon.headings);
    ofHeadings.set(heading, verdict);
    return verdict;
  };

  return ({ index, box }, row) => {
    const named = naming.of(box);
    row.add(named.worst);
    row.add(named.best);
    row.add(named.sum);
    row.add(named.near);
    row.add(named.own.sum);
    row.add(naming.of(box.wider).near);
    row.add(share(prose.in(named.suspect), prose.total));
    row.add(+named.suspect.holds(page.title?.index ?? -1));
    row.add(box.depth - named.suspect.depth);
    row.addAll(kinds);

    const { worst, best, sum } = verdicts[index] as Verdict;
    row.add(worst);
    row.add(best);
    row.add(sum);
    for (const { near, alike } of means) {
      row.add(share(near.between(index, index + 1), counts[index] as number));
      row.add(share(near.in(box.wider), countNear.in(box.wider)));
      row.add(share(near.in(box.wider.wider), countNear.in(box.wider.wider)));
      row.add(share(alike[index] as number, countAlike[index] as number));
    }

    const section = page.sections[index];
    const nearest = ofHeading(section?.heading);
    row.add(nearest.worst);
    row.add(nearest.sum);
    let [worstAbove, bestAbove] = [0, 0];
    for (let outer = section; outer; outer = outer.outer) {
      if (outer.heading === page.title || index >= outer.reach) continue;
      worstAbove = Math.min(worstAbove, ofHeading(outer.heading).sum);
      bestAbove = Math.max(bestAbove, ofHeading(outer.heading).sum);
    }
    row.add(worstAbove);
    row.add(bestAbove);
  };
}
