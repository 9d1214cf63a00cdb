// Evidence from words: those of classes and ids, of a piece, and of the heading above it.
import type { Box, Piece } from './pieces.ts';
import type { Describe } from './rows.ts';
import { share } from './sums.ts';
import type { Survey } from './survey.ts';

/** How far each word speaks for content, or against it if negative. */
export type Weights = ReadonlyMap<string, number>;
export type Lexicon = Record<'names' | 'texts' | 'headings', Weights>;

const OPENING_LENGTH = 120;
const LONGEST_NAMES = 200;

/** A heading's names repeat its words, and those of the body describe the whole page. */
export function namesOf({ element, tag }: Box): string {
  if (!element || /^(h\d|body|html)$/.test(tag)) return '';
  const { class: classes = '', id } = element.attribs;
  const names = id ? `${id} ${classes}` : classes;
  return tag.includes('-') ? `${tag} ${names}` : names;
}

export function nameWords(names: string): string[] {
  const words = names.slice(0, LONGEST_NAMES).match(/[A-Z]?[a-z]+|[A-Z]{2,}(?![a-z])/g) ?? [];
  return words.map((word) => word.toLowerCase());
}

export function textWords({ text }: Piece): string[] {
  return (
    text
      .slice(0, OPENING_LENGTH)
      .toLowerCase()
      .match(/[a-z]+|[©®%@|»→]/g) ?? []
  );
}

interface Verdict {
  worst: number;
  best: number;
  sum: number;
}

const SILENCE: Verdict = { worst: 0, best: 0, sum: 0 };

function weigh(words: string[], weights: Weights): Verdict {
  const verdict = { worst: 0, best: 0, sum: 0 };
  for (const word of words) {
    const weight = weights.get(word) ?? 0;
    verdict.worst = Math.min(verdict.worst, weight);
    verdict.best = Math.max(verdict.best, weight);
    verdict.sum += weight;
  }
  return verdict;
}

/** What the names of a box and of those around it say. */
interface Naming extends Verdict {
  own: Verdict;
  /** The sum of each box's worst and best word, the nearer boxes counting for more. */
  near: number;
  /** The box with the worst word. */
  suspect: Box;
}

export function wordFeatures(page: Survey, lexicon: Lexicon): Describe {
  const { pieces, prose } = page;
  const verdicts = new Map<string, Verdict>();
  const namings = new Map<Box, Naming>();
  const namingOf = (box: Box): Naming => {
    let naming = namings.get(box);
    if (naming) return naming;
    const names = namesOf(box);
    const own = verdicts.get(names) ?? weigh(nameWords(names), lexicon.names);
    verdicts.set(names, own);
    const outer = box.parent && namingOf(box.parent);
    naming = {
      worst: Math.min(own.worst, outer?.worst ?? 0),
      best: Math.max(own.best, outer?.best ?? 0),
      sum: own.worst + own.best + (outer?.sum ?? 0),
      own,
      near: own.worst + own.best + (outer?.near ?? 0) * (names ? 0.7 : 1),
      suspect: outer && outer.worst <= own.worst ? outer.suspect : box,
    };
    namings.set(box, naming);
    return naming;
  };
  let heading: Piece | undefined;
  let ofHeading = SILENCE;

  return (piece, row) => {
    const naming = namingOf(piece.box);
    row.add(naming.worst);
    row.add(naming.best);
    row.add(naming.sum);
    row.add(naming.near);
    row.add(naming.own.sum);
    row.add(namingOf(piece.box.wider).near);
    row.add(share(prose.in(naming.suspect), prose.total));
    row.add(+naming.suspect.holds(page.title?.index ?? -1));
    row.add(piece.box.depth - naming.suspect.depth);

    const words = textWords(piece);
    const { worst, best, sum } = weigh(words, lexicon.texts);
    row.add(worst);
    row.add(best);
    row.add(sum);
    row.add(share(sum, words.length));

    const above = pieces[page.sections[piece.index]?.first ?? 0];
    if (above !== heading)
      ofHeading = above?.level ? weigh(textWords(above), lexicon.headings) : SILENCE;
    heading = above;
    row.add(ofHeading.worst);
    row.add(ofHeading.best);
    row.add(ofHeading.sum);
  };
}
