import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Catalog, catalogOf } from '@toolyard/catalog';
import { findCheckout, listingFolders, readCheckout } from '@toolyard/catalog/sources';

const RECHECK_MS = 1000;
/** A page that is being rendered may still hold the catalog that was replaced. */
const LINGER_MS = 60_000;

interface Held {
  catalog: Catalog;
  stamp: string;
  checkedAt: number;
}

// Next bundles pages and routes apart, and they should share one catalog.
const shared = globalThis as { toolyardCatalog?: Held };

/** The catalog that `TOOLYARD_CATALOG` names, or one of this checkout's listings. It follows changes to either. */
export function catalog(): Catalog {
  const held = shared.toolyardCatalog;
  if (held && Date.now() - held.checkedAt < RECHECK_MS) return held.catalog;
  try {
    const { files, open } = source();
    const stamp = files
      .map((file) => statSync(file, { throwIfNoEntry: false }))
      .map((stats) => `${stats?.ino}:${stats?.mtimeMs}`)
      .join();
    if (held?.stamp !== stamp) {
      shared.toolyardCatalog = { catalog: open(), stamp, checkedAt: Date.now() };
      setTimeout(() => held?.catalog[Symbol.dispose](), LINGER_MS).unref();
      return shared.toolyardCatalog.catalog;
    }
  } catch (error) {
    if (!held) throw error;
    console.error(`The catalog stays as it was. ${(error as Error).message}`);
  }
  (held as Held).checkedAt = Date.now();
  return (held as Held).catalog;
}

function source(): { files: string[]; open: () => Catalog } {
  const file = process.env.TOOLYARD_CATALOG;
  if (file) return { files: [file], open: () => Catalog.open(file) };
  const checkout = findCheckout(process.cwd());
  if (!checkout) throw new Error('Set TOOLYARD_CATALOG to a file that `toolyard index` wrote.');
  return {
    files: listingFolders(checkout).flatMap(({ folder }) =>
      ['server.json', 'capabilities.json', 'README.md'].map((name) =>
        join(/* turbopackIgnore: true */ folder, name),
      ),
    ),
    open: () => catalogOf(readCheckout(checkout)),
  };
}
