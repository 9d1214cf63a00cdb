// Sends the official MCP Registry each server's version that it lacks. `mcp-publisher` must be signed in.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OFFICIAL_REGISTRY, Registry, VERSIONS_FOLDER } from '@toolyard/catalog/sources';
import { servers } from './workspace.ts';

const registry = new Registry(process.argv[2] ?? OFFICIAL_REGISTRY);
for (const { folder, manifest } of servers()) {
  if (await registry.entry(manifest.mcpName ?? '', manifest.version)) continue;
  const released = join(folder, VERSIONS_FOLDER, manifest.version);
  execFileSync(
    'mcp-publisher',
    ['publish', join(existsSync(released) ? released : folder, 'server.json')],
    { stdio: 'inherit' },
  );
}
