import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync, createGzip, gzipSync } from 'node:zlib';
import { connectForTest } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { launchOf, redirect, send, serveSite, start, typed } from './start.ts';

function* endless() {
  for (;;) yield 'word '.repeat(10_000);
}

test('is closed by default, by address and by name', async () => {
  const site = await serveSite({ '/': 'Secret' });
  const { call } = await connectForTest(launchOf([]));
  for (const host of [site.host, `localhost:${site.port}`]) {
    expect(await call('fetch', { url: `http://${host}/` })).toFailWith(`--allow-host ${host}`);
  }
  for (const url of ['file:///notes.txt', 'data:,a', 'example'])
    expect(await call('fetch', { url })).toFailWith('not an http or https URL');
  expect(site.sockets.size).toBe(0);
  const opened = await connectForTest(launchOf(['--allow-private']));
  expect(await opened.call('fetch', { url: `http://localhost:${site.port}/` })).toSucceed(/Secret/);
});

test('follows redirects, and judges each', async () => {
  const other = await serveSite({ '/': 'Secret' });
  const { fetch, url } = await start({
    '/a': redirect('/dir/b'),
    '/dir/b': '<a href="c">C</a>',
    '/out': redirect(other.url),
    '/file': redirect('file:///notes.txt'),
    '/loop': redirect('/loop'),
  });
  expect((await fetch('/a')).text).toBe(
    `Contents of ${url}/a:\n[Redirected to ${url}/dir/b]\n\n[C](${url}/dir/c)`,
  );
  expect(await fetch('/a', { debug: true })).toSucceed(
    /Status 302; headers after \d+ ms.*location: \/dir\/b.*Status 200/s,
  );
  expect(await fetch('/out')).toFailWith(`--allow-host ${other.host}`);
  expect(await fetch('/file')).toFailWith('not an http');
  expect(await fetch('/loop')).toFailWith('more than 10 redirects');
  const robotsElsewhere = await start({ '/robots.txt': redirect(other.url) });
  expect(await robotsElsewhere.fetch('/')).toFailWith('--allow-host');
  expect(other.sockets.size).toBe(0);
});

test("one host's headers and login never reach another", async () => {
  const other = await serveSite({ '/': 'Other' });
  const site = await serveSite({ '/': redirect(other.url) });
  const { call } = await connectForTest(
    launchOf(['--allow-private', '--user-agent', 'Owl/1'], {
      TOOLYARD_HEADER: `${site.host}=X-Key: a:b, c`,
    }),
  );
  expect(await call('fetch', { url: `http://me:p%40ss@${site.host}/` })).toSucceed(/Other/);
  expect(site.requests.at(-1).headers).toMatchObject({
    'x-key': 'a:b, c',
    'user-agent': 'Owl/1',
    authorization: `Basic ${btoa('me:p@ss')}`,
  });
  expect(
    other.requests
      .flatMap(({ headers }) => [headers['x-key'], headers.authorization])
      .filter(Boolean),
  ).toEqual([]);
});

test('obeys robots.txt in the tool, at each redirect, and not in the prompt', async () => {
  const routes = {
    '/robots.txt': typed(
      'text/plain',
      '\ufeffUser-agent: *\r\nDisallow: /\r\n\r\nUser-agent: modelcontextprotocol\r\nDisallow: /private\r\nAllow: /private/*.md$',
    ),
    '/private': 'Private',
    '/private/a.md': 'Open',
    '/go': redirect('/private'),
  };
  const { fetch, hits, sdk, url } = await start(routes);
  for (const path of ['/private', '/%70rivate', '/go'])
    expect(await fetch(path)).toFailWith('Disallow: /private');
  expect(await fetch('/private/a.md')).toSucceed(/Open/);
  expect([hits('/robots.txt'), hits('/private')]).toEqual([1, 0]);
  const { messages } = await sdk.getPrompt({ name: 'fetch', arguments: { url: `${url}/private` } });
  expect(messages[0].content.text).toContain('Private');
  const ignoring = await start(routes, ['--ignore-robots-txt']);
  expect(await ignoring.fetch('/private')).toSucceed(/Private/);
  expect(ignoring.hits('/robots.txt')).toBe(0);
});

test('refuses while robots.txt is shut, failing or stalled', async () => {
  const routes = { '/': 'Page' };
  const { fetch, hits } = await start(routes, ['--timeout', '2']);
  for (const status of [401, 403, 503]) {
    routes['/robots.txt'] = send('', {}, status);
    expect(await fetch('/')).toFailWith(`robots.txt answered ${status}`);
  }
  routes['/robots.txt'] = () => {};
  expect(await fetch('/')).toFailWith('robots.txt did not answer');
  expect(hits('/')).toBe(0);
  delete routes['/robots.txt'];
  expect(await fetch('/')).toSucceed();
});

test('decompresses, keeps connections, and names what went wrong', async () => {
  const { read, fetch, sockets } = await start({
    '/gzip': send(gzipSync('Small'), { 'content-encoding': 'gzip' }),
    '/br': send(brotliCompressSync('Small'), { 'content-encoding': 'br' }),
    '/bad': send('Plain words', { 'content-encoding': 'gzip' }),
    '/short': (_, response) =>
      response.writeHead(200, { 'content-length': 99 }).write('Half', () => response.destroy()),
  });
  for (let round = 0; round < 5; round++)
    expect([await read('/gzip'), await read('/br')]).toEqual(['Small', 'Small']);
  expect(sockets.size).toBeLessThanOrEqual(2);
  expect(await fetch('/bad')).toFailWith('not compressed as its header says');
  expect(await fetch('/short')).toFailWith('closed before the response ended');
});

test('stops at the caps of size and time', async () => {
  const { fetch } = await start(
    {
      '/endless': (_, response) => Readable.from(endless()).pipe(response),
      '/bomb': (_, response) =>
        Readable.from(endless())
          .pipe(createGzip())
          .pipe(response.setHeader('content-encoding', 'gzip')),
      '/drip': (_, response) => response.write('a'),
    },
    ['--max-bytes', '1000000', '--timeout', '2'],
  );
  for (const path of ['/endless', '/bomb'])
    expect(await fetch(path)).toSucceed(/Stopped at the limit of 1000000 bytes.*word/s);
  expect(await fetch('/drip')).toFailWith('Timed out after 2 s');
});

test("caches by HTTP's rules", async () => {
  const { read, hits, requests } = await start({
    '/fresh': send('Fresh', { 'cache-control': 'max-age=60' }),
    '/never': send('Never', { 'cache-control': 'no-store, max-age=60', etag: '"1"' }),
    '/old': send('Old', { 'last-modified': 'Mon, 01 Jan 2001 00:00:00 GMT' }),
    '/tag': (request, response) =>
      (request.headers['if-none-match'] ? send('', {}, 304) : send('Tag', { etag: '"1"' }))(
        request,
        response,
      ),
  });
  const paths = ['/fresh', '/never', '/old', '/tag'];
  for (const path of [...paths, ...paths])
    expect(`/${(await read(path)).toLowerCase()}`).toBe(path);
  expect(paths.map(hits)).toEqual([1, 2, 2, 2]);
  expect(requests.filter(({ headers }) => headers['if-none-match']).map(({ url }) => url)).toEqual([
    '/tag',
  ]);
  await read('/fresh', { debug: true });
  expect(hits('/fresh')).toBe(2);
});

test('makes at most six requests at once to a host', async () => {
  let [open, most] = [0, 0];
  const { read } = await start({
    '/': async (_, response) => {
      most = Math.max(most, ++open);
      await sleep(100);
      open--;
      response.end('Done');
    },
  });
  expect(new Set(await Promise.all(Array.from({ length: 20 }, (_, n) => read(`/?${n}`))))).toEqual(
    new Set(['Done']),
  );
  expect(most).toBeLessThanOrEqual(6);
});
