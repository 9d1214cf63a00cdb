import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Package } from '@toolyard/manifest';
import * as z from 'zod';
import { NotCaptured } from '../failure.ts';
import { type Ended, lazily, runProgram } from '../program.ts';
import { nodeRuntime } from '../sandbox/find.ts';
import { INSIDE } from '../sandbox/job.ts';
import { scratchFolder } from '../scratch.ts';
import {
  type Installed,
  type Installer,
  LOOKUP_MS,
  type Order,
  type Release,
} from './installer.ts';

/** A dependency on git, an address or a path could run code, or reach what is not the registry. */
const REGISTRY_ONLY = ['git', 'remote', 'file', 'directory'].map((kind) => `--allow-${kind}=none`);
/** An older npm would pass over those flags in silence. */
const OLDEST_NPM = '11.19.0';
const MACHINES_FAULT = /^E(NOSPC|BADPLATFORM|CONN\w+|TIMEDOUT|AI_AGAIN|429|5\d\d)$/;
const MAX_README_BYTES = 2_000_000;
const QUIET = ['--json', '--no-audit', '--no-fund', '--no-update-notifier', '--logs-max=0'];

const viewSchema = z.object({
  version: z.string(),
  dist: z.object({ integrity: z.string().optional(), shasum: z.string().optional() }),
  mcpName: z.string().optional().catch(undefined),
  bin: z.union([z.string(), z.record(z.string(), z.string())]).catch({}),
});
const errorSchema = z.object({
  error: z.object({ code: z.string().catch(''), summary: z.string() }),
});

/** Runs npm with the user's settings, away from any project's. */
export async function runNpm(args: string[], env = process.env): Promise<Ended> {
  await using scratch = scratchFolder();
  writeFileSync(join(scratch.path, 'package.json'), '{}');
  const signal = AbortSignal.timeout(LOOKUP_MS);
  // npm's check for a newer npm would send the user's token to the registry.
  const quiet = { ...env, npm_config_update_notifier: 'false' };
  return await runProgram(['npm', ...args], { cwd: scratch.path, env: quiet, signal }).catch(
    (error) => {
      throw signal.aborted
        ? new NotCaptured('not-tried', 'npm got no answer from its registry.')
        : error;
    },
  );
}

/** Left to itself, npm waits over a minute before it says that it is offline. */
const BRIEF_RETRIES = ['--fetch-retry-mintimeout=1000', '--fetch-retry-maxtimeout=5000'];
const UNREACHABLE = /^(EAI_AGAIN|ENOTFOUND|ENETUNREACH|ECONNREFUSED|ETIMEDOUT)$/;

const recentNpm = lazily(async () => {
  const { stdout } = await runNpm(['--version']);
  if (stdout.localeCompare(OLDEST_NPM, 'en', { numeric: true }) >= 0) return ['npm'];
  const fetched = [
    'exec',
    '--yes',
    '--ignore-scripts',
    `--package=npm@^${OLDEST_NPM}`,
    '--',
    'npm',
  ];
  if ((await runNpm([...fetched, '--version'])).isOk) return ['npm', ...fetched];
  throw new NotCaptured('not-tried', `A safe install needs npm ${OLDEST_NPM} or later.`);
});

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function errorOf({ stdout, stderr }: Ended): { code: string; summary: string } {
  return errorSchema.safeParse(jsonOf(stdout)).data?.error ?? { code: '', summary: stderr };
}

async function resolve({ identifier, version = 'latest' }: Package): Promise<Release> {
  const spec = `${identifier}@${version}`;
  const ended = await runNpm([
    'view',
    ...QUIET,
    ...BRIEF_RETRIES,
    spec,
    'version',
    'dist',
    'mcpName',
    'bin',
  ]);
  const { code, summary } = errorOf(ended);
  if (!ended.isOk && code !== 'E404')
    throw new NotCaptured(
      'not-tried',
      `${UNREACHABLE.test(code) ? 'npm could not be reached for' : 'npm cannot look up'} ${spec}: ${summary}`,
    );
  // A version such as 1.2 is a range, and gives a list.
  const found = viewSchema.safeParse([jsonOf(ended.stdout)].flat().at(-1)).data;
  const hash = found?.dist.integrity ?? found?.dist.shasum;
  if (!found || !hash) throw new NotCaptured('not-published', `${spec} is not on npm.`);
  const commands = typeof found.bin === 'string' ? { [identifier]: found.bin } : found.bin;
  return { version: found.version, hash, mcpName: found.mcpName, commands };
}

async function install({
  entry,
  release,
  args,
  folder,
  sandbox,
  signal,
}: Order): Promise<Installed> {
  const { identifier } = entry;
  const at = args.findIndex((word) => word.startsWith(`${identifier}@`));
  const isChosen = args[at - 1] === '--package';
  const bin = isChosen ? args[at + 1] : defaultCommandOf(release, identifier);
  writeFileSync(join(folder, 'package.json'), '{}');
  const platform = sandbox.name === 'Docker' ? ['--os=linux', '--libc=glibc'] : [];
  const flags = [
    '--ignore-scripts',
    ...REGISTRY_ONLY,
    '--no-global',
    '--no-package-lock',
    '--bin-links',
    ...platform,
    ...QUIET,
  ];
  const ended = await runProgram(
    [...(await recentNpm()), 'install', ...flags, `${identifier}@${release.version}`],
    { cwd: folder, signal },
  );
  if (!ended.isOk) {
    const { code, summary } = errorOf(ended);
    const reason = MACHINES_FAULT.test(code) ? 'not-tried' : 'install-failed';
    throw new NotCaptured(code.startsWith('EALLOW') ? 'needs-build' : reason, `npm: ${summary}`);
  }
  return {
    runtime: nodeRuntime(),
    folder,
    env: {},
    readme: readmeIn(join(folder, 'node_modules', identifier)),
    commandFor: (given) => [
      `${INSIDE.app}/node_modules/.bin/${bin}`,
      ...given.slice(at + (isChosen ? 2 : 1)),
    ],
  };
}

function readmeIn(folder: string): string | undefined {
  const file = readdirSync(folder, { withFileTypes: true }).find(
    (entry) => entry.isFile() && /^readme(\.md|\.markdown)?$/i.test(entry.name),
  );
  const path = file && join(folder, file.name);
  return path && statSync(path).size <= MAX_README_BYTES ? readFileSync(path, 'utf8') : undefined;
}

/** As npx chooses: the only command, or the one that has the package's name. */
function defaultCommandOf(release: Release, identifier: string): string {
  const unscoped = (name: string): string => name.replace(/^.*\//, '');
  const commands = Object.entries(release.commands ?? {});
  const names = commands.map(([name]) => unscoped(name));
  const isOne = new Set(commands.map(([, script]) => script)).size === 1;
  const name = isOne ? names[0] : names.find((each) => each === unscoped(identifier));
  if (name) return name;
  const has =
    names.length > 0 ? `several commands, and none named ${unscoped(identifier)}` : 'no command';
  throw new NotCaptured('crashed', `npx cannot start ${identifier}: it has ${has}.`);
}

export const npm: Installer = { resolve, install };
