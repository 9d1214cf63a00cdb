import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Registry, VERSIONS_FOLDER } from '@toolyard/catalog/sources';
import type { Package } from './workspace.ts';

const REQUEST_TIMEOUT_MS = 60_000;
/** The registry does not see the version on npm yet, or is busy. Other refusals are final. */
const PASSING_REFUSAL = /status:? (404|429|5\d\d)\b/;

export interface Publishing {
  registry: Registry;
  /** The address of npm's registry, with its last slash. */
  npm: string;
  /** How long to go on trying, for all the servers together. */
  patienceMs: number;
  pauseMs: number;
  log: (line: string) => void;
}

/** Sends the MCP Registry each version that it lacks, and returns a line for each that failed. */
export async function publishListings(servers: Package[], options: Publishing): Promise<string[]> {
  const deadline = Date.now() + options.patienceMs;
  const failures: string[] = [];
  for (const server of servers) {
    const label = `${server.manifest.name}@${server.manifest.version}`;
    try {
      for (let obstacle = await send(server, options); obstacle; ) {
        if (Date.now() >= deadline) throw new Error(obstacle);
        options.log(`${label} waits: ${obstacle}`);
        await sleep(options.pauseMs);
        obstacle = await send(server, options);
      }
      options.log(`${label} is listed.`);
    } catch (error) {
      failures.push(`${label} is not listed: ${(error as Error).message}`);
    }
  }
  return failures;
}

/** Tries once. Returns what stands in the way, if that may pass. */
async function send(
  { folder, manifest: { name, version, mcpName = '' } }: Package,
  { registry, npm }: Publishing,
): Promise<string | undefined> {
  if (await registry.entry(mcpName, version)) return undefined;
  // npm scans a new version before it shows it, and the MCP Registry looks for it at this address.
  const answer = await fetch(`${npm}${name.replace('/', '%2f')}/${version}`, {
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  }).catch(() => undefined);
  await answer?.body?.cancel();
  if (!answer?.ok) return `npm does not show this version (${answer?.status ?? 'no answer'}).`;

  const released = join(folder, VERSIONS_FOLDER, version);
  try {
    // A sign-in lasts only minutes, so it comes after the wait.
    await publisher('login', 'github-oidc');
    await publisher('publish', join(existsSync(released) ? released : folder, 'server.json'));
    return undefined;
  } catch (error) {
    const { message } = error as Error;
    if (PASSING_REFUSAL.test(message)) return message;
    throw error;
  }
}

const publisher = (...args: string[]): Promise<unknown> =>
  promisify(execFile)('mcp-publisher', args);
