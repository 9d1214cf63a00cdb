import type { Line } from '../text/lines.ts';
import { UNSPACED } from '../text/scripts.ts';
import { spell } from '../text/spelling.ts';
import { type Spells, spellingsOf } from '../text/vocabulary.ts';
import type { Word } from '../text/words.ts';

/** Joins the lines of a paragraph or a cell, and mends words that were divided between them. */
export class LineJoiner {
  readonly #spells: Spells;
  readonly #spellsHere: Spells;
  readonly #dividesOften: boolean;

  /** The document's other words show whether a hyphen belongs to a word. */
  constructor(words: Word[], spells: Spells) {
    this.#spells = spells;
    this.#spellsHere = spellingsOf(words);
    const divided = words.filter(({ text }) => text.endsWith('-') && /\p{Ll}{2}-$/u.test(text));
    this.#dividesOften = divided.length >= 3;
  }

  joinAll(lines: Line[]): string {
    return lines
      .map(spell)
      .reduce((text, next) => (text ? this.join(text, next, false) : next), '');
  }

  /** Programs that justify text also divide words. Most others break a line at a hyphen that is there. */
  join(text: string, next: string, isJustified: boolean): string {
    if (text.endsWith('~~') && next.startsWith('~~'))
      return this.join(text.slice(0, -2), next.slice(2), isJustified);
    const end = text.slice(-100);
    if (end.endsWith('\u00ad')) return text.slice(0, -1) + next;
    if (/\S[-‐]$/.test(end))
      return (this.#isDivided(end, next, isJustified) ? text.slice(0, -1) : text) + next;
    const isUnspaced = UNSPACED.test(end.slice(-1)) && UNSPACED.test(next.charAt(0));
    return isUnspaced || /\S[–—]$/.test(end) ? text + next : `${text} ${next}`;
  }

  #isDivided(end: string, next: string, isJustified: boolean): boolean {
    const [, lead, head] = /([-/]?)(\p{L}+)[-‐]$/u.exec(end) ?? [];
    const has = this.#spells;
    // Capitals are often a compound, as in CD-ROM, so only the whole word elsewhere joins them.
    const capitals = /^\p{Lu}+(?!\p{L})/u.exec(next)?.[0];
    if (head && capitals && /^\p{Lu}+$/u.test(head))
      return has(head + capitals) && !has(`${head}-${capitals}`);
    const tail = /^\p{Ll}+/u.exec(next)?.[0];
    if (!head || !tail || !/\p{Ll}$/u.test(head)) return false;
    if (has(head + tail)) return true;
    if (lead || !(isJustified || this.#dividesOften) || has(`${head}-${tail}`)) return false;
    const isShort = head.length === 3 || head.length === 4;
    const isLong = head.length > 3 && tail.length > 3;
    if (isLong && (this.#spellsHere(head) || has(`${head}-`))) return false;
    // A page that seldom divides words has more likely broken a compound, such as "non-root".
    return !(tail.length > 3 && has(tail) && (has(`${head}-`) || (isShort && !this.#dividesOften)));
  }
}
