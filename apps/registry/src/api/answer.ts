import { CATALOG_META, type Catalog, type Entries, type EntryQuery } from '@toolyard/catalog';

const DEFAULT_LIMIT = 30;
const MAX_LIMIT = 100;
/** The name's slash is encoded, though some proxies decode it. */
const ROUTE = /^\/v0\.1\/servers(?:\/([^/]+(?:\/[^/]+)??)\/versions(?:\/([^/]+))?)?$/;
const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i;

export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The JSON for a read route of the registry API v0.1. */
export function answer({ pathname, searchParams }: URL, catalog: Catalog): Entries['json'] {
  const match = ROUTE.exec(pathname);
  if (!match) throw new ApiError(404, 'There is no such route.');
  const query = queryOf(searchParams);
  const [name, version] = match.slice(1).map((part) => part && decodeURIComponent(part));
  if (!name) return listOf(pageOf(catalog, query));
  const entries = catalog.entriesOf(name, { version, includeDeleted: query.includeDeleted });
  if (entries.count === 0)
    throw new ApiError(404, version ? 'Server or version not found' : 'Server not found');
  return version ? entries.json : listOf(entries);
}

function pageOf(catalog: Catalog, query: EntryQuery): Entries {
  try {
    return catalog.entries(query);
  } catch (error) {
    // By name, since Next may bundle the class twice and share the catalog between bundles.
    throw (error as Error).name === 'CursorError'
      ? new ApiError(400, (error as Error).message)
      : error;
  }
}

function listOf({ json, count, nextCursor, search }: Entries): Entries['json'] {
  const end = `],"metadata":${JSON.stringify({ nextCursor, count, [CATALOG_META]: search })}}`;
  return Buffer.concat([Buffer.from('{"servers":['), json, Buffer.from(end)]);
}

function timeOf(text: string): string | undefined {
  const day = text.slice(0, 10);
  // `Date` would take 31 February for a day in March.
  const isReal = RFC_3339.test(text) && new Date(day).toJSON()?.startsWith(day);
  return isReal ? new Date(text).toJSON() : undefined;
}

function queryOf(parameters: URLSearchParams): EntryQuery {
  const get = (name: string): string | undefined => parameters.get(name) || undefined;
  const limit = Number(get('limit') ?? DEFAULT_LIMIT);
  if (!Number.isInteger(limit) || limit < 1)
    throw new ApiError(400, `limit must be a whole number from 1 to ${MAX_LIMIT}.`);
  // The + of an offset or a build number arrives as a space where the caller did not encode it.
  const since = get('updated_since')?.replace(' ', '+');
  const updatedSince = since && timeOf(since);
  if (since && !updatedSince)
    throw new ApiError(400, 'updated_since must be a time such as 2025-08-07T13:15:04Z.');
  const deleted = get('include_deleted') ?? 'false';
  if (deleted !== 'true' && deleted !== 'false')
    throw new ApiError(400, 'include_deleted must be true or false.');
  return {
    limit: Math.min(limit, MAX_LIMIT),
    cursor: get('cursor'),
    search: get('search'),
    version: get('version')?.replace(' ', '+'),
    updatedSince,
    // A mirror must learn of deletions.
    includeDeleted: deleted === 'true' || since !== undefined,
  };
}
