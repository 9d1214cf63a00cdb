import type { CaptureRecord, PackageFacts, ServerJson } from '@toolyard/manifest';
import type { Database, Statement } from 'better-sqlite3';
import { migrated } from './build/format-1.ts';
import type { Card } from './card.ts';
import { FORMAT, formatOf, openDatabase } from './database.ts';
import {
  bind,
  type Entries,
  type EntryFilter,
  type EntryQuery,
  EntryReader,
  WANTED,
} from './entries.ts';
import { EvidenceStore } from './evidence.ts';
import { type Query, type Results, Searcher } from './search/search.ts';
import { knownDate, type Listing, NO_DATE, OWN } from './sources/listing.ts';

export interface VersionSummary {
  version: string;
  status: Listing['status'];
  /** `NO_DATE` where it is not known. */
  publishedAt: string;
  isLatest: boolean;
  isChecked: boolean;
}

interface Row {
  entry: string;
  rest: string;
  capabilities: string | null;
  readme: string | null;
  checkedVersion: string | null;
}

const LISTINGS = `SELECT entry, rest, capabilities, readme, checked_version AS checkedVersion
  FROM versions LEFT JOIN details USING (id)`;

/** A catalog, open for reading. */
export class Catalog implements Disposable {
  /** Changes when any listing does. */
  readonly edition: string;
  readonly #database: Database;
  readonly #entries: EntryReader;
  readonly #evidence: EvidenceStore;
  readonly #statements = new Map<string, Statement>();
  #searcher: Searcher | undefined;
  #ownNames: string[] | undefined;

  constructor(database: Database) {
    this.#database = database;
    this.#entries = new EntryReader(database);
    this.#evidence = new EvidenceStore(database);
    this.edition = this.#prepared('SELECT digest FROM edition').pluck().get() as string;
  }

  /** A file of an earlier format is left as it is, and indexed again in memory. */
  static open(path: string): Catalog {
    const database = openDatabase(path);
    return new Catalog(formatOf(database) === FORMAT ? database : migrated(database));
  }

  search(query: Query): Results {
    return this.#search.search(query);
  }

  /** Other servers that do the same kind of thing, nearest first. */
  similar(name: string, limit = 6): Card[] {
    return this.#search.similar(name, limit);
  }

  /** One version, the latest by default. */
  listing(name: string, version = 'latest'): Listing | undefined {
    const row = this.#prepared(`${LISTINGS} WHERE name = :name AND ${WANTED}`).get({
      name,
      ...bind({ version, includeDeleted: true }),
    }) as Row | undefined;
    if (!row) return undefined;
    const last = this.#prepared(
      "SELECT max(published_at) FROM versions WHERE name = ? AND status <> 'deleted'",
    )
      .pluck()
      .get(name) as string | null;
    const lastRelease = knownDate(last ?? NO_DATE);
    const listing = { ...this.#evidence.addTo(listingOf(row)), lastRelease };
    if (listing.capabilities || !row.checkedVersion) return listing;
    const capabilities = this.listing(name, row.checkedVersion)?.capabilities;
    return {
      ...listing,
      lastChecked: capabilities && { version: row.checkedVersion, capabilities },
    };
  }

  /** Newest first. */
  versions(name: string): VersionSummary[] {
    const rows = this.#prepared(
      `SELECT version, status, published_at AS publishedAt, is_latest AS isLatest, checked_version = version AS isChecked
       FROM versions WHERE name = ? ORDER BY id`,
    ).all(name) as VersionSummary[];
    return rows.map((row) => ({ ...row, isLatest: !!row.isLatest, isChecked: !!row.isChecked }));
  }

  /** What each source gave under a name, with the versions that another source's hide. */
  namesakes(name: string): Listing[] {
    const rows = this.#prepared(`${LISTINGS} WHERE name = ?`).all(name) as Row[];
    const hidden = this.#prepared(
      "SELECT listing FROM shadowed WHERE listing ->> '$.server.name' = ?",
    )
      .pluck()
      .all(name) as string[];
    return [...rows.map(listingOf), ...hidden.map((listing) => JSON.parse(listing))];
  }

  /** Every server that is not deleted, best standing first. */
  servers(): { name: string; updatedAt: string }[] {
    return this.#prepared(
      'SELECT name, updated_at AS updatedAt FROM servers ORDER BY id',
    ).all() as never;
  }

  /** The `server.json` of each server's latest version, best standing first. */
  latest(): ServerJson[] {
    const entries = this.#prepared(
      'SELECT entry FROM servers JOIN versions USING (name) WHERE is_latest ORDER BY servers.id',
    ).pluck();
    return (entries.all() as string[]).map((entry) => JSON.parse(entry).server);
  }

  capture(name: string, version: string): CaptureRecord | undefined {
    return this.#evidence.captureOf(name, version);
  }

  /** Every stored capture, read one at a time while the catalog is open. */
  captures(): Iterable<CaptureRecord> {
    return this.#evidence.all().captures;
  }

  /** The stored facts of every package, likewise. */
  facts(): Iterable<PackageFacts> {
    return this.#evidence.all().facts;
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
      ? this.#entries.byRank(this.#search.find(query.search), query)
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

function listingOf({ entry, rest, capabilities, readme }: Row): Listing {
  return {
    ...JSON.parse(rest),
    server: JSON.parse(entry).server,
    capabilities: capabilities ? JSON.parse(capabilities) : undefined,
    readme: readme ?? undefined,
  };
}
