import type { Database, Statement } from 'better-sqlite3';
import { byAge } from './build/merge.ts';
import { openDatabase } from './database.ts';
import {
  bind,
  type Entries,
  type EntryFilter,
  type EntryQuery,
  EntryReader,
  WANTED,
} from './entries.ts';
import { type Query, type Results, Searcher } from './search/search.ts';
import { type Listing, OWN } from './sources/listing.ts';

export interface VersionSummary {
  version: string;
  status: Listing['status'];
  publishedAt: string;
  isLatest: boolean;
  isChecked: boolean;
}

type Row = Omit<Listing, 'server' | 'capabilities' | 'readme' | 'isMakers'> & {
  entry: string;
  capabilities: string | null;
  readme: string | null;
  isMakers: number;
};

const LISTINGS = `SELECT entry, capabilities, readme, source, is_makers AS isMakers, status,
  published_at AS publishedAt, updated_at AS updatedAt FROM versions LEFT JOIN details USING (id)`;

/** A catalog, open for reading. */
export class Catalog implements Disposable {
  /** Changes when any listing does. */
  readonly edition: string;
  readonly #database: Database;
  readonly #entries: EntryReader;
  readonly #statements = new Map<string, Statement>();
  #searcher: Searcher | undefined;
  #ownNames: string[] | undefined;

  constructor(database: Database) {
    this.#database = database;
    this.#entries = new EntryReader(database);
    this.edition = this.#prepared('SELECT digest FROM edition').pluck().get() as string;
  }

  static open(path: string): Catalog {
    return new Catalog(openDatabase(path));
  }

  search(query: Query): Results {
    return this.#search.search(query);
  }

  /** One version, the latest by default. */
  listing(name: string, version = 'latest'): Listing | undefined {
    const row = this.#prepared(`${LISTINGS} WHERE name = :name AND ${WANTED}`).get({
      name,
      ...bind({ version, includeDeleted: true }),
    });
    return row ? listingOf(row as Row) : undefined;
  }

  /** Newest first. */
  versions(name: string): VersionSummary[] {
    const rows = this.#prepared(
      `SELECT version, status, published_at AS publishedAt, is_latest AS isLatest, capabilities IS NOT NULL AS isChecked
       FROM versions LEFT JOIN details USING (id) WHERE name = ?`,
    ).all(name) as VersionSummary[];
    return rows
      .map((row) => ({ ...row, isLatest: !!row.isLatest, isChecked: !!row.isChecked }))
      .sort((a, b) => byAge(b, a));
  }

  /** Every server that is not deleted, best standing first. */
  servers(): { name: string; updatedAt: string }[] {
    return this.#prepared(
      'SELECT name, updated_at AS updatedAt FROM servers ORDER BY id',
    ).all() as never;
  }

  /** The names that the repository itself lists. */
  ownNames(): string[] {
    this.#ownNames ??= this.#prepared(
      "SELECT DISTINCT name FROM versions WHERE source = ? AND status <> 'deleted'",
    )
      .pluck()
      .all(OWN) as string[];
    return this.#ownNames;
  }

  /** A server's entries as the registry API gives them, newest first. */
  entriesOf(name: string, filter: EntryFilter): Entries {
    return this.#entries.of(name, filter);
  }

  /** A page of the registry API: by name, or by rank where there is a search. */
  entries(query: EntryQuery): Entries {
    return query.search?.trim()
      ? this.#entries.byRank(this.#search.ranked(query.search), query)
      : this.#entries.byName(query);
  }

  /** All that the next build needs of this one. */
  contents(): { listings: Listing[]; shadowed: Listing[]; since: Map<string, string> } {
    const shadowed = this.#prepared('SELECT listing FROM shadowed').pluck().all() as string[];
    return {
      listings: (this.#prepared(LISTINGS).all() as Row[]).map(listingOf),
      shadowed: shadowed.map((listing) => JSON.parse(listing)),
      since: new Map(
        this.#prepared('SELECT source, since FROM imports').raw().all() as [string, string][],
      ),
    };
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  get #search(): Searcher {
    this.#searcher ??= new Searcher(this.#database);
    return this.#searcher;
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function listingOf({ entry, capabilities, readme, isMakers, ...rest }: Row): Listing {
  return {
    ...rest,
    server: JSON.parse(entry).server,
    capabilities: capabilities ? JSON.parse(capabilities) : undefined,
    readme: readme ?? undefined,
    isMakers: isMakers === 1,
  };
}
