import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, resolve, sep } from 'node:path';
import { parseEnv } from 'node:util';
import { expand } from '@toolyard/clients';
import type { Address, Launch } from '@toolyard/probe';
import { type Installed, summaryOf } from '../configs/read.ts';
import { expandPath } from '../machine.ts';
import { confirm } from '../prompts.ts';
import { say, terminal } from '../terminal.ts';

/** How a client would start or reach a server, and the references that have no value here. */
export function targetOf({ place: { client }, configured }: Installed): {
  target: Launch | Address;
  unset: string[];
} {
  const secretFiles = (client.secrets?.files ?? [])
    .map((path) => resolve(expandPath(path)))
    .filter(existsSync);
  const known = new Map(
    Object.entries({
      ...process.env,
      ...Object.assign({}, ...secretFiles.map((path) => parseEnv(readFileSync(path, 'utf8')))),
      workspaceFolder: process.cwd(),
      workspaceFolderBasename: basename(process.cwd()),
      userHome: homedir(),
      pathSeparator: sep,
    } as Record<string, string>),
  );
  const { expanded, unset } = expand(client, configured, (name) => known.get(name));
  const { command, args, env, cwd, url = '', transport, headers } = expanded;
  if (!command) return { target: { url, transport, headers }, unset };
  const inherited = client.sharesEnvironment ? (process.env as Record<string, string>) : {};
  return { target: { command, args, env: { ...inherited, ...env }, ...(cwd && { cwd }) }, unset };
}

/** Whoever wrote a project's files chose these commands, and where its headers send your variables. */
export async function trusts(servers: Installed[], isGiven: boolean | undefined): Promise<boolean> {
  if (isGiven || servers.length === 0) return true;
  if (!terminal.canAsk) return false;
  say("This project's own files name these servers:", 'bold');
  for (const { name, place, configured } of servers) {
    const { env, headers } = configured;
    say(`  ${name} (${place.path}): ${summaryOf(configured)}`);
    for (const [key, value] of Object.entries({ ...env, ...headers }))
      say(`    ${key}: ${value}`, 'dim');
  }
  return confirm('Start them?', false);
}
