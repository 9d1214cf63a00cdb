import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogOf } from '../src/index.ts';
import { listingOf, serverOf } from './listing.ts';

const listings = Array.from({ length: 40 }, (_, server) =>
  Array.from({ length: 1 + (server % 4) }, (_, minor) =>
    listingOf(
      serverOf(`x.y/s${server}`, server % 3 ? 'Maps, 地図' : 'Maps and weather', {
        version: `1.${minor}.0`,
      }),
      { publishedAt: `2026-01-0${minor + 1}T00:00:00.000Z` },
    ),
  ),
).flat();
const catalog = catalogOf(listings);
const idsOf = ({ json }) =>
  JSON.parse(`[${json}]`).map(({ server }) => `${server.name}@${server.version}`);

test('a search gives servers in the order of the site, each with its newest version first', () => {
  const expected = catalog
    .search({ text: 'weather maps', limit: 100 })
    .hits.flatMap(({ name }) => catalog.versions(name).map(({ version }) => `${name}@${version}`));
  expect(expected.length).toBeGreaterThan(20);
  expect(idsOf(catalog.entries({ search: 'weather maps', limit: 100 }))).toEqual(expected);
});

test('the pages joined are the whole', async () => {
  const queries = fc.record({
    search: fc.constantFrom(undefined, 'maps', 'weather maps', '地図', 'nothing'),
    version: fc.constantFrom(undefined, 'latest', '1.3.0', '9'),
    limit: fc.integer({ min: 1, max: 45 }),
  });
  await fc.assert(
    fc.property(queries, (query) => {
      const pages = [catalog.entries(query)];
      while (pages.at(-1).nextCursor)
        pages.push(catalog.entries({ ...query, cursor: pages.at(-1).nextCursor }));
      expect(pages.flatMap(idsOf)).toEqual(idsOf(catalog.entries({ ...query, limit: 999 })));
      expect(pages.slice(0, -1).filter(({ count }) => count !== query.limit)).toEqual([]);
    }),
    { seed: 8, numRuns: 200 },
  );
});
