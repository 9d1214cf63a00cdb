import type { Database, Statement } from 'better-sqlite3';
import type { Card } from '../card.ts';
import { bestTool } from './best-tool.ts';
import { type FacetColumns, type Filters, narrow } from './facets.ts';
import { Mentions } from './mentions.ts';
import { NeedsMet } from './needs/weigh.ts';
import { filteredNote, slipNotes, unmentionedNotes, unsortedNotes } from './notes.ts';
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

/** What the registry API finds for a `search`. */
export interface Found extends Pick<Results, 'correction' | 'caveats'> {
  ranking: Ranking;
}

interface Match {
  /** In no order where `scores` come with them. */
  ids: number[];
  scores?: Float64Array;
  query: ReadQuery;
  weights: number[];
  /** The text is a server's full name. */
  isName?: boolean;
}

export class Searcher {
  readonly #database: Database;
  readonly #vocabulary: Vocabulary;
  readonly #relevance: Relevance;
  readonly #mentions: Mentions;
  readonly #columns: FacetColumns;
  readonly #orders = new Map<string, number[]>();
  readonly #card: Statement;
  readonly #idOf: Statement;
  #names: string[] | undefined;

  constructor(database: Database) {
    this.#database = database;
    this.#vocabulary = new Vocabulary(database);
    this.#relevance = new Relevance(
      database,
      this.#column('standing'),
      this.#column('name_length'),
    );
    this.#mentions = new Mentions(database);
    this.#columns = { facets: this.#column('facets'), categories: this.#column('categories') };
    this.#card = database.prepare('SELECT card, tool_terms FROM cards WHERE id = ?').raw();
    this.#idOf = database.prepare('SELECT id FROM servers WHERE name = ?').pluck();
  }

  search({ text = '', filters = {}, sort = 'best', offset = 0, limit = 20 }: Query): Results {
    const match = this.#match(text);
    const { scores, query, weights } = match;
    const { ids, counts } = narrow(this.#inOrder(match, sort), filters, this.#columns);
    const ranking = scores && sort === 'best' ? byScore(ids, scores) : ids;
    const hits = ranking.slice(offset, offset + limit).map((id): Hit => {
      const [card, toolTerms] = this.#card.get(id) as [string, string];
      return { ...JSON.parse(card), matchedTool: bestTool(toolTerms, query.words, weights) };
    });
    const caveats = [
      ...(hits.length > 0 ? this.#wordNotes(match) : []),
      ...this.#filterNotes(match, ids),
      ...(hits.length > 0 && sort === 'downloads' ? unsortedNotes(hits) : []),
    ];
    return { total: ids.length, hits, counts, correction: query.correction, caveats };
  }

  similar(name: string, limit: number): Card[] {
    const own = this.#idOf.get(name) as number | undefined;
    if (own === undefined) return [];
    const card = this.#cardAt(own);
    // Half of a coined name, such as the "Hub" of DBHub, misleads, so the description speaks first.
    const described = new NeedsMet().of({ ...card, name: '', title: '' }, []);
    const met = described.size > 0 ? described : new NeedsMet().of(card, []);
    const needs = [...met].sort((a, b) => b[1] - a[1]);
    const title = described.size > 0 ? '' : card.title;
    const { words } = readQuery(`${title} ${card.description}.`, this.#vocabulary);
    const { ids, scores } = this.#relevance.score({ words, needs, nameKey: '', isKeywords: false });
    const others = ids.filter((id) => id !== own);
    return byScore(others, scores)
      .slice(0, limit)
      .map((id) => this.#cardAt(id));
  }

  /** The servers that match, best first, and then the rest that the official API gives: those whose name has the text. */
  find(text: string): Found {
    const match = this.#match(text);
    const { ids, scores, query } = match;
    const part = text.trim().toLowerCase();
    this.#names ??= this.#column<string>('lower(name)');
    const inName: number[] = [];
    for (const [id, name] of this.#names.entries()) if (name.includes(part)) inName.push(id);
    const caveats = ids.length > 0 && inName.length === 0 ? this.#wordNotes(match) : [];
    const notes = { correction: query.correction, caveats };
    // With no words, every server matches or none does.
    if (!scores) return { ranking: ids.length > 0 ? ids : inName, ...notes };
    return { ranking: byScore([...ids, ...inName.filter((id) => !scores[id])], scores), ...notes };
  }

  #wordNotes({ query, isName }: Match): string[] {
    if (isName) return [];
    return [...slipNotes(query), ...unmentionedNotes(this.#mentions.missing(query.words))];
  }

  #filterNotes({ ids, scores }: Match, passed: number[]): string[] {
    if (!scores || passed.length === ids.length) return [];
    const [best = -1] = byScore(ids, scores).slice(0, 1);
    return passed.includes(best) ? [] : [filteredNote(this.#cardAt(best))];
  }

  /** The matches in the order of a sort. By `best`, their scores are still to order them. */
  #inOrder({ ids, scores }: Match, sort: Sort): number[] {
    if (!scores) return ids.length > 0 ? this.#order(sort) : [];
    return sort === 'best' ? ids : this.#order(sort).filter((id) => scores[id]);
  }

  #cardAt(id: number): Card {
    return JSON.parse((this.#card.get(id) as [string])[0]);
  }

  #match(text: string): Match {
    const named = text.includes('/')
      ? (this.#idOf.get(text.trim()) as number | undefined)
      : undefined;
    const query = readQuery(text, this.#vocabulary);
    // "mcp server" asks for every server, and "!!!" for none.
    if (query.words.length === 0 && named === undefined)
      return { ids: /^\s*$|\p{L}/u.test(text) ? this.#order('best') : [], query, weights: [] };

    const { ids, scores, weights } = this.#relevance.score(query);
    if (named !== undefined) {
      if (!scores[named]) ids.push(named);
      scores[named] = 1e4;
    }
    return { ids, scores, query, weights, isName: named !== undefined };
  }

  #order(sort: Sort): number[] {
    const order =
      this.#orders.get(sort) ?? this.#column('id', sort === 'best' ? 'id' : ORDERS[sort]);
    this.#orders.set(sort, order);
    return order;
  }

  #column<Value = number>(name: string, order = 'id'): Value[] {
    const sql = `SELECT json_group_array(value) FROM (SELECT ${name} AS value FROM servers ORDER BY ${order})`;
    return JSON.parse(this.#database.prepare(sql).pluck().get() as string);
  }
}
