// What was learnt of a listing by starting it, and by asking its package's registry.
import type { CaptureRecord, PackageFacts, ServerJson } from '@toolyard/manifest';
import type { Database, Statement } from 'better-sqlite3';
import { type Listing, NO_DATE } from './sources/listing.ts';

export interface Evidence {
  captures?: Iterable<CaptureRecord> | undefined;
  facts?: Iterable<PackageFacts> | undefined;
}

const packageKey = (of: { registryType: string; identifier: string }): string =>
  `${of.registryType}:${of.identifier}`;

/** Writes and reads a catalog's captures and package facts. */
export class EvidenceStore {
  readonly #database: Database;
  readonly #capture: Statement;
  readonly #facts: Statement;

  constructor(database: Database) {
    this.#database = database;
    this.#capture = database
      .prepare('SELECT record FROM captures WHERE name = ? AND version = ?')
      .pluck();
    this.#facts = database
      .prepare(
        'SELECT facts FROM facts WHERE package = ? ORDER BY version = ? DESC, gathered_at DESC LIMIT 1',
      )
      .pluck();
  }

  /** Of two with one key the newer is kept, so shards may be added in any order. */
  add({ captures = [], facts = [] }: Evidence): void {
    // A try that never reached the server says nothing against one that did.
    const addCapture = this.#database.prepare(
      `INSERT INTO captures VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET (was_tried, captured_at, record) = (excluded.was_tried, excluded.captured_at, excluded.record)
       WHERE (excluded.was_tried, excluded.captured_at) >= (was_tried, captured_at)`,
    );
    for (const record of captures) {
      const wasTried = Number(record.failure?.reason !== 'not-tried');
      const at = Date.parse(record.capturedAt);
      addCapture.run(record.name, record.version, wasTried, at, JSON.stringify(record));
    }
    // An absent field is not known, so the older facts fill the gaps of the newer.
    const addFacts = this.#database.prepare(
      `INSERT INTO facts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET gathered_at = max(gathered_at, excluded.gathered_at), facts = iif(excluded.gathered_at > gathered_at,
         json_patch(facts, excluded.facts), json_patch(excluded.facts, facts))`,
    );
    for (const one of facts)
      addFacts.run(packageKey(one), one.version, Date.parse(one.gatheredAt), JSON.stringify(one));
  }

  all(): { captures: Iterable<CaptureRecord>; facts: Iterable<PackageFacts> } {
    return {
      captures: this.#parsed('SELECT record FROM captures ORDER BY name, version'),
      facts: this.#parsed('SELECT facts FROM facts ORDER BY package, version'),
    };
  }

  captureOf(name: string, version: string): CaptureRecord | undefined {
    const record = this.#capture.get(name, version) as string | undefined;
    return record && JSON.parse(record);
  }

  /** A listing with all that is known of it. */
  addTo(listing: Listing): Listing {
    const { server } = listing;
    const record = this.captureOf(server.name, server.version);
    const { capabilities: captured, ...capture } = record ?? {};
    const facts = this.#factsOf(server);
    const released = facts?.releases?.[facts.version];
    return {
      ...listing,
      // The repository's capture has no descriptions, and may have checks that this one lacks.
      capabilities: captured
        ? { checks: listing.capabilities?.checks, ...captured }
        : listing.capabilities,
      capture: record && (capture as Listing['capture']),
      facts,
      readme: listing.readme ?? facts?.readme,
      publishedAt:
        listing.publishedAt === NO_DATE && released
          ? new Date(released).toISOString()
          : listing.publishedAt,
    };
  }

  #factsOf({ packages = [] }: ServerJson): PackageFacts | undefined {
    for (const { version = 'latest', ...named } of packages) {
      const found = this.#facts.get(packageKey(named), version) as string | undefined;
      if (!found) continue;
      const facts: PackageFacts = JSON.parse(found);
      if (version === facts.version || version === 'latest') return facts;
      // They are another version's, so only what holds for the whole package is taken.
      const { registryType, identifier, gatheredAt, weeklyDownloads } = facts;
      const { latestVersion, lastRelease, releases } = facts;
      const ofPackage = { registryType, identifier, gatheredAt, weeklyDownloads };
      return { ...ofPackage, version, latestVersion, lastRelease, releases };
    }
    return undefined;
  }

  #parsed<T>(sql: string): Iterable<T> {
    const database = this.#database;
    return {
      *[Symbol.iterator]() {
        for (const json of database.prepare(sql).pluck().iterate())
          yield JSON.parse(json as string);
      },
    };
  }
}
