import { Catalog, catalogOf } from '@toolyard/catalog';
import { bundledListings } from './bundled.ts';

/** The catalog that is named, or one of the listings that came with the CLI. */
export function openCatalog(path = process.env.TOOLYARD_CATALOG): Catalog {
  return path ? Catalog.open(path) : catalogOf(bundledListings());
}
