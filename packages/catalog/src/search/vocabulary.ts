import type { Database, Statement } from 'better-sqlite3';
import { distance } from 'fastest-levenshtein';
import { termOf } from './words.ts';

interface Known {
  word: string;
  term: string;
  servers: number;
}

const MAX_COMPLETIONS = 8;
const MAX_CORRECTIONS = 3;
/** A known word is still taken for a slip when a near one is this much more common. */
const FAR_MORE_COMMON = 12;

const lettersOf = (word: string): string => [...word].sort().join('');

/** The words that the catalog holds. */
export class Vocabulary {
  readonly #count: Statement;
  readonly #completions: Statement;
  readonly #all: Statement;
  #byLength: Known[][] | undefined;

  constructor(database: Database) {
    this.#count = database.prepare('SELECT max(servers) FROM words WHERE term = ?').pluck();
    this.#completions = database
      .prepare(
        `SELECT term FROM words WHERE word > :start AND word < :start || char(0x10ffff) ORDER BY servers DESC LIMIT ${MAX_COMPLETIONS}`,
      )
      .pluck();
    this.#all = database.prepare('SELECT word, term, servers FROM words');
  }

  /** How many servers use a word, in its commonest form. */
  count(word: string): number {
    return (this.#count.get(termOf(word)) as number | null) ?? 0;
  }

  /** The terms of the commonest words that begin so. */
  completions(start: string): string[] {
    return this.#completions.all({ start }) as string[];
  }

  /** The terms of the nearest words: one slip away, or two for a long word. */
  corrections(typed: string): string[] {
    const least = this.count(typed) * FAR_MORE_COMMON;
    const allowed = typed.length > 7 && least === 0 ? 2 : 1;
    const letters = lettersOf(typed);
    const near: (Known & { slips: number })[] = [];
    for (let length = typed.length - allowed; length <= typed.length + allowed; length++) {
      for (const known of this.#wordsOfLength(length)) {
        if (known.servers <= least) break;
        // One of the first two letters survives any slip that people really make.
        const { word } = known;
        if (
          word[0] !== typed[0] &&
          word[1] !== typed[1] &&
          word[1] !== typed[0] &&
          word[0] !== typed[1]
        )
          continue;
        const edits = distance(typed, word);
        const slips = edits === 2 && lettersOf(word) === letters ? 1 : edits;
        if (slips <= allowed) near.push({ ...known, slips });
      }
    }
    near.sort((a, b) => a.slips - b.slips || b.servers - a.servers);
    return near
      .filter(({ slips }) => slips === near[0]?.slips)
      .slice(0, MAX_CORRECTIONS)
      .map(({ term }) => term);
  }

  /** Commonest first. */
  #wordsOfLength(length: number): Known[] {
    if (!this.#byLength) {
      this.#byLength = [];
      for (const known of (this.#all.all() as Known[]).sort((a, b) => b.servers - a.servers)) {
        this.#byLength[known.word.length] ??= [];
        this.#byLength[known.word.length]?.push(known);
      }
    }
    return this.#byLength[length] ?? [];
  }
}
