// One copy of the repository goes from a contribution to a release. Each test builds on the last.
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { connectForTest, temporaryFolder, writeFiles } from '@toolyard/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { sandbox } from '../../../packages/capture/test/servers.ts';
import { GIT_IDENTITY } from '../src/copy.ts';
import { LocalRegistry } from '../src/local-registry.ts';
import { readJson, writeJson } from '../src/workspace.ts';

const CHECK = sandbox ? 'check --run' : 'check';
const TOP = String(process.env.REHEARSAL);
const REPOSITORY = join(TOP, 'repository');
let registry;

function sh(line, { cwd = REPOSITORY, env = {} } = {}) {
  const PATH = [env.PATH, join(REPOSITORY, 'node_modules/.bin'), process.env.PATH]
    .filter(Boolean)
    .join(delimiter);
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|NODE_ENV$|npm_config_userconfig$)/i.test(name),
  );
  return new Promise((resolve, reject) => {
    exec(
      line,
      {
        cwd,
        env: { ...Object.fromEntries(own), pnpm_config_offline: 'true', ...env, PATH },
        maxBuffer: 2 ** 26,
      },
      (error, stdout, stderr) =>
        error
          ? reject(new Error(`${line}\n${stdout.slice(-6000)}\n${stderr.slice(-3000)}`))
          : resolve(stdout),
    );
  });
}
const commit = () => sh(`git add --all && git ${GIT_IDENTITY} commit --quiet --message Step`);
const versionOf = (path) => readJson(REPOSITORY, path, 'package.json').version;
const usingRegistry = () => ({
  ...registry.env,
  npm_config_cache: join(TOP, 'npm-cache'),
  pnpm_config_offline: 'false',
});

beforeAll(async () => {
  registry = await LocalRegistry.start(join(TOP, 'registry'));
  await registry.mirror(join(TOP, 'dependencies'));
});
afterAll(() => registry?.[Symbol.dispose]());

test('pnpm new-server makes a server that passes every check', async () => {
  await sh('pnpm new-server my-notes');
  await sh(
    'pnpm lint && pnpm --filter ./servers/my-notes typecheck && vitest run servers/my-notes tooling/release',
  );
  await sh('git add --all');
  const review = await sh(`pnpm toolyard ${CHECK}`);
  expect(review).toContain('1 changed listing: 0 problems');
  if (sandbox) expect(review).toContain('| `count_words` | added ');
  await sh('git diff --exit-code');
  await commit();
});

test('an owner sets the names in one file', async () => {
  writeJson(join(REPOSITORY, 'toolyard.json'), {
    scope: '@acme',
    namespace: 'io.github.acme',
    repository: 'https://github.com/acme/tools',
    site: 'https://mcp.acme.example',
  });
  await sh('pnpm configure && pnpm lint');
  expect(readJson(REPOSITORY, 'servers/git/server.json')).toMatchObject({
    name: 'io.github.acme/git',
    repository: { url: 'https://github.com/acme/tools', subfolder: 'servers/git' },
    packages: [{ identifier: '@acme/server-git' }],
  });
  expect(await sh('git grep -il "on npm yet" -- "*.md" || true')).toBe('');
  await sh('git rm --quiet --force --ignore-unmatch .changeset/*.md');
  await commit();
});

test('a change to one server releases that server, and the CLI that lists it', async () => {
  const before = ['servers/git', 'servers/fetch', 'packages/cli', 'packages/kit'].map(versionOf);
  writeFiles(REPOSITORY, { '.changeset/a.md': "---\n'@acme/server-git': minor\n---\n\nMore.\n" });
  await sh('pnpm release:version && pnpm lint && pnpm toolyard check');
  const after = ['servers/git', 'servers/fetch', 'packages/cli', 'packages/kit'].map(versionOf);
  expect(after.map((version, index) => version !== before[index])).toEqual([
    true,
    false,
    true,
    false,
  ]);
  const reported = [
    readJson(REPOSITORY, 'servers/git/server.json'),
    readJson(REPOSITORY, 'servers/git/capabilities.json').server,
  ];
  expect(reported.map(({ version }) => version)).toEqual([after[0], after[0]]);
  expect(existsSync(join(REPOSITORY, 'servers/git/versions', before[0], 'capabilities.json'))).toBe(
    true,
  );
  await commit();
});

test('every package is published, and only the listings that the MCP Registry lacks are sent', async () => {
  await sh('pnpm release:publish', {
    env: { ...usingRegistry(), GIT_COMMITTER_NAME: 'R', GIT_COMMITTER_EMAIL: 'r@example.com' },
  });
  const { 'dist-tags': tags } = await (await fetch(`${registry.url}@acme%2fkit`)).json();
  expect(tags.latest).toBe(versionOf('packages/kit'));

  const official = createServer((request, response) =>
    response.writeHead(request.url.includes('%2Fgit/') ? 404 : 200).end('{}'),
  ).listen(0, '127.0.0.1');
  await once(official, 'listening');
  onTestFinished(() => void official.close());
  const bin = temporaryFolder();
  writeFileSync(
    join(bin, 'mcp-publisher'),
    '#!/bin/sh\n[ "$1" = login ] || cat "$2" >> "$0.sent"',
    { mode: 0o755 },
  );
  await sh(
    `node tooling/release/src/publish-listings.ts http://127.0.0.1:${official.address().port}`,
    { env: { ...usingRegistry(), PATH: bin } },
  );
  expect(readJson(bin, 'mcp-publisher.sent')).toMatchObject({
    name: 'io.github.acme/git',
    version: versionOf('servers/git'),
  });
});

test("the deployed site's own snippet runs each server through npx", async () => {
  const deployment = join(TOP, 'deployment');
  await sh(`pnpm standalone "${deployment}"`);
  const env = {
    PORT: '3999',
    HOSTNAME: '127.0.0.1',
    TOOLYARD_CATALOG: join(deployment, 'catalog.db'),
  };
  const site = spawn(process.execPath, ['apps/registry/server.js'], {
    cwd: deployment,
    env,
    stdio: 'ignore',
  });
  onTestFinished(() => void site.kill());
  const get = async (path) => (await fetch(`http://127.0.0.1:3999${path}`)).text();
  await expect.poll(() => get('/healthz'), { timeout: 30_000 }).toBe('ok');
  expect(await get(/\/_next\/static\/[^"]+\.css/.exec(await get('/'))[0])).toContain('{');

  const home = temporaryFolder({ 'a.txt': 'hello', 'a.py': 'def hello(): pass' });
  await sh('git init --quiet', { cwd: home });
  const calls = {
    filesystem: ['search_content', { path: '.', pattern: 'hello' }, /1:hello/],
    sqlite: ['read_query', { query: 'SELECT 6 * 7' }, /42/],
    git: ['git_status', {}, /a\.txt/],
    traffic: ['list_requests', {}, /Nothing has been recorded/],
    code: ['outline', { path: 'a.py' }, /1 def hello/],
    fetch: ['fetch', { url: 'http://127.0.0.1:3999/api' }, /For programs/],
    'my-notes': ['count_words', { text: 'one two' }, /2/],
  };
  for (const [name, [tool, input, expected]] of Object.entries(calls)) {
    const page = await get(`/servers/io.github.acme/${name}`);
    expect(page).not.toContain(TOP);
    const snippet = /<pre class="indented">(.*?)<\/pre>/s.exec(page)[1].replaceAll('&quot;', '"');
    const entry = JSON.parse(snippet).mcpServers[name];
    expect(entry).toEqual({
      command: 'npx',
      args: ['-y', `@acme/server-${name}@${versionOf(`servers/${name}`)}`],
    });
    const launch = {
      ...entry,
      cwd: home,
      env: { ...usingRegistry(), HOME: home, TOOLYARD_ALLOW_PRIVATE: 'true' },
    };
    const { call } = await connectForTest(launch, { roots: () => [home] });
    expect(await call(tool, input)).toSucceed(expected);
  }
});

test('a server from toolyard new installs the published kit, and passes its tests', async () => {
  const cwd = temporaryFolder();
  const env = { ...usingRegistry(), CI: 'true' };
  await sh('npx -y @acme/cli new weather --namespace io.github.someone', { cwd, env });
  const output = await sh(`npm install && npm test && npx -y @acme/cli ${CHECK}`, {
    cwd: join(cwd, 'weather'),
    env,
  });
  expect(output).toMatch(/Tests.*\d+ passed.*io\.github\.someone\/weather.*0 problems/s);
  if (sandbox) expect(output).toContain('No tool changed');
});
