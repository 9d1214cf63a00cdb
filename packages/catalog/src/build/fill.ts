import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { cardOf } from '../card.ts';
import { createDatabase } from '../database.ts';
import { CATALOG_META } from '../entries.ts';
import { type Evidence, EvidenceStore } from '../evidence.ts';
import { categoryBits, facetBits } from '../search/facets.ts';
import { Indexer } from '../search/indexer.ts';
import { knownDate, type Listing, OFFICIAL_META } from '../sources/listing.ts';
import { copiesAmong } from './copies.ts';
import { dater, withLastChecked, withReview } from './history.ts';
import { historiesOf, isListed } from './merge.ts';
import { standingOf } from './standing.ts';

export interface Contents {
  /** No two have the same name and version. */
  listings: Listing[];
  shadowed?: Listing[];
  /** For each registry, the time from which to ask for changes next. */
  since?: Map<string, string>;
  evidence?: Evidence[];
  /** The listings of the catalog that this one replaces. */
  previous?: Listing[];
  /** False leaves out the search index, which takes the longest to write. */
  isSearched?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export function inMemory(contents: Contents): Database {
  const database = createDatabase(':memory:');
  fill(database, contents);
  return database;
}

/** Writes a new database, and returns the number of its servers. */
export function fill(database: Database, contents: Contents): number {
  const { listings, shadowed = [], since = [], evidence = [], previous = [] } = contents;
  return database.transaction(() => {
    const store = new EvidenceStore(database);
    for (const some of evidence) store.add(some);
    store.add({ facts: listings.flatMap(({ facts }) => facts ?? []) });
    const addShadowed = database.prepare('INSERT INTO shadowed VALUES (?)');
    for (const listing of shadowed) addShadowed.run(JSON.stringify(listing));
    for (const mark of since) database.prepare('INSERT INTO imports VALUES (?, ?)').run(mark);

    const histories = historiesOf(listings).sort(([a], [b]) =>
      (a as Listing).server.name < (b as Listing).server.name ? -1 : 1,
    );
    const copies = copiesAmong(
      histories.flatMap((history) => history.find(isListed)?.server ?? []),
    );
    const dated = dater(previous, new Date().toISOString());
    const reviewed = histories.map((history) =>
      dated(withReview(history, copies.has((history[0] as Listing).server.name))),
    );
    const latest = writeVersions(database, reviewed, store);
    writeServers(database, latest, contents);
    return latest.length;
  })();
}

/** Returns the latest version of each server, with all that is known of it. */
function writeVersions(
  database: Database,
  histories: Listing[][],
  store: EvidenceStore,
): Listing[] {
  const addVersion = database.prepare(
    'INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
  );
  const addDetails = database.prepare('INSERT INTO details VALUES (last_insert_rowid(), ?, ?)');
  const digest = createHash('sha256');
  const allLatest = histories.flatMap((history) => {
    const whole = withLastChecked(history.map((listing) => store.addTo(listing)));
    const latest = whole.find(isListed);
    for (const [index, listing] of whole.entries()) {
      const { server, status, publishedAt, updatedAt, isMakers, capture, facts } = listing;
      const isLatest = listing === latest;
      const _meta = {
        [OFFICIAL_META]: { status, publishedAt: knownDate(publishedAt), updatedAt, isLatest },
        [CATALOG_META]: { isMakers },
      };
      const entry = JSON.stringify({ server, _meta });
      // Only what the source gave is stored with a version. Evidence is joined to it when it is read.
      const { capabilities, readme = null, ...given } = history[index] as Listing;
      const rest = { ...given, server: undefined, facts: undefined };
      const captured = capabilities ? JSON.stringify(capabilities) : null;
      const checkedVersion = listing.capabilities ? server.version : listing.lastChecked?.version;
      addVersion.run(
        [server.name, server.version, status, publishedAt, updatedAt, +isLatest],
        [checkedVersion ?? null, listing.source, JSON.stringify(rest), entry],
      );
      if (captured || readme) addDetails.run(captured, readme);
      digest.update(`${entry}${captured}${capture?.capturedAt}${facts?.gatheredAt}`);
    }
    return latest ?? [];
  });
  database.prepare('INSERT INTO edition VALUES (?)').run(digest.digest('hex').slice(0, 24));
  return allLatest;
}

function writeServers(
  database: Database,
  latest: Listing[],
  { isSearched = true, onProgress }: Contents,
): void {
  const addServer = database.prepare(
    'INSERT INTO servers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
  );
  const addCard = database.prepare('INSERT INTO cards VALUES (?, ?, ?)');
  const indexer = isSearched ? new Indexer(database) : undefined;
  const carded = latest.map((listing) => ({ listing, card: cardOf(listing) }));
  // Age is counted from the last release and not from today, so that the same listings give the same ranking.
  const newest = Math.min(
    Date.now(),
    carded.reduce((time, { card }) => Math.max(time, Date.parse(card.lastRelease ?? '') || 0), 0),
  );
  const ranked = carded
    .map(({ listing, card }) => ({ listing, card, standing: standingOf(listing, card, newest) }))
    .sort((a, b) => b.standing - a.standing || (a.card.name < b.card.name ? -1 : 1));

  for (const [id, { listing, card, standing }] of ranked.entries()) {
    const {
      name,
      title,
      tokens = null,
      updatedAt,
      lastRelease = null,
      weeklyDownloads = null,
    } = card;
    const tools = (listing.capabilities ?? listing.lastChecked?.capabilities)?.tools ?? [];
    const { nameLength = 1, toolTerms = '' } = indexer?.add(id, card, tools) ?? {};
    addServer.run(
      [id, name, standing, nameLength, facetBits(card), categoryBits(card.categories)],
      [tokens, title, updatedAt, lastRelease, weeklyDownloads],
    );
    addCard.run(id, JSON.stringify(card), toolTerms);
    onProgress?.(id + 1, ranked.length);
  }
  indexer?.finish();
}
