import type { Database } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { FIELDS } from './indexer.ts';
import type { Want } from './query.ts';
import { VAGUE } from './words.ts';

/** What a match in a second field adds, beside the best one. */
const ECHO = 0.2;
/** A server must match this share of what the best match does, unless its name matches. */
const MIN_COVERAGE = 0.5;
const VAGUE_SHARE = 0.4;
/** What is added where the query is all of a server's title. */
const WHOLE_NAME = 0.35;

/** The servers of recent terms are kept, up to this many in all: each keystroke asks for most of them again. */
const MAX_KEPT_IDS = 4_000_000;

export interface Scores {
  /** The servers that match, in no order. */
  ids: number[];
  /** By server. It is overwritten by the next search. */
  scores: Float64Array;
  /** How much each want counts. */
  rarities: number[];
}

/** FTS5 finds the servers that have a term, and they are scored here: its own BM25 cannot prefer one that matches every word. */
export class Scorer {
  readonly #matches: LRUCache<string, Int32Array>;
  readonly #standings: number[];
  readonly #nameLengths: number[];
  // One number for each server, reused from search to search.
  readonly #scores: Float64Array;
  readonly #coverage: Float64Array;
  readonly #wantsInName: Uint16Array;
  readonly #worth: Float64Array;
  readonly #touched: Int32Array;
  readonly #matched: Int32Array;

  constructor(database: Database, standings: number[], nameLengths: number[]) {
    // One JSON array crosses into JavaScript far faster than its rows would.
    const select = database
      .prepare('SELECT json_group_array(rowid) FROM terms WHERE terms MATCH ?')
      .pluck();
    this.#matches = new LRUCache({
      maxSize: MAX_KEPT_IDS,
      sizeCalculation: (ids) => ids.length + 100,
      memoMethod: (expression) => new Int32Array(JSON.parse(select.get(expression) as string)),
    });
    this.#standings = standings;
    this.#nameLengths = nameLengths;
    this.#scores = new Float64Array(standings.length);
    this.#coverage = new Float64Array(standings.length);
    this.#wantsInName = new Uint16Array(standings.length);
    this.#worth = new Float64Array(standings.length);
    this.#touched = new Int32Array(standings.length);
    this.#matched = new Int32Array(standings.length);
  }

  score(wants: Want[]): Scores {
    const [scores, coverage, inName, worth] = [
      this.#scores.fill(0),
      this.#coverage.fill(0),
      this.#wantsInName.fill(0),
      this.#worth,
    ];
    const touched = this.#touched;
    let count = 0;
    let best = 0;
    const rarities: number[] = [];
    for (const want of wants) {
      const ids = this.#match(want);
      let servers = 0;
      for (let index = 0; index < ids.length; index++)
        servers += Math.min(1, worth[ids[index] as number] as number);
      const rarity =
        (VAGUE.has(String(want[0]?.anyOf[0])) ? VAGUE_SHARE : 1) *
        Math.log(1 + scores.length / (1 + servers));
      rarities.push(rarity);
      for (let index = 0; index < ids.length; index++) {
        const id = ids[index] as number;
        if (coverage[id] === 0) touched[count++] = id;
        (scores[id] as number) += rarity * (worth[id] as number);
        (coverage[id] as number) += rarity;
        best = Math.max(best, coverage[id] as number);
        worth[id] = 0;
      }
    }

    const ids: number[] = [];
    for (let index = 0; index < count; index++) {
      const id = touched[index] as number;
      const share = (coverage[id] as number) / best;
      const ofName = Math.min(1, (inName[id] as number) / (this.#nameLengths[id] as number));
      if (share < MIN_COVERAGE && ofName === 0) scores[id] = 0;
      else {
        (scores[id] as number) *=
          share * (this.#standings[id] as number) * (1 + WHOLE_NAME * ofName);
        ids.push(id);
      }
    }
    return { ids, scores, rarities };
  }

  /** The servers that satisfy a want. What that is worth to each is left in `#worth`. */
  #match(want: Want): Int32Array {
    const [worth, ids, wantsInName] = [this.#worth, this.#matched, this.#wantsInName];
    let count = 0;
    for (const { mark, weight: fieldWeight } of Object.values(FIELDS)) {
      for (const { anyOf, weight } of want) {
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
            (wantsInName[id] as number) += inName;
          }
          worth[id] = Math.max(before, value) + ECHO * Math.min(before, value);
        }
      }
    }
    return ids.subarray(0, count);
  }
}

/** The tool that answers the most of a query, from a server's `toolTerms`. */
export function bestTool(toolTerms: string, wants: Want[], rarities: number[]): string | undefined {
  const spaced = wants.map((want) =>
    want.flatMap(({ anyOf }) => anyOf.map((terms) => terms.map((term) => ` ${term} `))),
  );
  let best = { label: '', score: 0 };
  for (const line of toolTerms.split('\n')) {
    const [label = '', name = '', text = ''] = line.split('\t');
    let score = 0;
    for (const [index, anyOf] of spaced.entries()) {
      const isIn = (field: string): boolean =>
        anyOf.some((terms) => terms.every((term) => field.includes(term)));
      score += (rarities[index] as number) * (isIn(name) ? 1 : isIn(text) ? 0.5 : 0);
    }
    // Of two that match alike, the shorter name is nearer to the query.
    if (score > 0) score -= label.length / 1e4;
    if (score > best.score) best = { label, score };
  }
  return best.label ? JSON.parse(best.label) : undefined;
}
