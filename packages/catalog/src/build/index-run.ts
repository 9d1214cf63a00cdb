import { existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { flush, rename, withTemporary } from '@toolyard/host';
import { Catalog } from '../catalog.ts';
import { createDatabase } from '../database.ts';
import { type Import, readImport } from '../sources/imports.ts';
import { CatalogError, keyOf, type Listing } from '../sources/listing.ts';
import { fill } from './fill.ts';
import { departed, merge, redate } from './merge.ts';

export interface IndexOptions {
  out: string;
  /** The repository's listings, which win over imported ones. */
  own: Listing[];
  /** Files and addresses. Of two that hold the same version, the first wins. */
  imports?: string[];
  onProgress?: (step: string, done: number, total?: number) => void;
}

export interface IndexReport {
  servers: number;
  versions: number;
  imports: {
    source: string;
    read: number;
    repaired: number;
    skipped: string[];
    isUpdate: boolean;
  }[];
}

/** A catalog in memory. */
export function catalogOf(listings: Listing[]): Catalog {
  const database = createDatabase(':memory:');
  fill(database, merge(listings).winners);
  return new Catalog(database);
}

/** Builds a catalog, and puts it in place of the old one only when it is whole. */
export async function writeCatalog({
  out,
  own,
  imports = [],
  onProgress,
}: IndexOptions): Promise<IndexReport> {
  const path = existsSync(out) ? realpathSync(out) : out;
  const { listings: previous, shadowed, since } = readPrevious(path);
  const fetched: Import[] = [];
  for (const from of new Set(imports)) {
    fetched.push(
      await readImport(
        from,
        (source) => since.get(source),
        (done, total) => onProgress?.(`Reading ${from}`, done, total),
      ),
    );
  }
  const imported = fetched.flatMap(({ source, listings }) => {
    const kept = since.has(source)
      ? [...previous, ...shadowed].filter((old) => old.source === source)
      : [];
    return [
      ...new Map([...kept, ...listings].map((listing) => [keyOf(listing), listing])).values(),
    ];
  });
  const merged = merge([...own, ...imported, ...departed(previous, own)]);
  const listings = redate(merged.winners, previous, new Date().toISOString());

  const servers = await replace(path, (database) => {
    fill(database, listings, (done, total) => onProgress?.('Indexing', done, total));
    database.transaction(() => {
      const addShadowed = database.prepare('INSERT INTO shadowed VALUES (?)');
      for (const listing of merged.shadowed) addShadowed.run(JSON.stringify(listing));
      for (const { source, since } of fetched) {
        if (since)
          database.prepare('INSERT OR REPLACE INTO imports VALUES (?, ?)').run(source, since);
      }
    })();
    return database.prepare('SELECT count(*) FROM servers').pluck().get() as number;
  });
  return {
    servers,
    versions: listings.length,
    imports: fetched.map(({ source, listings, repaired, skipped }) => ({
      source,
      read: listings.length,
      repaired,
      skipped,
      isUpdate: since.has(source),
    })),
  };
}

/** Throws for a file that is no catalog, which must not be overwritten. */
function readPrevious(path: string): ReturnType<Catalog['contents']> {
  if (!statSync(path, { throwIfNoEntry: false })?.size)
    return { listings: [], shadowed: [], since: new Map() };
  using catalog = Catalog.open(path);
  return catalog.contents();
}

function replace<T>(
  path: string,
  write: (database: ReturnType<typeof createDatabase>) => T,
): Promise<T> {
  return withTemporary(path, async (temporary) => {
    // SQLite would not say why it cannot make the file.
    writeFileSync(temporary, '', { flag: 'wx' });
    const database = createDatabase(temporary);
    let result: T;
    try {
      result = write(database);
    } finally {
      database.close();
    }
    await flush(temporary);
    rename(temporary, path);
    return result;
  }).catch((cause: Error) => {
    throw new CatalogError(`${path} was left as it was: ${cause.message}`, { cause });
  });
}
