export {
  catalogOf,
  type IndexOptions,
  type IndexReport,
  type Lookup,
  lookupOf,
  withOwn,
  writeCatalog,
} from './build/index-run.ts';

export { type Card, cardOf } from './card.ts';
export { Catalog, type VersionSummary } from './catalog.ts';
export {
  type CaptureFlags,
  captureFlagsOf,
  otherReleaseNote,
  unsetSettingsNote,
} from './caveats.ts';
export { claimOn } from './claims.ts';
export { CursorError } from './cursor.ts';
export { detailsOf, factsOf } from './describe.ts';
export { CATALOG_META, type Entries, type EntryQuery } from './entries.ts';
export type { Evidence } from './evidence.ts';
export { catalogFileOf, FRESH_MS, fetchCatalog } from './published.ts';
export type { Publisher } from './publisher.ts';
export { FILTERS, type Filter, type Filters } from './search/facets.ts';
export { type Hit, type Query, type Results, SORTS, type Sort } from './search/search.ts';
export { type Access, CatalogError, knownDate, type Listing } from './sources/listing.ts';
