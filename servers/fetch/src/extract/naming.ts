// Evidence from classes and ids.
import type { Box, Piece } from './pieces.ts';
import { type Verdict, type Weights, weigh } from './weights.ts';

const LONGEST_NAMES = 200;
const FADING = 0.7;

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

/** What the names of a box and of those around it say. */
interface BoxVerdict extends Verdict {
  own: Verdict;
  /** The sum of each box's worst and best word, the nearer boxes counting for more. */
  near: number;
  /** The box with the worst word. */
  suspect: Box;
}

/** The names of the boxes around some pieces. */
export class Naming {
  readonly words: Set<string> = new Set();
  readonly #weights: Weights;
  readonly #ofNames = new Map<string, Verdict>();
  readonly #ofBoxes = new Map<Box, BoxVerdict>();

  constructor(pieces: Piece[], weights: Weights) {
    this.#weights = weights;
    for (const { box } of pieces) this.of(box);
  }

  of(box: Box): BoxVerdict {
    let verdict = this.#ofBoxes.get(box);
    if (verdict) return verdict;
    const names = namesOf(box);
    const own = this.#ofNames.get(names) ?? this.#weigh(names);
    const outer = box.parent && this.of(box.parent);
    verdict = {
      worst: Math.min(own.worst, outer?.worst ?? 0),
      best: Math.max(own.best, outer?.best ?? 0),
      sum: own.worst + own.best + (outer?.sum ?? 0),
      own,
      near: own.worst + own.best + (outer?.near ?? 0) * (names ? FADING : 1),
      suspect: outer && outer.worst <= own.worst ? outer.suspect : box,
    };
    this.#ofBoxes.set(box, verdict);
    return verdict;
  }

  #weigh(names: string): Verdict {
    const words = nameWords(names);
    for (const word of words) this.words.add(word);
    const verdict = weigh(words, this.#weights);
    this.#ofNames.set(names, verdict);
    return verdict;
  }
}
