import { canonicalJson, destinationsOf } from '@toolyard/manifest';
import compare from 'semver/functions/compare.js';
import valid from 'semver/functions/valid.js';
import { keyOf, type Listing, OWN } from '../sources/listing.ts';

/** Of two listings with one name and version, the earlier in `listings` wins. */
export function merge(listings: Listing[]): { winners: Listing[]; shadowed: Listing[] } {
  const winners = new Map<string, Listing>();
  const shadowed: Listing[] = [];
  for (const listing of listings) {
    const winner = winners.get(keyOf(listing));
    if (!winner) {
      winners.set(keyOf(listing), listing);
      continue;
    }
    shadowed.push(listing);
    const known = destinationsOf(listing.server);
    if (listing.isMakers && destinationsOf(winner.server).every((place) => known.includes(place))) {
      winners.set(keyOf(listing), { ...winner, isMakers: true });
    }
  }
  return { winners: [...winners.values()], shadowed };
}

/** The repository's versions that are no longer in it. If the whole server has gone, they are deleted. */
export function departed(previous: Listing[], own: Listing[]): Listing[] {
  const [keys, names] = [new Set(own.map(keyOf)), new Set(own.map(({ server }) => server.name))];
  return previous
    .filter((listing) => listing.source === OWN && !keys.has(keyOf(listing)))
    .map((listing) =>
      names.has(listing.server.name) ? listing : { ...listing, status: 'deleted' },
    );
}

/** Dates each listing by when it changed in this catalog, so that a mirror's `updated_since` finds it. */
export function redate(listings: Listing[], previous: Listing[], now: string): Listing[] {
  if (previous.length === 0) return listings;
  const before = new Map(previous.map((listing) => [keyOf(listing), listing]));
  return listings.map((listing) => {
    const old = before.get(keyOf(listing));
    const isSame =
      old?.status === listing.status &&
      (old.server === listing.server ||
        canonicalJson(old.server) === canonicalJson(listing.server));
    return {
      ...listing,
      publishedAt: (old ?? listing).publishedAt,
      updatedAt: isSame ? old.updatedAt : now,
    };
  });
}

/** As the official registry orders them: by semantic version, above any others, which go by date. */
export function byAge(a: Pick<Listing, 'publishedAt'> & { version: string }, b: typeof a): number {
  const [first, second] = [valid(a.version), valid(b.version)];
  const byVersion = first && second ? compare(first, second) : Number(!!first) - Number(!!second);
  return byVersion || Date.parse(a.publishedAt) - Date.parse(b.publishedAt);
}

/** The newest version of each server that is not deleted. */
export function latestOf(listings: Listing[]): Listing[] {
  const latest = new Map<string, Listing>();
  const age = ({ server, publishedAt }: Listing) => ({ version: server.version, publishedAt });
  for (const listing of listings.filter(({ status }) => status !== 'deleted')) {
    const other = latest.get(listing.server.name);
    if (!other || byAge(age(listing), age(other)) > 0) latest.set(listing.server.name, listing);
  }
  return [...latest.values()];
}
