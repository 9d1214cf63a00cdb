// Lists each server's version in the official MCP Registry. It signs in as the GitHub workflow that runs it.
import { execSync } from 'node:child_process';
import { OFFICIAL_REGISTRY, Registry } from '@toolyard/catalog/sources';
import { publishListings } from './listings.ts';
import { servers } from './workspace.ts';

const failures = await publishListings(servers(), {
  registry: new Registry(process.argv[2] ?? OFFICIAL_REGISTRY, { patienceMs: 120_000 }),
  npm: execSync('npm config get registry', { encoding: 'utf8' }).trim().replace(/\/?$/, '/'),
  patienceMs: 40 * 60_000,
  pauseMs: 30_000,
  log: console.log,
});
for (const failure of failures) console.error(failure);
if (failures.length > 0) process.exitCode = 1;
