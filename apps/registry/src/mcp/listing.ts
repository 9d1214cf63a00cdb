import type { Listing } from '@toolyard/catalog';
import { ToolError, z } from '@toolyard/kit';
import { catalog } from '../data/catalog.ts';

export const listingArguments = {
  name: z.string().describe('The full name, as search_servers gives it'),
  version: z.string().optional().describe('The latest by default'),
};

export function listingOf(name: string, version: string | undefined): Listing {
  const listing = catalog().listing(name, version);
  if (listing && listing.status !== 'deleted') return listing;
  const versions = catalog()
    .versions(name)
    .filter(({ status }) => status !== 'deleted');
  if (versions.length > 0)
    throw new ToolError(`${name} has no version ${version}.`, {
      hint: `It has: ${versions.map((known) => known.version).join(', ')}`,
    });
  const near = catalog()
    .search({ text: name, limit: 3 })
    .hits.map((hit) => hit.name);
  throw new ToolError(`No server is called ${name}.`, {
    hint: near.length > 0 ? `Did you mean ${near.join(' or ')}?` : 'Use search_servers.',
  });
}
