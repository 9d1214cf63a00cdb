// Has the clients that run in a terminal start what `toolyard add`, and their own add command, wrote.
import { exec } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Client, clientById, commandLine, firstSetup, methodsOf } from '@toolyard/clients';
import { serverJsonSchema } from '@toolyard/manifest';
import { CLI, CLIENTS_FOLDER } from './peers.ts';

const ARGS = ['--flag', 'it\'s "a" b\\c; é', '-e', '007'];
const SECRET = 's3cr3t';
/** What makes each client start its servers, with no model to talk to. */
const STARTERS: Record<string, string> = {
  'claude-code': 'claude mcp list',
  codex: 'timeout 8 codex exec --skip-git-repo-check hello',
  gemini: 'gemini mcp list',
  opencode: 'opencode mcp list',
  // It cannot run here, but the bridge in its file can.
  'claude-desktop': `node ${CLI} doctor --timeout 10`,
};

let authorizations: unknown[] = [];
const site = createServer((request, response) => {
  authorizations.push(request.headers.authorization);
  response.writeHead(404).end();
}).listen(0, '127.0.0.1');
await once(site, 'listening');
const { port } = site.address() as AddressInfo;

const listing = serverJsonSchema.parse({
  name: 'com.example/spy',
  description: 'Notes how it was started',
  version: '1.0.0',
  packages: [
    {
      registryType: 'npm',
      identifier: 'spy',
      version: '1.0.0',
      transport: { type: 'stdio' },
      packageArguments: ARGS.map((value) => ({ type: 'positional', value })),
      environmentVariables: [
        { name: 'SPY_KEY', isSecret: true, isRequired: true },
        { name: 'SPY_MODE', value: 'a b' },
      ],
    },
  ],
  remotes: [
    {
      type: 'streamable-http',
      url: `http://127.0.0.1:${port}/mcp`,
      headers: [{ name: 'Authorization', isRequired: true }],
    },
  ],
});

async function works(client: Client, id: string, way: 'file' | 'command'): Promise<string> {
  const methods = methodsOf(listing).filter((method) => method.id === id);
  const { setup } = firstSetup(methods, { client, os: 'linux', scope: 'user' });
  const isBridge = client.id === 'claude-desktop';
  if ((way === 'command' && !setup.command) || (isBridge && id === 'npm')) return '–';

  const home = mkdtempSync(join(tmpdir(), 'toolyard-client-'));
  mkdirSync(join(home, 'project'));
  // A person would have trusted their project, and chosen a model: here, one that is not there.
  writeFileSync(
    join(home, '.claude.json'),
    JSON.stringify({ projects: { [join(home, 'project')]: { hasTrustDialogAccepted: true } } }),
  );
  mkdirSync(join(home, '.codex'));
  writeFileSync(
    join(home, '.codex/config.toml'),
    `model_provider = "local"\n[model_providers.local]\nname = "local"\nbase_url = "http://127.0.0.1:${port}/v1"\n`,
  );
  const spy = readFileSync(join(import.meta.dirname, 'spy-server.cjs'), 'utf8');
  const npx = isBridge
    ? '#!/bin/sh\nshift 2\nexec mcp-remote "$@"'
    : `#!${process.execPath}\n${spy}`;
  writeFileSync(join(home, 'npx'), npx, { mode: 0o755 });
  writeFileSync(join(home, 'npx.log'), '');
  writeFileSync(join(home, 'server.json'), JSON.stringify(listing));
  const env = {
    HOME: home,
    PATH: [home, join(CLIENTS_FOLDER, 'node_modules/.bin'), process.env.PATH].join(delimiter),
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    ...Object.fromEntries(setup.variables.map(({ name }) => [name, SECRET])),
  };
  const add = [
    'node',
    CLI,
    'add',
    '../server.json',
    '--yes',
    '--client',
    client.id,
    '--method',
    id,
    ...(isBridge ? ['--set', `token=${SECRET}`] : []),
  ];
  authorizations = [];
  const script = `${way === 'file' ? commandLine(add, 'posix') : setup.command} && ${STARTERS[client.id]}`;
  const output = await new Promise((resolve) => {
    exec(script, { cwd: join(home, 'project'), env, timeout: 60_000 }, (_, stdout, stderr) =>
      resolve(stdout + stderr),
    ).stdin?.end();
  });
  const [started = 'null'] = readFileSync(join(home, 'npx.log'), 'utf8')
    .split('\n')
    .filter(Boolean);
  rmSync(home, { recursive: true, force: true });

  const meant = { args: ['-y', 'spy@1.0.0', ...ARGS], SPY_KEY: SECRET, SPY_MODE: 'a b' };
  if (
    id === 'npm'
      ? isDeepStrictEqual(JSON.parse(started), meant)
      : authorizations.includes(`Bearer ${SECRET}`)
  )
    return 'right';
  console.error(`${script}\n${output}\nIt sent: ${started} ${authorizations}`);
  process.exitCode = 1;
  return 'WRONG';
}

console.log(
  '| Client | Local, file | Remote, file | Local, command | Remote, command |\n|---|---|---|---|---|',
);
for (const id of Object.keys(STARTERS)) {
  const client = clientById(id) as Client;
  const cells = [];
  for (const way of ['file', 'command'] as const) {
    for (const method of ['npm', 'remote']) cells.push(await works(client, method, way));
  }
  console.log(`| ${client.title} | ${cells.join(' | ')} |`);
}
site.close();
