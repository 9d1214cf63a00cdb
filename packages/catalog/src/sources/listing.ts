import type { Capabilities, ServerJson } from '@toolyard/manifest';

export const OFFICIAL_META = 'io.modelcontextprotocol.registry/official';
/** The source of the listings that the repository itself holds. */
export const OWN = 'own';

export const STATUSES = ['active', 'deprecated', 'deleted'] as const;

/** One version of a server. */
export interface Listing {
  server: ServerJson;
  capabilities?: Capabilities | undefined;
  readme?: string | undefined;
  /** `OWN`, or the file or address that it was imported from. */
  source: string;
  /** Its namespace is known to be its publisher's. */
  isMakers: boolean;
  status: (typeof STATUSES)[number];
  publishedAt: string;
  updatedAt: string;
}

/** A source cannot be read, or a catalog cannot be opened or written. The message says why. */
export class CatalogError extends Error {}

export const keyOf = ({ server }: Pick<Listing, 'server'>): string =>
  `${server.name}@${server.version}`;
