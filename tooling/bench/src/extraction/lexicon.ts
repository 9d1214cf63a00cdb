// Learns what each word adds to the evidence of shape.
import { namesOf, nameWords } from '../../../../servers/fetch/src/extract/naming.ts';
import type { Weights } from '../../../../servers/fetch/src/extract/weights.ts';
import { type Lexicon, textWords } from '../../../../servers/fetch/src/extract/word-features.ts';
import { countSigns } from './kinds.ts';
import type { Sample } from './samples.ts';

/** A word that fewer sites use says more about those sites than about the web. */
const LEAST_SITES = { names: 6, texts: 25, headings: 12 };
/** With this much weight under a word, a site has half its say. No site has more than one. */
const HALF_SAY = 0.03;
const SMOOTHING = 3;
/** With full trust, a word such as `cookie` would get no weight, as shape mostly tells the same. */
const TRUST_IN_SHAPE = 0.6;
/** In standard errors. Among thousands of words, many would seem to matter by chance. */
const LEAST_EVIDENCE = 2.3;

/** How wrong the first round was about the pieces under a word, on one site. */
interface Tally {
  slope: number;
  curvature: number;
  weight: number;
}

class Tallies {
  readonly #byWord = new Map<string, Map<number, Tally>>();

  add(words: string[], site: number, parts: Tally[]): void {
    for (const word of new Set(words)) {
      const sites = this.#byWord.get(word) ?? new Map<number, Tally>();
      const tally = sites.get(site) ?? { slope: 0, curvature: 0, weight: 0 };
      this.#byWord.set(word, sites.set(site, tally));
      for (const { slope, curvature, weight } of parts) {
        tally.slope += slope;
        tally.curvature += curvature;
        tally.weight += weight;
      }
    }
  }

  weights(isUsed: (site: number) => boolean, leastSites: number): Weights {
    const weights: [string, number][] = [];
    for (const [word, sites] of this.#byWord) {
      let [slope, squares, curvature, count] = [0, 0, SMOOTHING, 0];
      for (const [site, tally] of sites) {
        if (!isUsed(site)) continue;
        const say = tally.slope / (tally.weight + HALF_SAY);
        slope += say;
        squares += say * say;
        curvature += tally.curvature / (tally.weight + HALF_SAY);
        count++;
      }
      if (count >= leastSites && Math.abs(slope) >= LEAST_EVIDENCE * Math.sqrt(squares))
        weights.push([word, Number((slope / curvature).toFixed(2))]);
    }
    return new Map(weights.sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}

/** Counts once, and then gives the lexicon of any choice of sites. */
export function countWords(samples: Sample[]): (isUsed: (site: number) => boolean) => Lexicon {
  const [names, texts, headings] = [new Tallies(), new Tallies(), new Tallies()];
  for (const { page, survey, scoring, labels, weights } of samples) {
    const parts = Array.from(scoring.odds, (odds, index): Tally => {
      const chance = 1 / (1 + Math.exp(-odds * TRUST_IN_SHAPE));
      const weight = weights[index] as number;
      const slope = weight * ((labels[index] as number) - chance);
      return { slope, curvature: weight * chance * (1 - chance), weight };
    });
    for (const box of survey.boxes)
      names.add(nameWords(namesOf(box)), page.site, parts.slice(box.first, box.end));
    for (const piece of survey.pieces) {
      const words = textWords(piece.text);
      texts.add(words, page.site, parts.slice(piece.index, piece.index + 1));
      if (piece.level)
        headings.add(
          words,
          page.site,
          parts.slice(piece.index, survey.sections[piece.index]?.reach),
        );
    }
  }
  const kindsOf = countSigns(samples);
  return (isUsed) => ({
    kinds: kindsOf(isUsed),
    names: names.weights(isUsed, LEAST_SITES.names),
    texts: texts.weights(isUsed, LEAST_SITES.texts),
    headings: headings.weights(isUsed, LEAST_SITES.headings),
  });
}
