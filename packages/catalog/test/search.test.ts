import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogOf } from '../src/index.ts';
import associations from '../src/search/needs/associations.json' with { type: 'json' };
import { needsNear } from '../src/search/needs/nearness.ts';
import { entries, queryTerms } from '../src/search/needs/table.ts';
import { listingOf, serverOf } from './listing.ts';

const tools = [
  {
    name: 'listInvoices',
    description: 'Unpaid bills of a customer',
    inputSchema: {},
    annotations: { readOnlyHint: true },
  },
  { name: 'refund_payment', inputSchema: {} },
];
const repository = { url: 'https://github.com/acme/billing', source: 'github' };
const imported = { source: 'dump', isProven: true };
const catalog = catalogOf([
  listingOf(serverOf('io.github.acme/billing', 'Acme billing', { repository }), {
    ...imported,
    capabilities: { tools },
  }),
  listingOf(serverOf('io.github.fork/billing', 'Acme billing', { repository }), imported),
  listingOf(serverOf('io.github.a/billing-test', 'Acme billing'), imported),
  listingOf(serverOf('io.github.b/billing', 'Acme billing', { remotes: [] }), imported),
  listingOf(serverOf('io.github.c/billing', 'Acme billing'), imported),
  listingOf(serverOf('io.github.d/billing', 'Acme billing'), { ...imported, status: 'deleted' }),
  listingOf(serverOf('x.y/pg', 'Run queries on PostgreSQL databases')),
  listingOf(serverOf('x.y/cluster', 'Manage Kubernetes in C# or Node.js')),
  listingOf(serverOf('x.y/filesystem', 'Read and edit files, café included')),
  listingOf(serverOf('x.y/claude-code', 'Sessions of Claude Code')),
  listingOf(serverOf('x.y/zh', '提供房产小区评级和评估功能')),
  listingOf(serverOf('x.y/ja', '東京の天気予報を取得するサーバー')),
]);
const namesFor = (text, more) => catalog.search({ text, ...more }).hits.map(({ name }) => name);

test.each([
  ['postgers', 'x.y/pg'],
  ['kubernetis', 'x.y/cluster'],
  ['postg', 'x.y/pg'],
  ['query database', 'x.y/pg'],
  ['db', 'x.y/pg'],
  ['K8S', 'x.y/cluster'],
  ['c#', 'x.y/cluster'],
  ['nodejs', 'x.y/cluster'],

  ['file system', 'x.y/filesystem'],
  ['editFile', 'x.y/filesystem'],
  ['cafe', 'x.y/filesystem'],
  ['ｆｉｌｅｓ', 'x.y/filesystem'],
  ['小区评估', 'x.y/zh'],
  ['数据库', 'x.y/pg'],
  ['明日の天気を知りたい', 'x.y/ja'],
  ['weather', 'x.y/ja'],
  ['I would like a server that lets me look at my Postgres tables, please!', 'x.y/pg'],
  ['claude code', 'x.y/claude-code'],
  ['let my Claude Code edit files', 'x.y/filesystem'],
  ['"files" AND (NOT) *:^', 'x.y/filesystem'],
  ['io.github.fork/billing', 'io.github.fork/billing'],
])('%s finds %s first', (text, name) => {
  expect(namesFor(text)[0]).toBe(name);
});

const everyday = catalogOf([
  listingOf(serverOf('x.y/tables', 'Query SQLite databases'), {
    capabilities: {
      tools: [{ name: 'query', description: 'Find rows by a cheap scan', inputSchema: {} }],
    },
  }),
  listingOf(serverOf('x.y/pages', 'Turn a URL into text')),
  listingOf(serverOf('x.y/fares', 'Airfare comparison')),
  listingOf(serverOf('x.y/painter', 'Image generation')),
  listingOf(serverOf('x.y/library', 'PubMed')),
  listingOf(serverOf('x.y/speaker', 'Local TTS')),
  listingOf(serverOf('x.y/hosting', 'Deploy to the cloud')),
  listingOf(serverOf('x.y/slack-mcp', 'A small client')),
  listingOf(serverOf('x.y/slack-admin', 'Slack channels and Slack users'), { isMakers: true }),
  listingOf(serverOf('x.y/chat', 'Mattermost')),
]);
const everydayFor = (text) => everyday.search({ text }).hits.map(({ name }) => name.slice(4));

test.each([
  ['find a cheap flight', ['fares']],
  ['make a picture from text', ['painter']],
  ['read aloud', ['speaker']],
  ['find a cheap hotel', []],
  ['slack', ['slack-mcp', 'slack-admin']],
  ['!!!', []],
])('%s finds only %j', (text, names) => {
  expect(everydayFor(text)).toEqual(names);
});

test('a slip is corrected in the open, and a real word is not', () => {
  const corrections = ['Qeury my databses', 'aloud', 'clown', 'datab'].map(
    (text) => everyday.search({ text }).correction,
  );
  expect(corrections).toEqual(['query my databases', undefined, undefined, undefined]);
  expect(everydayFor('clod')).toEqual([]);
});

test.each([
  [{ text: 'zulip' }, /^No server mentions “zulip”/],
  [{ text: 'deploy my app to AWS' }, /“aws”/],
  [{ text: 'slack', sort: 'downloads' }, /not in order of popularity/],
  [{ text: 'slack databases' }, /^No server has “slack” and “databases” together/],
  [{ text: 'air' }, /^No server mentions “air”/],
  [{ text: 'slack', filters: { only: ['checked'] } }, /best match, x.y\/slack-mcp, whose tools/],
  [{ text: 'slack', filters: { only: ['makers'] }, sort: 'name' }, /best match, x.y\/slack-mcp/],
  [{ text: 'sqlite', filters: { only: ['checked'] } }, /^$/],
  [{ text: 'x.y/chat' }, /^$/],
  [{ text: 'slack users' }, /^$/],
  [{ text: 'slack' }, /^$/],
  [{ text: 'Qeury my databses' }, /^$/],
])('the results of %j say how they miss it', (query, caveat) => {
  expect(everyday.search(query).caveats.join()).toMatch(caveat);
});

test('a loose match says that it is one', () => {
  const tools = ['get_text', 'list_messages'].map((name) => ({ name, inputSchema: {} }));
  const some = catalogOf([
    listingOf(serverOf('x.y/redis')),
    listingOf(serverOf('x.y/reddit'), { capabilities: { tools } }),
  ]);
  expect(some.search({ text: 'sms' }).caveats.join()).toMatch(/^No server mentions “sms”/);
  const { correction, caveats } = some.search({ text: 'reddis' });
  const other = correction === 'redis' ? 'reddit' : 'redis';
  expect(caveats).toEqual([`“reddis” was also read as “${other}”.`]);
});

test.each(['https://github.com/acme/billing', 'https://www.npmjs.com/package/@acme/billing'])(
  'the address %s finds its server, with no doubt',
  (text) => {
    const { hits, caveats } = catalog.search({ text });
    expect([hits[0].name, caveats]).toEqual(['io.github.acme/billing', []]);
  },
);

test('similar servers meet the same need', () => {
  expect(everyday.similar('x.y/chat').map(({ title }) => title)).toEqual([
    'slack-admin',
    'slack-mcp',
  ]);
  expect(everyday.similar('x.y/unlisted')).toEqual([]);
});

test.each([
  ['a telling phrase', 'nobody here can draw', 'painter'],
  ['words that agree', 'Dubai or Sydney for Christmas', 'fares'],
  ['words that the table lacks', 'lupus and autoimmune ailments', 'library'],
])('a need is read from %s', (_, text, name) => {
  expect(everydayFor(text)[0]).toBe(name);
});

test('a word at the end of a phrase counts, and one within it does not', () => {
  const needsIn = (text) =>
    queryTerms()
      .matchesIn(text)
      .filter(({ places }) => places.length > 1)
      .map(({ need }) => need);
  expect(['my car', 'our car', 'a car', 'snap a photo'].map((text) => needsIn(text)[0])).toEqual([
    'tesla',
    'tesla',
    undefined,
    'camera',
  ]);
});

test('each need of the table has a name of its own, a vector, and lines that can be read', () => {
  const form = /^[a-z\d ,/+~]+\n> [a-z\d ,/+~]+(\n~ [a-z\d -]+)?(\n- [a-z\d -]+)?$/;
  const texts = entries().map(({ lines }) => lines.join('\n'));
  expect(texts.filter((text) => !form.test(text) || /, ,|[/+,] ?$/m.test(text))).toEqual([]);
  expect(entries().map(({ need }) => need)).toEqual(associations.needs);
});

test('every telling word and phrase of the table is found in a text that has it', () => {
  const lost = entries().flatMap(({ need, lines }) =>
    (lines.find((line) => line[0] === '~')?.split(' ') ?? []).slice(1).filter(
      (phrase) =>
        !queryTerms()
          .matchesIn(phrase)
          .some((match) => match.need === need),
    ),
  );
  expect(lost).toEqual([]);
});

test('words that the table lacks lead to the nearest need', () => {
  const [[nearest]] = needsNear('gusty overcast sleet').sort((a, b) => b[1] - a[1]);
  expect(nearest).toMatch(/weather/);
  expect(needsNear('zzyzx qwrt')).toEqual([]);
});

test('either value of a filter will do, and each is counted as if it were ticked', () => {
  const [npm, pypi] = ['npm', 'pypi'].map((registryType) => {
    const packages = [{ registryType, identifier: 'p', transport: { type: 'stdio' } }];
    return listingOf(serverOf(`x.y/${registryType}`, 'P', { packages, remotes: [] }));
  });
  const some = catalogOf([npm, pypi, listingOf(serverOf('x.y/remote'))]);
  expect(some.search({ filters: { package: ['npm', 'pypi'] } })).toMatchObject({
    total: 2,
    counts: { 'package:npm': 1, 'package:remote': 1, 'transport:http': 0 },
  });
});

test('a server that is named for the commoner word of two is still found', () => {
  expect(namesFor('billing refund')).toContain('io.github.c/billing');
});

test('the tool that matched is named, by its name or its description', () => {
  const matched = (text) => catalog.search({ text }).hits[0].matchedTool;
  expect(['invoice', 'refunds', 'unpaid', 'acme'].map(matched)).toEqual([
    'listInvoices',
    'refund_payment',
    'listInvoices',
    undefined,
  ]);
});

test("the maker's checked server ranks above copies, tests and empty listings", () => {
  const { hits } = catalog.search({ text: 'billing' });
  expect(hits.map(({ name }) => name.slice(10))).toEqual([
    'acme/billing',
    'c/billing',
    'fork/billing',
    'b/billing',
    'a/billing-test',
  ]);
  expect(hits[2].publisher.words).toBe(
    "Published by the GitHub account fork; its code is someone else's",
  );
});

test('filters narrow the results, and count what is left', () => {
  expect(namesFor('', { filters: { only: ['checked'], transport: ['http'] } })).toEqual([
    'io.github.acme/billing',
  ]);
  expect(namesFor('', { filters: { only: ['read-only'] } })).toEqual([]);
  expect(namesFor('', { filters: { category: ['databases'] } })).toEqual(['x.y/pg']);
  expect(catalog.search({ text: 'billing' }).counts).toMatchObject({
    'package:remote': 4,
    'category:finance': 5,
  });
});

test('any text can be searched for, and its pages joined are the whole', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc
      .array(
        fc.constantFrom('billing', ' ', '"', '*', '-', 'NEAR(', '天', 'ー', 'a', '\0', '\u0301'),
      )
      .map((parts) => parts.join('')),
  );
  await fc.assert(
    fc.property(text, fc.constantFrom('best', 'name', 'tokens'), (query, sort) => {
      const pages = [0, 4, 8].flatMap((offset) => namesFor(query, { sort, offset, limit: 4 }));
      expect(pages).toEqual(namesFor(query, { sort }));
    }),
    { seed: 8, numRuns: 500 },
  );
});
