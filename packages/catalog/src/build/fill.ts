import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { cardOf } from '../card.ts';
import { categoryBits, facetBits } from '../search/facets.ts';
import { Indexer } from '../search/indexer.ts';
import { type Listing, OFFICIAL_META, OWN } from '../sources/listing.ts';
import { latestOf } from './merge.ts';
import { copiesAmong, standingOf } from './standing.ts';

const CATALOG_META = 'io.github.toolyard/catalog';

export type OnProgress = (done: number, total?: number) => void;

/** Writes listings, whose names and versions are all different, to a new database. */
export function fill(database: Database, given: Listing[], onProgress?: OnProgress): void {
  const copies = copiesAmong(latestOf(given).map(({ server }) => server));
  // Its publisher holds the namespace, and did not make the server.
  const listings = given.map((listing) =>
    copies.has(listing.server.name) && listing.source !== OWN
      ? { ...listing, isMakers: false }
      : listing,
  );
  const latest = latestOf(listings);
  database.transaction(() => {
    writeVersions(database, listings, new Set(latest));
    writeServers(database, latest, copies, onProgress);
  })();
}

function writeVersions(database: Database, listings: Listing[], latest: Set<Listing>): void {
  const addVersion = database.prepare('INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  const addDetails = database.prepare('INSERT INTO details VALUES (?, ?, ?)');
  const digest = createHash('sha256');
  // In the order that the API lists them, so that a page is read from one place.
  const sorted = listings.toSorted((a, b) => (a.server.name < b.server.name ? -1 : 1));
  for (const [id, listing] of sorted.entries()) {
    const {
      server,
      capabilities,
      readme = null,
      source,
      isMakers,
      status,
      publishedAt,
      updatedAt,
    } = listing;
    const isLatest = latest.has(listing);
    const _meta = {
      [OFFICIAL_META]: { status, publishedAt, updatedAt, isLatest },
      [CATALOG_META]: { isMakers },
    };
    const entry = JSON.stringify({ server, _meta });
    const captured = capabilities ? JSON.stringify(capabilities) : null;
    addVersion.run(
      id,
      server.name,
      server.version,
      status,
      publishedAt,
      updatedAt,
      +isLatest,
      +isMakers,
      source,
      entry,
    );
    if (captured || readme) addDetails.run(id, captured, readme);
    digest.update(entry).update(captured ?? '');
  }
  database.prepare('INSERT INTO edition VALUES (?)').run(digest.digest('hex').slice(0, 24));
}

function writeServers(
  database: Database,
  latest: Listing[],
  copies: Set<string>,
  onProgress?: OnProgress,
): void {
  const addServer = database.prepare('INSERT INTO servers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)');
  const addCard = database.prepare('INSERT INTO cards VALUES (?, ?, ?)');
  const indexer = new Indexer(database);

  const ranked = latest
    .map((listing) => {
      const card = cardOf(listing);
      return { listing, card, standing: standingOf(listing, card, copies.has(card.name)) };
    })
    .sort((a, b) => b.standing - a.standing || (a.card.name < b.card.name ? -1 : 1));

  for (const [id, { listing, card, standing }] of ranked.entries()) {
    const { name, title, tokens = null, updatedAt } = card;
    const { nameLength, toolTerms } = indexer.add(id, card, listing.capabilities?.tools ?? []);
    addServer.run(
      id,
      name,
      standing,
      nameLength,
      facetBits(card),
      categoryBits(card.categories),
      tokens,
      title,
      updatedAt,
    );
    addCard.run(id, JSON.stringify(card), toolTerms);
    onProgress?.(id + 1, ranked.length);
  }
  indexer.finish();
}
