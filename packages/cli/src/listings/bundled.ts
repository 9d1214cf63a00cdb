import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildIn, type Listing } from '@toolyard/catalog/sources';
import type { ServerJson } from '@toolyard/manifest';

import { Failure } from '../errors.ts';

export const readBundled = <T>(path: string): T =>
  JSON.parse(readFileSync(join(import.meta.dirname, path), 'utf8'));

/** The latest version of each listing that came with the CLI. */
export const bundledServers = (): ServerJson[] => readBundled('servers.json');

/** Every version, with its tools. */
export const bundledListings = (): Listing[] => readBundled('listings.json');

/** The command for a listing's package where that is built: beside its `server.json`, or beside the CLI. */
export function localBuildOf({ name, packages = [] }: ServerJson, folder?: string): string[] {
  const identifier = packages.find(({ registryType }) => registryType === 'npm')?.identifier ?? '';
  const short = identifier.replace(/^@.*\//, '');
  const folders = [
    folder,
    ...[`../../../servers/${short.replace(/^server-/, '')}`, `../../${short}`].map((path) =>
      join(import.meta.dirname, path),
    ),
  ];
  const build = folders
    .flatMap((candidate) => (candidate && [buildIn(candidate, identifier)]) || [])
    .find(Boolean);
  if (!build)
    throw new Failure(
      `There is no build of ${name} beside its server.json or this CLI. Build or install it there. If you gave --local, leave that out.`,
    );
  return build;
}
