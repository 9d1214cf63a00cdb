import type { Database, Statement } from 'better-sqlite3';
import type { Card } from '../card.ts';
import { categoryBits, FACETS, FILTERS, type Filters, filterBits } from './facets.ts';
import { type Want, wantsOf } from './query.ts';
import { byScore, type Ranking } from './ranking.ts';
import { bestTool, Scorer } from './score.ts';
import { Vocabulary } from './vocabulary.ts';

const ORDERS = {
  name: 'title COLLATE NOCASE, id',
  updated: 'updated_at DESC, id',
  tokens: 'tokens NULLS LAST, id',
};
export const SORTS = ['best', 'name', 'updated', 'tokens'] as const;
export type Sort = (typeof SORTS)[number];

export interface Query {
  text?: string | undefined;
  filters?: Filters | undefined;
  sort?: Sort | undefined;
  offset?: number | undefined;
  limit?: number | undefined;
}

export interface Hit extends Card {
  /** The tool that matches the query best, if any does. */
  matchedTool: string | undefined;
}

export interface Results {
  total: number;
  hits: Hit[];
  /** How many of the results have each filter's value, by `filter:value`. */
  counts: Record<string, number>;
}

export class Searcher {
  readonly #database: Database;
  readonly #vocabulary: Vocabulary;
  readonly #scorer: Scorer;
  readonly #facets: number[];
  readonly #categories: number[];
  readonly #orders = new Map<string, number[]>();
  readonly #card: Statement;
  readonly #idOf: Statement;

  constructor(database: Database) {
    this.#database = database;
    this.#vocabulary = new Vocabulary(database);
    this.#scorer = new Scorer(database, this.#column('standing'), this.#column('name_length'));
    this.#facets = this.#column('facets');
    this.#categories = this.#column('categories');
    this.#card = database.prepare('SELECT card, tool_terms FROM cards WHERE id = ?').raw();
    this.#idOf = database.prepare('SELECT id FROM servers WHERE name = ?').pluck();
  }

  search({ text = '', filters = {}, sort = 'best', offset = 0, limit = 20 }: Query): Results {
    const { ids: matches, scores, wants, rarities } = this.#match(text, sort);
    const [facets, categories] = [filterBits(filters), categoryBits(filters.category)];
    const ids = matches.filter(
      (id) =>
        ((this.#facets[id] as number) & facets) === facets &&
        ((this.#categories[id] as number) & categories) === categories,
    );
    const ranking = scores ? byScore(ids, scores) : ids;
    const hits = ranking.slice(offset, offset + limit).map((id): Hit => {
      const [card, toolTerms] = this.#card.get(id) as [string, string];
      return { ...JSON.parse(card), matchedTool: bestTool(toolTerms, wants, rarities) };
    });
    const categoryNames = FILTERS.category.map((name) => `category:${name}`);
    return {
      total: ids.length,
      hits,
      counts: {
        ...tally(ids, this.#facets, FACETS),
        ...tally(ids, this.#categories, categoryNames),
      },
    };
  }

  /** The servers that match, best first. */
  ranked(text: string): Ranking {
    const { ids, scores } = this.#match(text, 'best');
    return scores ? byScore(ids, scores) : ids;
  }

  /** The ids are in order, unless their scores come with them. */
  #match(
    text: string,
    sort: Sort,
  ): { ids: number[]; scores?: Float64Array; wants: Want[]; rarities: number[] } {
    const named = text.includes('/')
      ? (this.#idOf.get(text.trim()) as number | undefined)
      : undefined;
    const wants = wantsOf(text.replace(/\bio\.github\./gi, ''), this.#vocabulary);
    if (wants.length === 0 && named === undefined)
      return { ids: this.#order(sort), wants, rarities: [] };

    const { ids, scores, rarities } = this.#scorer.score(wants);
    if (named !== undefined) {
      if (!scores[named]) ids.push(named);
      scores[named] = 1e4;
    }
    return sort === 'best'
      ? { ids, scores, wants, rarities }
      : { ids: this.#order(sort).filter((id) => scores[id]), wants, rarities };
  }

  #order(sort: Sort): number[] {
    const order =
      this.#orders.get(sort) ?? this.#column('id', sort === 'best' ? 'id' : ORDERS[sort]);
    this.#orders.set(sort, order);
    return order;
  }

  #column(name: string, order = 'id'): number[] {
    const sql = `SELECT json_group_array(value) FROM (SELECT ${name} AS value FROM servers ORDER BY ${order})`;
    return JSON.parse(this.#database.prepare(sql).pluck().get() as string);
  }
}

function tally(ids: number[], bitsById: number[], names: string[]): Record<string, number> {
  const counts = new Int32Array(32);
  for (const id of ids) {
    for (let bits = bitsById[id] as number; bits; bits &= bits - 1)
      (counts[31 - Math.clz32(bits & -bits)] as number)++;
  }
  return Object.fromEntries(names.map((name, bit) => [name, counts[bit] as number]));
}
