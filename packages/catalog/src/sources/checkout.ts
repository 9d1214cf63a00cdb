import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { capabilitiesSchema, destinationsOf, serverJsonSchema } from '@toolyard/manifest';
import { CatalogError, keyOf, type Listing, OWN } from './listing.ts';

export const LISTINGS_FOLDER = 'apps/registry/listings';
/** Maps a listing's name to the packages and hosts that a maintainer knows to be its maker's. */
export const MAKERS_FILE = 'apps/registry/makers.json';
/** Beside a `server.json`, this holds a folder for each earlier version. */
export const VERSIONS_FOLDER = 'versions';

export interface ListingFolder {
  folder: string;
  /** The server's source is in this folder too. */
  hasSource: boolean;
}

/** The top of the Toolyard repository that a folder is in, if it is in one. */
export function findCheckout(folder: string): string | undefined {
  if (existsSync(join(folder, MAKERS_FILE))) return folder;
  return dirname(folder) === folder ? undefined : findCheckout(dirname(folder));
}

export function listingFolders(checkout: string): ListingFolder[] {
  const below = (folder: string): string[] =>
    existsSync(join(folder, 'server.json')) ? [folder] : subfolders(folder).flatMap(below);
  const servers = subfolders(join(checkout, 'servers')).filter((folder) =>
    existsSync(join(folder, 'server.json')),
  );
  return [
    ...servers.map((folder) => ({ folder, hasSource: true })),
    ...subfolders(join(checkout, LISTINGS_FOLDER))
      .flatMap(below)
      .map((folder) => ({ folder, hasSource: false })),
  ];
}

/** Every version of every server that the repository lists. */
export function readCheckout(checkout: string): Listing[] {
  const makers = new Map(
    Object.entries(readJson(join(checkout, MAKERS_FILE)) as Record<string, string[]>),
  );
  const listings = listingFolders(checkout)
    .flatMap(({ folder }) => [...subfolders(join(folder, VERSIONS_FOLDER)), folder])
    .map((folder) => readListing(folder, makers));
  return [...new Map(listings.map((listing) => [keyOf(listing), listing])).values()];
}

export function readJson(path: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    // The parser quotes the text around a fault, and the file may be a config with secrets.
    const reason = (error as Error).message.replace(/^(Unexpected token|").*/s, 'it is not JSON');
    throw new CatalogError(`${path} cannot be read: ${reason}`);
  }
}

function readListing(folder: string, makers: Map<string, string[]>): Listing {
  const optional = <T>(name: string, read: (path: string) => T): T | undefined =>
    existsSync(join(folder, name)) ? read(join(folder, name)) : undefined;
  const file = join(folder, 'server.json');
  const server = serverJsonSchema.safeParse(readJson(file)).data;
  const captured = optional('capabilities.json', (path) =>
    capabilitiesSchema.safeParse(readJson(path)),
  );
  if (!server || captured?.error)
    throw new CatalogError(`${folder} is not a valid listing. \`toolyard check\` says why.`);

  // The mark does not pass to a change that points the name at someone else's code.
  const marked = makers.get(server.name);
  const date = statSync(file).mtime.toISOString();
  return {
    server,
    capabilities: captured?.data,
    readme: optional('README.md', (path) => readFileSync(path, 'utf8')),
    source: OWN,
    isMakers:
      marked !== undefined && destinationsOf(server).every((place) => marked.includes(place)),
    status: 'active',
    publishedAt: date,
    updatedAt: date,
  };
}

function subfolders(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name))
    .sort();
}
