import type { Database } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { FIELDS } from './indexer.ts';
import type { QueryWord } from './query.ts';

/** What a match in a second field adds, beside the best one. */
const ECHO = 0.2;
const COMMON_WORTH = 0.6;
/** The servers of recent terms are kept, up to this many in all: each keystroke asks for most of them again. */
const MAX_KEPT_IDS = 4_000_000;

/** How each server, by its id, matches the words of a query. The next search overwrites it. */
export interface WordMatches {
  /** The servers that have any of the words, in no order. */
  ids: Int32Array;
  /** How much each word counts. They add up to 1. */
  weights: number[];
  /** The weights of the words that it has. */
  coverage: Float64Array;
  /** The same, each by the worth of the field that it is in. */
  scores: Float64Array;
  wordsInName: Uint16Array;
}

/** FTS5 finds the servers that have a term, and they are scored here: its own BM25 cannot prefer one that matches every word. */
export class WordScorer {
  readonly #matches: LRUCache<string, Int32Array>;
  // One number for each server, reused from search to search.
  readonly #scores: Float64Array;
  readonly #coverage: Float64Array;
  readonly #wordsInName: Uint16Array;
  readonly #worth: Float64Array;
  readonly #touched: Int32Array;
  readonly #matched: Int32Array;

  constructor(database: Database, servers: number) {
    // One JSON array crosses into JavaScript far faster than its rows would.
    const select = database
      .prepare('SELECT json_group_array(rowid) FROM terms WHERE terms MATCH ?')
      .pluck();
    this.#matches = new LRUCache({
      maxSize: MAX_KEPT_IDS,
      sizeCalculation: (ids) => ids.length + 100,
      memoMethod: (expression) => new Int32Array(JSON.parse(select.get(expression) as string)),
    });
    this.#scores = new Float64Array(servers);
    this.#coverage = new Float64Array(servers);
    this.#wordsInName = new Uint16Array(servers);
    this.#worth = new Float64Array(servers);
    this.#touched = new Int32Array(servers);
    this.#matched = new Int32Array(servers);
  }

  /** The servers that have a term, whose first letter is its field's. */
  having(term: string): Int32Array {
    return this.#matches.memo(`"${term}"`);
  }

  score(words: QueryWord[]): WordMatches {
    const [scores, coverage, wordsInName] = [
      this.#scores.fill(0),
      this.#coverage.fill(0),
      this.#wordsInName.fill(0),
    ];
    const [worth, touched] = [this.#worth, this.#touched];
    let count = 0;
    const rarities = words.map((word) => {
      const ids = this.#match(word);
      let servers = 0;
      for (let index = 0; index < ids.length; index++)
        servers += Math.min(1, worth[ids[index] as number] as number);
      const rarity = word.weight * Math.log(1 + scores.length / (1 + servers));
      for (let index = 0; index < ids.length; index++) {
        const id = ids[index] as number;
        if (coverage[id] === 0) touched[count++] = id;
        (scores[id] as number) +=
          rarity * (word.isCommon ? COMMON_WORTH : 1) * (worth[id] as number);
        (coverage[id] as number) += rarity;
        worth[id] = 0;
      }
      return rarity;
    });
    const total = rarities.reduce((sum, rarity) => sum + rarity, 0);
    const ids = touched.subarray(0, count);
    for (const id of ids) {
      (scores[id] as number) /= total;
      (coverage[id] as number) /= total;
    }
    return {
      ids,
      weights: rarities.map((rarity) => rarity / total),
      coverage,
      scores,
      wordsInName,
    };
  }

  /** The servers that have a word. What that is worth to each is left in `#worth`. */
  #match({ readings, isCommon }: QueryWord): Int32Array {
    const [worth, ids, wordsInName] = [this.#worth, this.#matched, this.#wordsInName];
    let count = 0;
    for (const { mark, weight: fieldWeight } of Object.values(FIELDS)) {
      // Any server with enough tools has every common word somewhere.
      if (isCommon && mark === FIELDS.toolText.mark) continue;
      for (const { anyOf, weight } of readings) {
        // Terms hold only letters and digits, so none can end its quotes.
        const expression = anyOf
          .map((terms) => `(${terms.map((term) => `"${mark}${term}"`).join(' ')})`)
          .join(' OR ');
        const value = fieldWeight * weight;
        // The name comes first, so a server with no worth yet has not been counted there.
        const inName = Number(mark === FIELDS.name.mark && weight > 0.5);
        const matches = this.#matches.memo(expression);
        for (let index = 0; index < matches.length; index++) {
          const id = matches[index] as number;
          const before = worth[id] as number;
          if (before === 0) {
            ids[count++] = id;
            (wordsInName[id] as number) += inName;
          }
          worth[id] = Math.max(before, value) + ECHO * Math.min(before, value);
        }
      }
    }
    return ids.subarray(0, count);
  }
}
