import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { bundledListings, bundledServers } from './bundled.ts';
import type { Found } from './found.ts';
import { NotListed, resolveName, splitVersion } from './names.ts';

export interface Sources {
  registry?: string | undefined;
  catalog?: string | undefined;
}

export async function findListing(
  wanted: string,
  { registry, catalog = process.env.TOOLYARD_CATALOG }: Sources,
): Promise<Found> {
  // A folder that happens to be called `git` must not pass for the listing.
  if (/^(\.\.?(?=$|[\\/])|[\\/]|[A-Za-z]:)|\.json$/.test(wanted)) {
    const path = resolve(
      existsSync(wanted) && statSync(wanted).isDirectory() ? join(wanted, 'server.json') : wanted,
    );
    return { server: (await import('./elsewhere.ts')).fromFile(path), folder: dirname(path) };
  }
  const [name, version] = splitVersion(wanted);
  if (registry) return (await import('./elsewhere.ts')).fromRegistry(registry, name, version);
  if (catalog) return (await import('./elsewhere.ts')).fromCatalog(catalog, name, version);

  const servers =
    version && version !== 'latest'
      ? bundledListings().map(({ server }) => server)
      : bundledServers();
  const fullName = resolveName(
    name,
    servers.map((server) => server.name),
  );
  const server = servers.find(
    (known) => known.name === fullName && [undefined, 'latest', known.version].includes(version),
  );
  if (!server) throw new NotListed(`${fullName} has no version ${version}.`);
  return { server };
}
