import type { Database, Statement } from 'better-sqlite3';
import type { Card } from '../card.ts';
import { bestTool } from './best-tool.ts';
import { type FacetColumns, type Filters, narrow } from './facets.ts';
import { NeedsMet } from './needs/weigh.ts';
import { type ReadQuery, readQuery } from './query.ts';
import { byScore, type Ranking } from './ranking.ts';
import { Relevance } from './relevance.ts';
import { Vocabulary } from './vocabulary.ts';

const ORDERS = {
  name: 'title COLLATE NOCASE, id',
  updated: 'last_release DESC NULLS LAST, id',
  downloads: 'downloads DESC NULLS LAST, id',
  tokens: 'tokens NULLS LAST, id',
};
export const SORTS = ['best', 'name', 'updated', 'tokens', 'downloads'] as const;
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
  /** By `filter:value`: how many servers have it, among those that pass the other filters. */
  counts: Record<string, number>;
  /** The query as it was read, where a word of it was taken for a slip. */
  correction: string | undefined;
  /** Sentences that say where the hits are not what was asked for. */
  caveats: string[];
}

function caveatsOf({
  hits,
  absent,
  sort,
}: {
  hits: Hit[];
  absent: string[];
  sort: Sort;
}): string[] {
  if (hits.length === 0) return [];
  const words = absent.map((word) => `“${word}”`).join(' or ');
  const isUnsorted =
    sort === 'downloads' && hits.every(({ weeklyDownloads }) => weeklyDownloads === undefined);
  return [
    words && `No server mentions ${words}. These are the nearest, and may not do what you want.`,
    isUnsorted &&
      'The downloads of these servers are not known, so they are not in order of popularity.',
  ].filter((caveat): caveat is string => !!caveat);
}

export class Searcher {
  readonly #database: Database;
  readonly #vocabulary: Vocabulary;
  readonly #relevance: Relevance;
  readonly #columns: FacetColumns;
  readonly #orders = new Map<string, number[]>();
  readonly #card: Statement;
  readonly #idOf: Statement;

  constructor(database: Database) {
    this.#database = database;
    this.#vocabulary = new Vocabulary(database);
    this.#relevance = new Relevance(
      database,
      this.#column('standing'),
      this.#column('name_length'),
    );
    this.#columns = { facets: this.#column('facets'), categories: this.#column('categories') };
    this.#card = database.prepare('SELECT card, tool_terms FROM cards WHERE id = ?').raw();
    this.#idOf = database.prepare('SELECT id FROM servers WHERE name = ?').pluck();
  }

  search({ text = '', filters = {}, sort = 'best', offset = 0, limit = 20 }: Query): Results {
    const { ids: matches, scores, query, weights, absent = [] } = this.#match(text, sort);
    const { ids, counts } = narrow(matches, filters, this.#columns);
    const ranking = scores ? byScore(ids, scores) : ids;
    const hits = ranking.slice(offset, offset + limit).map((id): Hit => {
      const [card, toolTerms] = this.#card.get(id) as [string, string];
      return { ...JSON.parse(card), matchedTool: bestTool(toolTerms, query.words, weights) };
    });
    const caveats = caveatsOf({ hits, absent, sort });
    return { total: ids.length, hits, counts, correction: query.correction, caveats };
  }

  similar(name: string, limit: number): Card[] {
    const own = this.#idOf.get(name) as number | undefined;
    if (own === undefined) return [];
    const cardAt = (id: number): Card => JSON.parse((this.#card.get(id) as [string])[0]);
    const card = cardAt(own);
    // Half of a coined name, such as the "Hub" of DBHub, misleads, so the description speaks first.
    const described = new NeedsMet().of({ ...card, name: '', title: '' }, []);
    const met = described.size > 0 ? described : new NeedsMet().of(card, []);
    const needs = [...met].sort((a, b) => b[1] - a[1]);
    const title = described.size > 0 ? '' : card.title;
    const { words } = readQuery(`${title} ${card.description}.`, this.#vocabulary);
    const { ids, scores } = this.#relevance.score({ words, needs, nameKey: '', isKeywords: false });
    const others = ids.filter((id) => id !== own);
    return byScore(others, scores).slice(0, limit).map(cardAt);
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
  ): {
    ids: number[];
    scores?: Float64Array;
    query: ReadQuery;
    weights: number[];
    absent?: string[];
  } {
    const named = text.includes('/')
      ? (this.#idOf.get(text.trim()) as number | undefined)
      : undefined;
    const query = readQuery(text, this.#vocabulary);
    // "mcp server" asks for every server, and "!!!" for none.
    if (query.words.length === 0 && named === undefined)
      return { ids: /^\s*$|\p{L}/u.test(text) ? this.#order(sort) : [], query, weights: [] };

    const { ids, scores, weights, absent } = this.#relevance.score(query);
    if (named !== undefined) {
      if (!scores[named]) ids.push(named);
      scores[named] = 1e4;
    }
    return sort === 'best'
      ? { ids, scores, query, weights, absent }
      : { ids: this.#order(sort).filter((id) => scores[id]), query, weights, absent };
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
