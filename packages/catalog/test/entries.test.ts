import { join } from 'node:path';
import { temporaryFolder } from '@toolyard/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CursorError, catalogOf, writeCatalog } from '../src/index.ts';
import { listingOf, serverOf } from './listing.ts';
import { open } from './places.ts';

const listings = Array.from({ length: 40 }, (_, server) =>
  Array.from({ length: 1 + (server % 4) }, (_, minor) =>
    listingOf(
      serverOf(`x.y/s${server}`, server % 3 ? 'Maps, 地図' : 'Maps and weather', {
        version: `1.${minor}.0`,
      }),
      {
        publishedAt: `2026-01-0${minor + 1}T00:00:00.000Z`,
        status: server % 7 === 3 ? 'deleted' : 'active',
      },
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

test('a search gives every name that has the text, and says which servers are only related', () => {
  const some = catalogOf([
    listingOf(serverOf('com.supabase/mcp')),
    listingOf(serverOf('x.y/wiki', 'A knowledge base')),
    listingOf(serverOf('x.y/other')),
  ]);
  const found = some.entries({ search: 'Base', limit: 9 });
  expect(idsOf(found)).toEqual(['x.y/wiki@1.0.0', 'com.supabase/mcp@1.0.0']);
  expect(found.search).toMatchObject({ related: ['x.y/wiki'], caveats: [] });
  expect(some.entries({ search: '/', limit: 9 }).count).toBe(3);
});

test('a search gives deleted servers by name, last, to those who ask', () => {
  const some = catalogOf([
    listingOf(serverOf('a.b/Wiki-old'), { status: 'deleted' }),
    listingOf(serverOf('a.b/other'), { status: 'deleted' }),
    listingOf(serverOf('x.y/wiki')),
  ]);
  const found = (includeDeleted) =>
    idsOf(some.entries({ search: 'wiki', limit: 9, includeDeleted }));
  expect(found(false)).toEqual(['x.y/wiki@1.0.0']);
  expect(found(true)).toEqual(['x.y/wiki@1.0.0', 'a.b/Wiki-old@1.0.0']);
});

test('the pages joined are the whole', async () => {
  const queries = fc.record({
    search: fc.constantFrom(undefined, 'maps', 'weather maps', '地図', '.y/s1', 'nothing'),
    version: fc.constantFrom(undefined, 'latest', '1.3.0', '9'),
    includeDeleted: fc.boolean(),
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

const version = (number, day) => {
  const date = `2026-01-0${day}T00:00:00.000Z`;
  return listingOf(serverOf('a.b/c', 'C', { version: number }), {
    publishedAt: date,
    updatedAt: date,
  });
};

test('versions come newest first, though an old line got a later patch', () => {
  const some = catalogOf([version('1.9.1', 3), version('1.10.0', 2), version('1.9.0', 1)]);
  expect(idsOf(some.entriesOf('a.b/c', {}))).toEqual([
    'a.b/c@1.10.0',
    'a.b/c@1.9.1',
    'a.b/c@1.9.0',
  ]);
});

test('a cursor needs no encoding, and one that was not given is refused', () => {
  const some = catalogOf([version('1.0.0+a/b', 1), version('2.0.0', 2)]);
  const { nextCursor } = some.entries({ limit: 1 });
  expect(nextCursor).toMatch(/^[\w-]+$/);
  for (const query of [
    { cursor: 'garbage' },
    { cursor: `${nextCursor}!` },
    { cursor: nextCursor, search: 'c' },
  ])
    expect(() => some.entries({ limit: 1, ...query })).toThrow(CursorError);
});

test('a mirror is sent the version that stopped being the latest, with the new one', async () => {
  const own = [version('1.0.0', 1), version('2.0.0', 2), version('3.0.0', 4)];
  const changed = (some) => idsOf(some.entries({ limit: 9, updatedSince: '2026-01-03' }));
  expect(changed(catalogOf(own))).toEqual(['a.b/c@2.0.0', 'a.b/c@3.0.0']);

  const out = join(temporaryFolder(), 'c.db');
  await writeCatalog({ out, own: own.slice(0, 2) });
  await writeCatalog({ out, own });
  expect(changed(open(out))).toEqual(['a.b/c@2.0.0', 'a.b/c@3.0.0']);
});
