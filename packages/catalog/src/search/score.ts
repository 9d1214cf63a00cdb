import type { Database, Statement } from 'better-sqlite3';
import { FIELDS } from './indexer.ts';
import type { Want } from './query.ts';
import { VAGUE } from './words.ts';

/** What a match in a second field adds, beside the best one. */
const ECHO = 0.2;
/** A server must match this share of what the best match does. */
const MIN_COVERAGE = 0.5;
const VAGUE_SHARE = 0.4;
/** What is added where the query is all of a server's title. */
const WHOLE_NAME = 0.35;

export interface Scores {
  /** By server. 0 is no match. */
  scores: Float64Array;
  /** How much each want counts. */
  rarities: number[];
}

/**
 * FTS5 finds the servers that have a term, and they are scored here. Its own BM25 cannot prefer a
 * server that matches every word, and takes ten times as long.
 */
export class Scorer {
  readonly #matches: Statement;
  readonly #standings: number[];
  readonly #nameLengths: number[];

  constructor(database: Database, standings: number[], nameLengths: number[]) {
    // One JSON array crosses into JavaScript far faster than its rows would.
    this.#matches = database
      .prepare('SELECT json_group_array(rowid) FROM terms WHERE terms MATCH ?')
      .pluck();
    this.#standings = standings;
    this.#nameLengths = nameLengths;
  }

  score(wants: Want[]): Scores {
    const size = this.#standings.length;
    const scores = new Float64Array(size);
    const coverage = new Float32Array(size);
    const inName = new Uint8Array(size);
    const rarities = wants.map((want) => {
      const { worth, ids, named } = this.#match(want);
      const rarity =
        (VAGUE.has(String(want[0]?.anyOf[0])) ? VAGUE_SHARE : 1) *
        Math.log(
          1 + size / (1 + ids.reduce((sum, id) => sum + Math.min(1, worth[id] as number), 0)),
        );
      for (const id of ids) {
        (scores[id] as number) += rarity * (worth[id] as number);
        (coverage[id] as number) += rarity;
      }
      for (const id of named) (inName[id] as number)++;
      return rarity;
    });

    const best = coverage.reduce((most, covered) => Math.max(most, covered), Number.MIN_VALUE);
    for (let id = 0; id < size; id++) {
      const share = (coverage[id] as number) / best;
      const ofName = Math.min(1, (inName[id] as number) / (this.#nameLengths[id] as number));
      (scores[id] as number) *=
        share < MIN_COVERAGE
          ? 0
          : share * (this.#standings[id] as number) * (1 + WHOLE_NAME * ofName);
    }
    return { scores, rarities };
  }

  #match(want: Want): { worth: Float32Array; ids: number[]; named: Set<number> } {
    const worth = new Float32Array(this.#standings.length);
    const ids: number[] = [];
    const named = new Set<number>();
    for (const { mark, weight: fieldWeight } of Object.values(FIELDS)) {
      for (const { anyOf, weight } of want) {
        // Terms hold only letters and digits, so none can end its quotes.
        const expression = anyOf
          .map((terms) => `(${terms.map((term) => `"${mark}${term}"`).join(' ')})`)
          .join(' OR ');
        const value = fieldWeight * weight;
        for (const id of JSON.parse(this.#matches.get(expression) as string) as number[]) {
          const before = worth[id] as number;
          if (before === 0) ids.push(id);
          worth[id] = Math.max(before, value) + ECHO * Math.min(before, value);
          if (mark === FIELDS.name.mark && weight > 0.5) named.add(id);
        }
      }
    }
    return { worth, ids, named };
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
