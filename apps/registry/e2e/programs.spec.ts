import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { CLIENTS, connect } from '@toolyard/testing/client';
import { deployed, FILESYSTEM, PLAYWRIGHT, REPOSITORY } from './site.ts';

const get = async (request, path) => (await request.get(deployed(`/v0.1/servers${path}`))).json();
const namesOf = ({ servers }) => servers.map(({ server }) => server.name);

test("the API's pages joined are the whole, with and without a search", async ({ request }) => {
  for (const query of ['version=latest', 'search=sprocket', 'search=browser']) {
    const whole = await get(request, `?${query}&limit=1000`);
    const rows = [];
    for (let cursor = ''; cursor !== undefined; ) {
      const page = await get(
        request,
        `?${query}&limit=${query.endsWith('browser') ? 1 : 17}&cursor=${cursor}`,
      );
      rows.push(...page.servers.map(({ server }) => `${server.name} ${server.version}`));
      cursor = page.metadata.nextCursor;
    }
    expect(new Set(rows).size).toBe(rows.length);
    expect(rows.slice(0, 100)).toEqual(
      whole.servers.map(({ server }) => `${server.name} ${server.version}`),
    );
  }
  expect((await get(request, '')).metadata.count).toBe(30);
});

test('the API finds versions, ranks a search, and shows deletions only to those who ask', async ({
  request,
}) => {
  expect(namesOf(await get(request, '?search=edit%20fils&version=latest'))[0]).toBe(FILESYSTEM);
  expect(
    (await get(request, `/${encodeURIComponent(PLAYWRIGHT)}/versions`)).servers.length,
  ).toBeGreaterThan(1);
  expect(
    (await get(request, '/com.example%2Fhostile/versions/1.0.0%2Bbuild%2F1')).server.version,
  ).toBe('1.0.0+build/1');
  expect(
    (await get(request, '/com.example/old/versions/latest'))._meta[
      'io.modelcontextprotocol.registry/official'
    ],
  ).toMatchObject({ status: 'deprecated', isLatest: true });
  expect(namesOf(await get(request, '?version=1.0.0+build/1'))).toEqual(['com.example/hostile']);
  expect(namesOf(await get(request, ''))).not.toContain('com.example/gone');
  expect(namesOf(await get(request, '?search=/gone'))).not.toContain('com.example/gone');
  expect(namesOf(await get(request, '?search=/gone&include_deleted=true'))).toContain(
    'com.example/gone',
  );
  expect(namesOf(await get(request, '?updated_since=2025-01-01T00:00:00Z'))).toContain(
    'com.example/gone',
  );
  expect(namesOf(await get(request, '?updated_since=2999-01-01T00:00:00%2B02:00'))).toEqual([]);
  for (const [path, status] of [
    ['/a%2Fb/versions', 404],
    ['?limit=0', 400],
    ['?cursor=garbage', 400],
    ['/100%/versions', 400],
    ['?updated_since=yesterday', 400],
    ['?updated_since=2025-02-31T00:00:00Z', 400],
  ]) {
    const response = await request.get(deployed(`/v0.1/servers${path}`));
    expect([response.status(), Object.keys(await response.json())]).toEqual([status, ['error']]);
  }
});

test('the API gives every name that has the text, and marks servers that are only related', async ({
  request,
}) => {
  const search = async (text) => (await request.get(`/v0.1/servers?search=${text}`)).json();
  expect(namesOf(await search('base'))).toContain('com.supabase/mcp');
  const loose = await search('heroku&version=latest');
  expect(loose.metadata['io.github.toolyard/catalog']).toEqual({
    related: namesOf(loose),
    caveats: [expect.stringContaining('No server mentions “heroku”')],
  });
  expect((await search('notoin')).metadata['io.github.toolyard/catalog'].correction).toBe('notion');
});

test('the API has the CORS that VS Code needs, and ETags', async ({ request }) => {
  expect((await request.fetch('/v0.1/servers', { method: 'OPTIONS' })).headers()).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-methods': 'GET, OPTIONS',
    'access-control-allow-headers': expect.stringContaining('Authorization, Content-Type'),
  });
  const { etag } = (await request.get('/v0.1/servers?limit=1')).headers();
  expect(
    (await request.get('/v0.1/servers?limit=1', { headers: { 'If-None-Match': etag } })).status(),
  ).toBe(304);
  expect(
    (
      await request.get(deployed('/v0.1/servers?limit=1'), { headers: { 'If-None-Match': etag } })
    ).status(),
  ).toBe(200);
});

test('the CLI mirrors this API, and installs from it', async () => {
  const home = test.info().outputPath('home');
  mkdirSync(home, { recursive: true });
  const toolyard = async (line) => {
    const args = [join(REPOSITORY, 'packages/cli/dist/bin.cjs'), ...line.split(' '), '--json'];
    return JSON.parse(
      (await promisify(execFile)(process.execPath, args, { cwd: home, env: { HOME: home } }))
        .stdout,
    );
  };
  const index = `index --out mirror.db --import ${deployed('')}`;
  const [first, second] = [await toolyard(index), await toolyard(index)];
  expect(first.imports[0]).toMatchObject({ skipped: [], isUpdate: false, read: first.versions });
  expect(second).toMatchObject({ versions: first.versions, servers: first.servers });
  expect(second.imports[0].read).toBeLessThan(first.versions - 100);
  expect((await toolyard('search sprockets --catalog mirror.db')).total).toBe(130);
  expect(await toolyard('info sprocket-7 --catalog mirror.db')).toMatchObject({
    name: 'com.example/sprocket-7',
    isMakers: false,
  });
  for (const source of [`--registry ${deployed('/v0.1')}`, '--catalog mirror.db']) {
    expect(
      (await toolyard(`add sprocket-7 --client cursor --dry-run ${source}`)).results[0].runs,
    ).toBe('https://sprockets.example/sse');
  }
});

for (const kind of CLIENTS) {
  test(`a model searches, inspects and gets a snippet through /mcp with ${kind}`, async ({
    baseURL,
  }) => {
    const { call, close } = await connect({ url: `${baseURL}/mcp` }, { client: kind });
    const [name] = (await call('search_servers', { query: 'query sqlite' })).text.split(':');
    expect((await call('get_server', { name })).text).toMatch(
      /db-path.*Tool read_query\(query: string/s,
    );
    const { text } = await call('get_snippet', {
      name,
      client: 'codex',
      values: ['db-path=/a.db'],
    });
    expect(text).toMatch(/\[mcp_servers\.sqlite\].*"\/a\.db"/s);
    expect(text).not.toContain(REPOSITORY);
    const snippetWith = (value: string) =>
      call('get_snippet', { name: 'com.supabase/mcp', client: 'cursor', values: [value] });
    expect((await snippetWith('read-only')).text).toContain('"--read-only"');
    const remote = { name: 'com.supabase/mcp', client: 'cursor', method: 'remote' };
    expect((await call('get_snippet', { ...remote, values: ['read-only'] })).text).toContain(
      'The method remote of com.supabase/mcp takes no read-only',
    );
    expect(await snippetWith('project-ref')).toMatchObject({ isError: true });
    expect(await call('get_server', { name: 'sqlite' })).toMatchObject({
      isError: true,
      text: expect.stringContaining(name),
    });
    await close();
  });
}

test('/mcp says where its answer may not be what was asked for', async ({ baseURL }) => {
  const { call, close } = await connect({ url: `${baseURL}/mcp` });
  expect((await call('search_servers', { query: 'heroku' })).text).toMatch(
    /^\[No server mentions “heroku”/,
  );
  expect((await call('search_servers', { query: 'stripe', only: ['read-only'] })).text).toMatch(
    /leave out the best match, com\.stripe\/mcp.*with these filters/s,
  );
  expect((await call('search_servers', { query: 'stripe', offset: 50 })).text).toContain(
    'Nothing at that offset',
  );
  expect((await call('get_server', { name: 'io.github.czlonkowski/n8n-mcp' })).text).toContain(
    'without its optional settings (N8N_API_KEY, N8N_API_URL)',
  );
  expect((await call('get_server', { name: 'io.github.toolyard/git' })).text).toMatch(
    /up to \d+ tokens.*started with “--allow-remote”/s,
  );
  await close();
});
