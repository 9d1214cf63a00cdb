import { cardOf, type Listing } from '@toolyard/catalog';
import { buildIn, findCheckout, isUnreleased, listingFolders } from '@toolyard/catalog/sources';
import type { ServerJson } from '@toolyard/manifest';
import { headers } from 'next/headers';
import type { Installable } from '../install/choice.ts';
import { catalog } from './catalog.ts';
import { project, publicAddress } from './project.ts';

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\]|(::ffff:)?127\.0\.0\.1|::1)(:\d+)?$/;

/** The part of a listing that the install panel needs in the browser. */
export async function installableOf(listing: Listing): Promise<Installable> {
  const { name, packages, remotes } = listing.server;
  return {
    listing: { name, packages, remotes },
    title: cardOf(listing).title,
    build: (await isLocalVisit()) ? buildOf(listing.server) : undefined,
    isUnreleased: isUnreleased(listing.server, project),
  };
}

/** The site was started from a checkout, and whoever asks is on this machine, through no proxy. */
async function isLocalVisit(): Promise<boolean> {
  if (process.env.TOOLYARD_LOCAL !== '1' || publicAddress()) return false;
  const request = await headers();
  const names = ['host', 'x-forwarded-host', 'x-forwarded-for', 'x-real-ip', 'forwarded'];
  return names.every((name) => LOOPBACK.test(request.get(name) ?? 'localhost'));
}

function buildOf({ name, version, packages }: ServerJson): string[] | undefined {
  const checkout = findCheckout(process.cwd());
  if (!checkout || catalog().listing(name)?.server.version !== version) return undefined;
  return listingFolders(checkout)
    .map(({ folder }) => buildIn(folder, packages?.[0]?.identifier))
    .find(Boolean);
}
