import { chmodSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from './home.ts';
import { standIn } from './stand-in.ts';

const CURSOR = '.cursor/mcp.json';
const config = (servers) => {
  const entries = Object.entries(servers).map(([name, line]) => {
    const [command, ...args] = line.split(' ');
    return `"${name}": ${JSON.stringify({ command, args, env: { KEY: 'k' }, mine: 1 })}, // ${name}`;
  });
  return `{ "mcpServers": {\r\n${entries.join('\r\n')}\r\n} }`;
};
const byName = ({ json }) =>
  Object.fromEntries(json.results.map((result) => [result.name, result]));

/** As npm's REGISTRY-API.md has it. */
const npmRegistry = (packages) =>
  standIn((path) => {
    const [version, more] = packages[path.slice(1)] ?? [];
    return (
      version && {
        'dist-tags': { latest: version },
        versions: {
          [version]: { version, dist: {}, ...more },
          '3.0.0-rc.1': { version: '3.0.0-rc.1', dist: {} },
        },
      }
    );
  });

test('npm: it raises what is pinned, and says what it knows and what it does not', async () => {
  const registry = await npmRegistry({
    '@playwright/mcp': ['0.0.88'],
    acme: ['2.0.0', { deprecated: 'Use another' }],
    sly: ['9.0.0 && echo'],
  });
  const at = (playwright, acme, floating) =>
    config({
      playwright: `cmd /c npx -y @playwright/mcp@${playwright} --headless`,
      acme: `npx acme@${acme} /a`,
      floating: `npx -y acme${floating}`,
      ahead: 'npx acme@3.0.0-rc.1',
      own: 'npx --registry=http://127.0.0.1:1 acme@1.0.0',
      scoped: 'npx --@a:registry=http://127.0.0.1:1 acme@1.0.0',
      beyond: 'npx acme@99.0.0',
      gone: 'npx gone@1.0.0',
      sly: 'npx sly@1.0.0',
    });
  const { run, read } = newHome({ [CURSOR]: at('0.0.70', '1.0.0', '') });
  const env = { npm_config_registry: registry };

  const first = await run('update --yes --json', env);
  const results = byName(first);
  expect(read(CURSOR)).toBe(at('0.0.88', '2.0.0', ''));
  expect(results.playwright.notes.join('\n')).toMatch(
    /Tools: \d+; \d+ changes.*Cost: [\d,]+ tokens, from.*findings/s,
  );
  expect(results.acme.notes.join('\n')).toMatch(/findings: not known.*deprecated: Use another/s);
  expect(results.floating.notes[0]).toContain('The newest is 2.0.0');
  expect(results).toMatchObject({
    ahead: { status: 'unchanged' },
    own: { status: 'skipped' },
    scoped: { status: 'skipped' },
    beyond: { error: expect.stringContaining('no version 99.0.0') },
    gone: { error: expect.stringContaining('is not known') },
    sly: { status: 'failed' },
  });
  expect(first.code).toBe(1);

  await run('update floating --pin --yes', env);
  expect(read(CURSOR)).toBe(at('0.0.88', '2.0.0', '@2.0.0'));
});

test("npm's token is not sent", async () => {
  const tokens = [];
  const registry = await standIn(
    (_path, _url, { headers }) => void tokens.push(headers.authorization),
  );
  const { run } = newHome({
    [CURSOR]: config({ acme: 'npx acme@1.0.0' }),
    '.npmrc': `registry=${registry}/\n${registry.replace('http:', '')}/:_authToken=hunter2`,
  });
  await run('update --yes');
  expect(new Set(tokens)).toEqual(new Set([undefined]));
});

test('Docker: it takes a token, follows the pages, and keeps the form of the tag', async () => {
  const registry = await standIn((path, url, { headers }) => {
    if (path === '/token')
      return url.searchParams.get('scope') === 'repository:a/b:pull' ? { token: 't' } : [401, {}];
    const scope = `repository:${path.slice(4, -10)}:pull`;
    const challenge = `Bearer realm="${url.origin}/token",service="s",scope="${scope}"`;
    if (headers.authorization !== 'Bearer t') return [401, {}, { 'www-authenticate': challenge }];
    if (url.searchParams.has('last')) return { name: 'a/b', tags: ['v1.10-slim', 'v2.0'] };
    return [
      200,
      { name: 'a/b', tags: ['latest', 'v1.3-slim'] },
      { link: `<${path}?last=x>; rel="next"` },
    ];
  });
  const { host } = new URL(registry);
  const at = (tag) =>
    config({
      open: `docker run -i -e KEY ${host}/a/b:${tag} serve`,
      digest: `docker run ${host}/a/b:v1.2@sha256:${'a'.repeat(64)}`,
      private: `docker run ${host}/a/c:1.0`,
    });
  const { run, read } = newHome({ [CURSOR]: at('v1.2-slim') });
  expect(byName(await run('update --yes --json')).private.error).toContain('asks for a sign-in');
  expect(read(CURSOR)).toBe(at('v1.10-slim'));
});

test.skipIf(process.platform === 'win32')(
  'PyPI and NuGet: it asks where uv and dotnet would',
  async () => {
    const index = await standIn((path) =>
      /^\/pypi\/acme-mcp\/(1.10\/)?json$/.test(path) ? { info: { version: '1.10' } } : undefined,
    );
    const packages = ['1.0.0', '1.10.0', '2.0.0-beta'].map((version) => ({ id: 'Acme', version }));
    const programs = {
      uv: `--index-url ${index}/simple`,
      dotnet: JSON.stringify({
        version: 2,
        problems: [],
        searchResult: [{ sourceName: 'a', packages }],
      }),
    };
    const at = (python, dotnet) =>
      config({
        python: `uvx --from Acme_MCP[x]==${python} acme`,
        dotnet: `dnx Acme@${dotnet} --yes -- --x`,
      });
    const { run, read, home } = newHome({ [CURSOR]: at('1.9', '1.9.0'), 'bin/': '' });
    for (const [name, output] of Object.entries(programs)) {
      writeFileSync(join(home, 'bin', name), `#!/bin/sh\necho '${output}'\n`);
      chmodSync(join(home, 'bin', name), 0o755);
    }
    const env = { PATH: join(home, 'bin') + delimiter + process.env.PATH };
    expect((await run('update', env)).code).toBe(2);
    expect(read(CURSOR)).toBe(at('1.9', '1.9.0'));
    expect((await run('update --yes', env)).code).toBe(0);
    expect(read(CURSOR)).toBe(at('1.10', '1.10.0'));
  },
);
