import type { Word } from './words.ts';

/** How many of the pages before it are asked how a word is spelled. */
const PAGES_BACK = 10;

/** Whether some text has a word, or with a hyphen at its end, a compound that starts so. */
export type Spells = (word: string) => boolean;

export function spellingsOf(words: Word[]): Spells {
  let known: Set<string> | undefined;
  return (word) => {
    known ??= wordsAndPrefixes(words.map(({ text }) => text).join(' '));
    return known.has(word.toLowerCase());
  };
}

function wordsAndPrefixes(page: string): Set<string> {
  // The halves of a word at the end of a line prove nothing.
  const text = page
    .toLowerCase()
    .replaceAll('‐', '-')
    .replace(/(?<!\p{L})\p{L}+ ?- \p{L}+/gu, ' ');
  const known = new Set(text.match(/\p{L}+(?:-\p{L}+)*/gu));
  for (const [, head, tail] of text.matchAll(/(?<!\p{L})(\p{L}+)-(?=(\p{L}+))/gu))
    known.add(`${head}-`).add(`${head}-${tail}`);
  return known;
}

/** What the pages before a page spell. It is the same whichever pages are being read. */
export class Vocabulary {
  readonly #pages = new Map<number, Spells>();
  readonly #wordsOn: (page: number) => Word[];

  constructor(wordsOn: (page: number) => Word[]) {
    this.#wordsOn = wordsOn;
  }

  /** Takes a page's words, and answers for that page and those before it. */
  upTo(page: number, words: Word[]): Spells {
    this.#pages.set(page, spellingsOf(words));
    this.#pages.delete(page - PAGES_BACK - 1);
    return (word) => {
      for (let at = page; at >= Math.max(1, page - PAGES_BACK); at--) {
        const spells = this.#pages.get(at) ?? spellingsOf(this.#wordsOn(at));
        this.#pages.set(at, spells);
        if (spells(word)) return true;
      }
      return false;
    };
  }
}
