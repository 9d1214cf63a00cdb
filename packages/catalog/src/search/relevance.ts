// Joins the words that a server has, the needs that it meets and its standing into one score.
import type { Database } from 'better-sqlite3';
import { EXACT_MARK, FIELDS } from './indexer.ts';
import type { ReadQuery } from './query.ts';
import { type WordMatches, WordScorer } from './score.ts';

/** What meeting the need is worth, beside 1 for having every word in the name. */
const NEED = 1;
/** What a second need adds, beside the best one. */
const ECHO = 0.3;
/** What is added where the query has all of a server's title. */
const WHOLE_NAME = 0.35;
/** A server must match this share of the query, or of what the best match does. */
const MIN_COVERAGE = 0.5;
/** A server that meets less of the need than this is not shown for that alone. */
const MIN_NEED = 0.2;
/** From here on a query's need is taken as understood. */
const SURE = 0.9;
/** Good standing settles near ties, and does not make up for a poor match. */
const STANDING_POWER = 0.5;
/** A test or a retired server does not come first for its name alone. */
const MIN_EXACT_STANDING = 0.45;
const EXACT = 100;
/** Where no server meets the likeliest need, a reading less likely than this is no stand-in. */
const MIN_STAND_IN = 0.7;
/** What the best and the second best server for a need are multiplied by. */
const LEADS = [2.5, 1.2];

export interface Scores {
  /** The servers that match, in no order. */
  ids: number[];
  /** By server. It is overwritten by the next search. */
  scores: Float64Array;
  /** How much each word of the query counts. */
  weights: number[];
}

export class Relevance {
  readonly words: WordScorer;
  readonly #standings: number[];
  readonly #factors: number[];
  readonly #nameLengths: number[];
  readonly #needs: Map<string, { servers: Buffer }>;
  /** For each server, the place among the query's needs of the one that it meets best. */
  readonly #bestNeed: Uint8Array;
  readonly #met: Float64Array;
  readonly #scores: Float64Array;

  constructor(database: Database, standings: number[], nameLengths: number[]) {
    this.words = new WordScorer(database, standings.length);
    this.#standings = standings;
    this.#factors = standings.map((standing) => Math.min(standing, standing ** STANDING_POWER));
    this.#nameLengths = nameLengths;
    const rows = database.prepare('SELECT name, servers FROM needs').all() as {
      name: string;
      servers: Buffer;
    }[];
    this.#needs = new Map(rows.map((row) => [row.name, row]));
    this.#bestNeed = new Uint8Array(standings.length);
    this.#met = new Float64Array(standings.length);
    this.#scores = new Float64Array(standings.length);
  }

  score({ words, needs, nameKey, isKeywords }: ReadQuery): Scores {
    const matches = this.words.score(words);
    const { coverage, wordsInName } = matches;
    const met = this.#meet(needs);
    const scores = this.#scores.fill(0);
    const best = matches.ids.reduce((most, id) => Math.max(most, coverage[id] as number), 0);
    // Whoever types "slack" wants no list of other chat services, so then the need only orders the results.
    const isKeyword = isKeywords && best > 0.999;
    const isUnderstood = !isKeyword && (needs[0]?.[1] ?? 0) >= SURE;

    const ids: number[] = [];
    for (let id = 0; id < scores.length; id++) {
      const [covered, need] = [coverage[id] as number, met[id] as number];
      if (covered === 0 && (isKeyword || need < MIN_NEED)) continue;
      const ofName = Math.min(1, (wordsInName[id] as number) / (this.#nameLengths[id] as number));
      const share = covered && covered / best;
      const isShown =
        need >= MIN_NEED ||
        covered > MIN_COVERAGE ||
        (!isUnderstood &&
          (ofName > 0 || (share >= MIN_COVERAGE && !isInToolTextOnly(matches, id))));
      if (!isShown) continue;
      const ofWords = (matches.scores[id] as number) * share * (1 + WHOLE_NAME * ofName);
      scores[id] = (ofWords + NEED * need) * (this.#factors[id] as number);
      ids.push(id);
    }
    if (!isKeyword) this.#spread(ids, needs.length);
    for (const id of nameKey ? this.words.having(EXACT_MARK + nameKey) : []) {
      const standing = this.#standings[id] as number;
      if (standing < MIN_EXACT_STANDING) continue;
      if (!scores[id]) ids.push(id);
      (scores[id] as number) += EXACT * standing;
    }
    return { ids, scores, weights: matches.weights };
  }

  /** A query may be misread, so the best servers for each of its readings go before the rest of the likeliest's. */
  #spread(ids: number[], needs: number): void {
    const scores = this.#scores;
    const leaders = Array.from({ length: needs }, (): number[] => []);
    for (const id of ids) {
      const best = (this.#met[id] as number) >= MIN_NEED && leaders[this.#bestNeed[id] as number];
      if (!best || (scores[id] as number) <= (scores[best[LEADS.length - 1] ?? -1] ?? 0)) continue;
      best.push(id);
      best.sort((a, b) => (scores[b] as number) - (scores[a] as number)).splice(LEADS.length);
    }
    for (const best of leaders)
      for (const [place, id] of best.entries()) (scores[id] as number) *= LEADS[place] as number;
  }

  /** How far each server meets the needs. */
  #meet(needs: ReadQuery['needs']): Float64Array {
    const met = this.#met.fill(0);
    const isUnmet = !this.#needs.has(needs[0]?.[0] ?? '');
    for (const [place, [need, certainty]] of needs.entries()) {
      if (isUnmet && certainty < MIN_STAND_IN) break;
      const servers = this.#needs.get(need)?.servers ?? Buffer.alloc(0);
      for (let at = 0; at < servers.length; at += 4) {
        const id = servers.readUIntLE(at, 3);
        const [before, value] = [
          met[id] as number,
          (certainty * (servers[at + 3] as number)) / 255,
        ];
        if (value > before) this.#bestNeed[id] = place;
        met[id] = Math.max(before, value) + ECHO * Math.min(before, value);
      }
    }
    return met;
  }
}

const isInToolTextOnly = ({ scores, coverage }: WordMatches, id: number): boolean =>
  (scores[id] as number) / (coverage[id] as number) < FIELDS.toolName.weight * 0.8;
