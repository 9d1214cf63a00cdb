import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  type Capabilities,
  capabilitiesSchema,
  type ServerJson,
  serverJsonSchema,
} from '@toolyard/manifest';
import { connection } from 'next/server';
import { cache } from 'react';

export interface Listing {
  server: ServerJson;
  capabilities: Capabilities;
  readme: string;
  /** The command's script in this checkout. */
  script: string;
}

/** Read for each request, so that the paths are right wherever the checkout is now. */
export const allListings = cache(async (): Promise<Listing[]> => {
  await connection();
  const servers = resolve(/* turbopackIgnore: true */ process.cwd(), '../../servers');
  return readdirSync(servers)
    .map((name) => join(servers, name))
    .filter((folder) => existsSync(join(folder, 'server.json')))
    .map(readListing);
});

function readListing(folder: string): Listing {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const { bin } = JSON.parse(read('package.json')) as { bin: Record<string, string> };
  return {
    server: serverJsonSchema.parse(JSON.parse(read('server.json'))),
    capabilities: capabilitiesSchema.parse(JSON.parse(read('capabilities.json'))),
    readme: read('README.md'),
    script: join(folder, Object.values(bin)[0] ?? ''),
  };
}
