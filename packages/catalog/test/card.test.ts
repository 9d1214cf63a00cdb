import { join } from 'node:path';
import { temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { cardOf, catalogOf, detailsOf, factsOf, writeCatalog } from '../src/index.ts';
import { figuresOnly } from '../src/sources/index.ts';
import { entryOf, listingOf, serverOf } from './listing.ts';
import { open } from './places.ts';

const day = (number) => `2026-02-0${number}T00:00:00.000Z`;
const imported = { source: 'dump', isProven: true };
const packaged = (name, { version = '1.0.0', identifier = 'p', variables, ...more } = {}) =>
  serverOf(name, 'Counts widgets', {
    version,
    remotes: undefined,
    packages: [
      {
        registryType: 'npm',
        identifier,
        version,
        transport: { type: 'stdio' },
        environmentVariables: variables,
      },
    ],
    ...more,
  });
const offering = (description, more) => ({
  server: { name: 's', version: '1' },
  protocolVersion: '2025-11-25',
  tools: [{ name: 'count', description, inputSchema: {} }],
  resourceTemplates: [],
  prompts: [],
  ...more,
});
const record = (name, at, outcome) => ({
  name,
  version: '1.0.0',
  capturedAt: day(at),
  fingerprint: 'f',
  seconds: 1,
  ...outcome,
});
const failed = (reason) => ({ failure: { reason, detail: 'It said no' } });
const factsAt = (at, more) => ({
  registryType: 'npm',
  identifier: 'p',
  version: '1.0.0',
  gatheredAt: day(at),
  ...more,
});

test('captures and facts outlast a rebuild, and shards merge in any order', async () => {
  const shards = [
    {
      captures: [record('a.b/c', 1, failed('crashed'))],
      facts: [factsAt(1, { weeklyDownloads: 1, readme: '# P' })],
    },
    {
      captures: [record('a.b/c', 2, { hash: 'h', capabilities: offering('Tallies sprockets') })],
      facts: [
        factsAt(2, { weeklyDownloads: 2000, deprecated: 'Use q', releases: { '1.0.0': day(1) } }),
      ],
    },
    { captures: [record('a.b/c', 3, failed('not-tried'))] },
  ];
  for (const order of [shards, shards.toReversed()]) {
    const folder = temporaryFolder({ 'dump.json': JSON.stringify([entryOf(packaged('a.b/c'))]) });
    const [out, imports] = [join(folder, 'c.db'), [join(folder, 'dump.json')]];
    await writeCatalog({ out, own: [], imports });
    for (const shard of order) await writeCatalog({ out, own: [], keepImports: true, ...shard });
    await writeCatalog({ out, own: [], imports });
    const catalog = open(out);
    expect(catalog.listing('a.b/c')).toMatchObject({ capture: { hash: 'h' }, readme: '# P' });
    expect(catalog.search({ text: 'sprockets', filters: { only: ['starts'] } }).hits).toMatchObject(
      [{ weeklyDownloads: 2000, status: 'deprecated', releasedAt: day(1) }],
    );
  }
});

test("a newer import keeps the last checked version's title and tools, named as such", () => {
  const capabilities = offering('Counts', { checks: { 'ends with its input': false } });
  const own = listingOf(packaged('a.b/c', { title: 'Counter' }), { capabilities, isMakers: true });
  const after = (server, more) =>
    catalogOf([own, listingOf(server, { source: 'dump', ...more })], {
      facts: [factsAt(1, { weeklyDownloads: 5, installScripts: [] })],
    }).listing('a.b/c');

  const newer = after(packaged('a.b/c', { version: '2.0.0' }));
  expect(cardOf(newer)).toMatchObject({
    title: 'Counter',
    isMakers: true,
    tools: 1,
    starts: false,
    weeklyDownloads: 5,
  });
  expect(factsOf(cardOf(newer))).toEqual(
    expect.arrayContaining(['checked at 1.0.0', '1 failed check']),
  );
  // What was true of the old package is not said of the new.
  expect(detailsOf(newer).join()).not.toContain('Install scripts');
  expect(cardOf(after(packaged('a.b/c', { version: '2.0.0', identifier: 'other' })))).toMatchObject(
    {
      title: 'c',
      isMakers: false,
      isChecked: false,
    },
  );
});

test.each([
  ['com.figma.mcp/mcp', true, 'Published by its maker, mcp.figma.com'],
  ['com.figma.mcp/mcp', false, 'Listed under mcp.figma.com, which is not verified'],
  ['xyz.figma/mcp', true, 'Published by figma.xyz'],
  ['io.github.stranger/chrome-devtools-mcp', true, 'Published by the GitHub account stranger'],
])('the publisher of %s, proven %s, is given as "%s"', (name, isProven, words) => {
  const [card] = catalogOf([listingOf(serverOf(name), { ...imported, isProven })]).search({}).hits;
  expect([card.publisher.words, card.isMakers]).toEqual([words, words.includes('its maker')]);
});

test('"no key" is said only of a server that ran without one and speaks of none', () => {
  const token = (isRequired) => ({ variables: [{ name: 'API_TOKEN', isRequired }] });
  const ran = { capabilities: offering('Counts') };
  const cases = {
    open: [{}, ran],
    untried: [{}],
    optional: [token(false), ran],
    undeclared: [{}, { capabilities: offering('Counts. Set your API key first.') }],
    required: [token(true), ran],
    'sign-in': [{}, failed('needs-sign-in')],
  };
  const entries = Object.entries(cases);
  const catalog = catalogOf(
    entries.map(([name, [more]]) => listingOf(packaged(`a.b/${name}`, more), imported)),
    {
      captures: entries.flatMap(([name, [, outcome]]) =>
        outcome ? record(`a.b/${name}`, 1, outcome) : [],
      ),
    },
  );
  const namesWith = (key) =>
    catalog.search({ filters: { key }, sort: 'name' }).hits.map(({ title }) => title);
  expect([namesWith(['none']), namesWith(['needed'])]).toEqual([['open'], ['required', 'sign-in']]);
});

test('a server needs a key where every way to install it asks for one, whatever its facts say', () => {
  const remote = { type: 'streamable-http', url: 'https://a.example/mcp' };
  const keyed = {
    ...remote,
    headers: [{ name: 'Authorization', isRequired: true, isSecret: true }],
  };
  const accessWith = (remotes) =>
    catalogOf([listingOf(serverOf('a.b/c', 'C', { remotes }), { access: 'sign-in' })]).search({})
      .hits[0].access;
  expect([accessWith([keyed]), accessWith([keyed, remote])]).toEqual(['key', 'sign-in']);
});

test('use and upkeep raise a server, and being in the repository does not', () => {
  const listed = (maker, more = imported) =>
    listingOf(packaged(`io.github.${maker}/w`, { identifier: maker }), more);
  const catalog = catalogOf(
    [listed('idle'), listed('plain'), listed('toolyard', {}), listed('used')],
    {
      facts: [
        factsAt(1, { identifier: 'used', weeklyDownloads: 50_000 }),
        factsAt(1, { identifier: 'idle', releases: { '1.0.0': '2023-01-01T00:00:00.000Z' } }),
      ],
    },
  );
  const makers = catalog.search({ text: 'widgets' }).hits.map(({ name }) => name.slice(10, -2));
  expect(makers).toEqual(['used', 'plain', 'toolyard', 'idle']);
});

test("the figures for the repository hold none of a publisher's prose", () => {
  const facts = factsAt(1, {
    readme: 'Prose',
    deprecated: 'Prose',
    advisories: [{ id: 'GHSA-1', title: 'Prose' }],
  });
  expect(JSON.stringify(figuresOnly(facts))).not.toContain('Prose');
});

test("an earlier version's card has the server's last release", () => {
  const publishedAt = '2026-06-01T00:00:00.000Z';
  const catalog = catalogOf([
    listingOf(packaged('a.b/c')),
    listingOf(packaged('a.b/c', { version: '2.0.0' }), { publishedAt }),
  ]);
  expect(cardOf(catalog.listing('a.b/c', '1.0.0')).lastRelease).toBe(publishedAt);
});

test("a template's variable does not show that a key is needed", () => {
  const accessWith = (name) => {
    const variables = [{ name, isRequired: true, isSecret: true }];
    return cardOf(listingOf(packaged('a.b/c', { variables }))).access;
  };
  expect(['YOUR_API_KEY', 'TIDES_API_KEY'].map(accessWith)).toEqual([undefined, 'key']);
});

test('failing only the check with a large message is no warning on a card', () => {
  const large = 'handles or refuses an 11 MB message, and goes on';
  const failing = (checks) =>
    listingOf(serverOf('a.b/c'), { capabilities: offering('Counts', { checks }) });
  expect(cardOf(failing({ [large]: false })).failedChecks).toEqual([]);
  expect(detailsOf(failing({ [large]: false }))).toContain(`Failed check: ${large}`);
  expect(cardOf(failing({ [large]: false, ends: false })).failedChecks).toEqual([large, 'ends']);
});

test.each([
  ['com.example', false, 'example.com'],
  ['example.com', false, 'example.com'],
  ['example.xyz', false, 'example.xyz'],
  ['fb.com', false, 'fb.com'],
  ['hf.co', false, 'hf.co'],
  ['co.hf', false, 'hf.co'],
  ['go.dev', false, 'go.dev'],
  ['bl.uk', false, 'bl.uk'],
  ['uk.co.bbc', false, 'bbc.co.uk'],
  // Its remote is at a.example.
  ['example.a', false, 'a.example'],
  ['de.app', false, 'app.de'],
  ['tech.ai', true, 'ai.tech'],
])('the namespace %s (proven: %s) is the domain %s', (namespace, isProven, domain) => {
  expect(cardOf(listingOf(serverOf(`${namespace}/a`), { isProven })).publisher.name).toBe(domain);
});

test("a listing that lags behind its package names the package's latest version", () => {
  const detailsAt = (latestVersion) =>
    detailsOf(listingOf(packaged('a.b/c'), { facts: factsAt(1, { latestVersion }) })).join('\n');
  expect(detailsAt('2.0.0')).toContain("installs p 1.0.0. The package's latest version is 2.0.0");
  expect(detailsAt('1.0.0')).not.toContain('latest');
});

test('a capture names the optional settings that it went without, and no others', () => {
  const variables = [
    { name: 'A_URL', isRequired: true },
    { name: 'A_ALL_TOOLS' },
    { name: 'A_KEY' },
  ];
  const _meta = {
    'io.modelcontextprotocol.registry/publisher-provided': { captureArgs: ['--all-tools'] },
  };
  const listing = listingOf(packaged('a.b/c', { variables, _meta }), { capabilities: offering() });
  expect(detailsOf(listing).join()).toContain('without its optional settings (A_KEY)');
});
