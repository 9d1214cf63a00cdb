import zlib from 'node:zlib';
import { expect, test } from 'vitest';
import { pagesOfSeveral } from '../src/several.ts';
import { prose, send, start, typed } from './start.ts';

const latin1 = (text) => Buffer.from(text, 'latin1');

test('believes a declared encoding, and says when the bytes disagree', async () => {
  const { read, fetch } = await start(
    {
      '/xml': typed(
        'application/xml',
        latin1('<?xml version="1.0" encoding="ISO-8859-1"?><a>café</a>'),
      ),
      '/late': typed('text/html', latin1(`<!--${'-'.repeat(2000)}--><meta charset=latin1>café`)),
      '/none': typed('text/html', latin1('<p>café au lait')),
      '/wrong': typed('text/plain; charset=iso-8859-1', 'café'),
      '/cut': typed('text/plain', `a${'é'.repeat(2000)}`),
    },
    ['--max-bytes', '3000'],
  );
  expect(await read('/xml')).toMatch(/^<\?xml.*café/);
  expect(await read('/late')).toBe('café');
  expect(await read('/none')).toMatch(/^\[Some bytes are not valid utf-8.*give encoding/);
  expect(await read('/none', { encoding: 'Latin1' })).toBe('café au lait');
  expect(await read('/wrong')).toContain('looks like UTF-8');
  expect(await read('/wrong', { encoding: 'utf-8' })).toBe('café');
  expect(await read('/cut')).not.toMatch(/not valid|\ufffd/);
  expect(await fetch('/none', { encoding: 'klingon' })).toFailWith('shift_jis');
});

test.runIf(zlib.zstdCompressSync)('reads zstd that it did not ask for', async () => {
  const body = zlib.zstdCompressSync(prose('owls'));
  const { read } = await start({ '/': send(body, { 'content-encoding': 'zstd' }) });
  expect(await read('/')).toBe(prose('owls'));
});

const BODY = `<h2>Part</h2>${prose('owls')}<p>The end`;
const FEEDS = {
  rss: `<?xml version="1.0"?><!-- A --><rss><channel><title>News</title><item><title>Owls & <![CDATA[R&amp;D]]></title><link>/owls</link><pubDate>Monday</pubDate><dc:creator>Ann</dc:creator><content:encoded><![CDATA[${BODY}]]></content:encoded></item><item><description>Short</description></item></channel></rss>`,
  rdf: `<rdf:RDF><channel><title>News</title></channel><item><title>Owls &amp; R&amp;D</title><link>/owls</link><dc:date>Monday</dc:date><dc:creator>Ann</dc:creator><description>${BODY.replaceAll('<', '&lt;')}</description></item><item><description>Short</description></item></rdf:RDF>`,
  atom: `<feed><title>News</title><entry><title type="html">&lt;b>Owls&lt;/b> &amp;amp; R&amp;D</title><link rel="edit" href="/no"/><link href="/owls"/><updated>Tuesday</updated><published>Monday</published><author><name>Ann</name></author><content type="xhtml"><div>${BODY}</p></div></content></entry><entry><summary>Short</summary></entry></feed>`,
  json: JSON.stringify({
    version: 'https://jsonfeed.org/version/1.1',
    title: 'News',
    items: [
      {
        title: 'Owls & R&D',
        url: '/owls',
        date_published: 'Monday',
        authors: [{ name: 'Ann' }],
        content_html: BODY,
      },
      { content_text: 'Short' },
    ],
  }),
};

test('lists the entries of a feed, and gives one in full', async () => {
  const { read, url } = await start(
    Object.fromEntries(
      Object.entries(FEEDS).map(([name, body]) => [`/${name}`, typed('text/plain', body)]),
    ),
  );
  for (const [name, source] of Object.entries(FEEDS)) {
    const [remark, ...blocks] = (await read(`/${name}`)).split('\n\n');
    expect(remark).toContain('Entries: 2');
    expect(blocks).toEqual([
      '# News',
      '## 1. Owls & R&D',
      `${url}/owls · Monday · Ann`,
      expect.stringMatching(/^Part This sentence.{200,230} …$/),
      '## 2. (no title)',
      'Short',
    ]);
    expect(await read(`/${name}`, { section: 'entry-1' })).toMatch(/^## 1.*#### Part.*The end$/s);
    expect(await read(`/${name}`, { find: 'end' })).toContain('The end');
    expect(await read(`/${name}`, { raw: true })).toBe(source);
  }
});

test('gives the shape of JSON, and what a JSONPath reaches', async () => {
  const items = Array.from({ length: 1000 }, (_, n) => `{"id":1234567890123456789${n},"n":${n}}`);
  const { read, fetch } = await start({
    '/': typed('application/json', `{"items":[${items}]}`),
    '/text': typed('text/plain', 'Words'),
  });
  expect(await read('/')).toMatch(/^\[JSON of \d+ characters. outline/);
  expect(await read('/', { outline: true })).toContain('$.items: array of 1000\n');
  expect(await read('/', { selector: '$.items[?@.n == 7].id' })).toBe(
    '$.items[7].id: 12345678901234567897',
  );
  expect(await read('/', { selector: '$..n', find: '[999]' })).toMatch(
    /\]\n\n\$.items\[999\].n: 999$/,
  );
  expect(await fetch('/text', { selector: '$.a' })).toFailWith('needs HTML or JSON');
});

test('several URLs share the budget, and a failure stops no other', async () => {
  const long = typed('text/plain', 'x'.repeat(9000));
  const { call, read, url } = await start(
    { '/a': long, '/b': long, '/short': 'Short', '/stalled': () => {} },
    ['--max-output', '4000', '--timeout', '5'],
  );
  const fetchAll = (...paths) => call('fetch', { urls: paths.map((path) => url + path) });
  await read('/short');
  const { content, isError } = await fetchAll('/a', '/gone', '/short', '/stalled', '/b');
  const texts = content.map(({ text }) => text);
  expect(isError).toBeFalsy();
  expect(texts).toEqual([
    expect.stringMatching(/\/a:\nx{1500,}\n.*start_index of/s),
    expect.stringContaining('status code 404'),
    `Contents of ${url}/short:\nShort`,
    expect.stringContaining('No answer in 4 s'),
    expect.stringMatching(/\/b:\nx{1500,}\n.*start_index of/s),
  ]);
  expect(texts.join('').length).toBeLessThanOrEqual(4000);
  expect(await fetchAll('/gone', '/lost')).toFailWith('/lost - status code 404');
  expect(await fetchAll()).toFailWith('Give url');
});

test("keeps a title's powers, and gives an entry the base and author of its feed", async () => {
  const feed = `<feed xml:base="https://site.test/blog/"><title>News</title><author><name>Ann</name></author>
    <entry xml:base="2020/"><title type="html">CO&lt;sub>2&lt;/sub> 10&lt;sup>3&lt;/sup></title><link href="p"/>
    <link rel="enclosure" href="a.mp3"/><content type="html" xml:base="/files/">&lt;a href="b">B&lt;/a></content></entry></feed>`;
  const { read } = await start({ '/feed': typed('application/atom+xml', feed) });
  expect((await read('/feed', { section: 'entry-1' })).split('\n\n')).toEqual([
    '## 1. CO_{2} 10^3',
    'https://site.test/blog/2020/p · Ann · https://site.test/blog/2020/a.mp3',
    '[B](https://site.test/files/b)',
  ]);
});

test('the note on an image that is left out counts in the budget', async () => {
  const image = { data: 'A'.repeat(3_000_000), mimeType: 'image/png' };
  const read = async () => ({ text: 'x'.repeat(9000), remarks: [], image });
  const blocks = await pagesOfSeveral([...'abcdefgh'], read, {
    start: 0,
    length: 9000,
    budget: 4000,
  });
  const text = blocks.map((block) => block.text ?? '').join('');
  expect(text.match(/fetch it alone/g)).toHaveLength(7);
  expect(text.length).toBeLessThanOrEqual(4000);
});

test('finds escaped words in JSON, and warns of a filter that only tests presence', async () => {
  const json = String.raw`[{"name":"F\u00fcrst a\/b \\u0041 \u0022","on":false,"tag":1}]`;
  const { read } = await start({ '/': typed('application/json', json) });
  expect(await read('/', { find: 'fürst a/b' })).toContain(String.raw`"Fürst a/b \\u0041 \""`);
  for (const selector of ['$[?@.on]', '$[?(@.tag && @["on"])]'])
    expect(await read('/', { selector })).toContain('only that the member exists');
  for (const selector of ['$[?@.on == false]', '$[?@.tag]'])
    expect(await read('/', { selector })).not.toContain('exists');
});

test('find in long JSON gives records with their paths, and says when none has all the words', async () => {
  const towns = Array.from({ length: 99 }, (_, n) => `{"name":"Town ${n}x","tags":["a,]:"]}`);
  const last = String.raw`{"name":"Z\u00fcrich","id":12345678901234567890,"tags":[]}`;
  const json = `{"all towns":[${towns},${last}],"about":{"text":"${'word '.repeat(400)}","by":"Ann"}}`;
  const { read } = await start({
    '/': typed('application/json', json),
    '/lines': typed('application/json', towns.join('\n')),
    '/cut': typed('application/json', json.slice(0, -9)),
  });
  expect(await read('/', { find: 'zürich' })).toBe(
    '$["all towns"][99]: {"name":"Zürich","id":12345678901234567890,"tags":[]}',
  );
  expect(await read('/', { find: 'ann' })).toBe('$.about.by: "Ann"');
  expect(await read('/', { find: 'zürich 42x' })).toContain('No passage has all 2 words');
  expect(await read('/lines', { find: '42x' })).toBe(`$[42]: ${towns[42]}`);
  expect(await read('/', { find: '42x', raw: true })).toContain(`${towns[42]},`);
  expect(await read('/cut', { find: 'zürich' })).toContain('"Zürich"');
});
