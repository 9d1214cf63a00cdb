// The app and the browser must not notice the proxy.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { forBrowser, forTarget } from '../src/proxy/addressing.ts';
import { targetsOf } from '../src/proxy/targets.ts';
import { echo, freePort, send, start, startApp, startServer } from './start.ts';

const PACKERS = [
  ['identity', (bytes) => bytes],
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
  ['br', brotliCompressSync],
];
const message = fc
  .record({
    content: fc.oneof(
      fc.uint8Array({ maxLength: 3000, size: 'max' }),
      fc.string({ unit: 'grapheme' }),
      fc
        .tuple(fc.string({ minLength: 1 }), fc.nat(20_000))
        .map(([unit, count]) => unit.repeat(count)),
    ),
    packer: fc.constantFrom(...PACKERS),
    cuts: fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 5 }),
    hasLength: fc.boolean(),
    breaksOff: fc.nat(5).map((number) => number === 0),
  })
  .map(({ content, packer: [encoding, pack], cuts, hasLength, breaksOff }) => {
    const bytes = pack(Buffer.from(content));
    const ends = [
      ...cuts.map((cut) => Math.floor(cut * bytes.length)).sort((a, b) => a - b),
      bytes.length,
    ];
    const length = hasLength ? { 'Content-Length': bytes.length + +breaksOff } : {};
    const chunks = ends.map((end, at) => bytes.subarray(ends[at - 1] ?? 0, end));
    return { bytes, chunks, breaksOff, headers: { 'Content-Encoding': encoding, ...length } };
  });

async function write(stream, { chunks, breaksOff }, arrival) {
  stream.flushHeaders();
  for (const chunk of chunks) await nextTurn(stream.write(chunk));
  if (breaksOff) await arrival.then(() => stream.socket.destroy());
  else stream.end();
}

/** Resolves `arrival` once `size` bytes have come. */
function read(stream, size, arrival) {
  const chunks = [];
  const check = () => Buffer.concat(chunks).length >= size && arrival.resolve();
  stream.on('data', (chunk) => chunks.push(chunk) && check()).on('error', () => {});
  check();
  return new Promise((resolve) =>
    stream.on('close', () => resolve([Buffer.concat(chunks).toString('hex'), stream.complete])),
  );
}

test('both sides see the same bytes, and the same broken ends', async () => {
  let handle;
  const { port, ask } = await start((...args) => handle(...args), ['--keep-body', '0.01']);
  await fc.assert(
    fc.asyncProperty(message, message, async (up, down) => {
      const [upArrival, downArrival, atApp] = [0, 1, 2].map(() => Promise.withResolvers());
      handle = async (incoming, response) => {
        atApp.resolve(await read(incoming, up.bytes.length, upArrival));
        if (!up.breaksOff)
          await write(response.writeHead(200, down.headers), down, downArrival.promise);
      };
      const outgoing = request({
        port,
        host: '127.0.0.1',
        method: 'PUT',
        headers: up.headers,
        agent: false,
      });
      const atClient = once(outgoing, 'response').then(
        ([answer]) => read(answer, down.bytes.length, downArrival),
        () => undefined,
      );
      const hasBody = up.bytes.length > 0;
      await write(outgoing, up, hasBody ? upArrival.promise : Promise.resolve());
      if (up.breaksOff && !hasBody) return;
      expect(await atApp.promise).toEqual([up.bytes.toString('hex'), !up.breaksOff]);
      if (!up.breaksOff)
        expect(await atClient).toEqual([down.bytes.toString('hex'), !down.breaksOff]);
      const record = await ask('get_request');
      expect(/closed the connection/.test(record), record.slice(0, 300)).toBe(
        up.breaksOff || down.breaksOff,
      );
    }),
    { seed: 22, numRuns: 120 },
  );
});

test('paths, large and repeated headers, statuses and trailers pass as they are', async () => {
  const headers = [
    'Set-Cookie',
    'a=1; Path=/',
    'set-cookie',
    'b=2; Expires=Fri, 01 Jan 2100 00:00:00 GMT',
    'X-Large',
    'é'.repeat(30_000),
    'Trailer',
    'X-Sum',
  ];
  const { send, port } = await start((request, response) => {
    response.sendDate = false;
    response.writeHead(299, 'All Right', headers);
    response.write(
      JSON.stringify([request.url, request.headers.host, request.headers.cookie?.length]),
    );
    response.addTrailers({ 'X-Sum': '7' });
    response.end();
  });
  const path = '//a/../b%2F?x=%zz&&y';
  const answer = await send(path, { headers: { Cookie: 'c'.repeat(40_000) } });
  expect(JSON.parse(answer.text)).toEqual([path, `127.0.0.1:${port}`, 40_000]);
  expect([answer.statusCode, answer.statusMessage, answer.trailers]).toEqual([
    299,
    'All Right',
    { 'x-sum': '7' },
  ]);
  expect(answer.rawHeaders.slice(0, headers.length)).toEqual(headers);
  const offer = await send('/', {
    headers: { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c' },
  });
  expect(offer.statusCode).toBe(299);
});

test('an early "too large" reaches the client, though the app hangs up on the upload', async () => {
  const { send, ask } = await start((_, response) =>
    response.writeHead(413, { Connection: 'close' }).end('Too large'),
  );
  const upload = { body: Buffer.alloc(3_000_000), headers: { Connection: 'keep-alive' } };
  for (let count = 0; count < 15; count++) expect((await send('/', upload)).statusCode).toBe(413);
  expect(await ask('summarize_traffic')).toContain('errors: 15× 413;');
});

test('a file name that is not ASCII keeps its bytes', async () => {
  const disposition = Buffer.from('attachment; filename="résumé 表.txt"').toString('latin1');
  const { send } = await start(({ socket }) =>
    socket.end(
      `HTTP/1.1 200 OK\r\nContent-Length: 2\r\nContent-Disposition: ${disposition}\r\n\r\nok`,
      'latin1',
    ),
  );
  expect((await send('/')).headers['content-disposition']).toBe(disposition);
});

test("a redirect to the target's own address stays on the proxy, and no other changes", async () => {
  const { send, port, app, ask } = await start((request, response) =>
    response.writeHead(302, { Location: request.headers['x-to'] }).end(),
  );
  const follow = async (to) => (await send('/', { headers: { 'X-To': to } })).headers.location;
  for (const to of ['/a', 'next?b', 'https://login.example/', `http://localhost:${app.port}0/`])
    expect(await follow(to)).toBe(to);
  expect(await follow(`http://localhost:${app.port}/a?b#c`)).toBe(`http://127.0.0.1:${port}/a?b#c`);
  expect(await ask('get_request')).toContain("The browser got Location with the proxy's address");
});

test('a target with a name of its own is addressed by that name', () => {
  const [target] = targetsOf(['https://shop.test'], []);
  const ours = 'http://localhost:3001';
  expect(forTarget({ host: 'localhost:3001', origin: ours, referer: `${ours}/a` }, target)).toEqual(
    { host: 'shop.test', origin: 'https://shop.test', referer: 'https://shop.test/a' },
  );
  expect(forTarget({ host: 'localhost:3001', origin: 'http://other.test' }, target)).toEqual({
    host: 'shop.test',
  });
  const headers = [
    'Location',
    'https://shop.test/b',
    'Set-Cookie',
    'a=1; Domain=shop.test; Path=/',
  ];
  const exchange = { request: { headers: ['Host', 'localhost:3001'] }, response: { headers } };
  expect(forBrowser(exchange, target)).toEqual([
    'Location',
    `${ours}/b`,
    'Set-Cookie',
    'a=1; Path=/',
  ]);
});

test('events come one by one, and are recorded while their stream is open', async () => {
  let stream;
  const { port, ask } = await start((_, response) => {
    stream = response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    stream.flushHeaders();
  });
  const [answer] = await once(
    request({ port, host: '127.0.0.1', path: '/events' }).end(),
    'response',
  );
  for (const piece of ['event: a\r\ndata: 1\r\n', '\r\ndata: 2\n', '\n']) {
    stream.write(piece);
    expect(`${await once(answer, 'data')}`).toBe(piece);
  }
  expect(await ask('get_request')).toMatch(
    /\+[\d.]+ ms event: a\n {2}data: 1\n\+[\d.]+ ms data: 2\n\[It has not ended yet/,
  );
  answer.destroy();
  await once(stream, 'close');
  expect(await ask('list_requests', { status: 'error' })).toContain('No match');
});

test.each([false, true])(
  'WebSocket messages pass and are recorded, with compression %s',
  async (isPacked) => {
    const app = await startApp();
    new WebSocketServer({
      server: app,
      path: '/live',
      perMessageDeflate: isPacked && { threshold: 0 },
    }).on('connection', (socket) => {
      socket.send('welcome');
      socket.on('message', (data, binary) => socket.send(data, { binary }));
    });
    const { port, ask } = await start(app);
    const socket = new WebSocket(`ws://localhost:${port}/live`, {
      perMessageDeflate: { threshold: 0 },
    });
    expect(`${(await once(socket, 'message'))[0]}`).toBe('welcome');
    for (const data of [
      'héllo héllo',
      'SEND\0',
      '{"token":"s3cr3t-value","say":"héllo héllo"}',
      Buffer.alloc(300_000, 1),
    ]) {
      socket.send(data);
      expect((await once(socket, 'message'))[0].equals(Buffer.from(data))).toBe(true);
    }
    socket.close(4000, 'done');
    await once(socket, 'close');
    const lines = async () =>
      (await ask('get_request', { part: 'response' }))
        .replace(/\+[\d.]+ ms |:[\da-f]{8}/g, '')
        .split('\n');
    await expect
      .poll(lines)
      .toEqual(
        expect.arrayContaining([
          'server: welcome',
          'client: héllo héllo',
          'client: SEND␀',
          'server: {"token":"[masked]","say":"héllo héllo"}',
          'server: [292.97 KB, not text]',
          'client: closes with 4000 done',
        ]),
      );
    await expect(once(new WebSocket(`ws://localhost:${port}/other`), 'open')).rejects.toThrow(
      '400',
    );
    expect(await ask('list_requests')).toMatch(
      /\/other 400.*\n.*\/live 101 .*WebSocket, 11 messages/,
    );
  },
);

test('a close does not overtake the compressed messages before it, and is exported', async () => {
  const app = await startApp();
  new WebSocketServer({ server: app, perMessageDeflate: { threshold: 0 } }).on(
    'connection',
    (socket) => {
      for (let count = 0; count < 50; count++) socket.send('news');
      socket.send('{"type":"error"}');
      socket.close(4001, 'go away');
    },
  );
  const { port, ask, folder } = await start(app);
  await once(new WebSocket(`ws://localhost:${port}/graphql`), 'close');
  const end =
    /"error"\}\n.* server: closes with 4001 go away\n.* client: closes with 4001 go away$/;
  await expect.poll(() => ask('get_request', { id: 1, part: 'response' })).toMatch(end);
  expect(await ask('list_requests', { status: 'error' })).toContain('GraphQL errors');
  await ask('export_har', { file: 'a.har' });
  const loaded = await startServer(['--har', join(folder, 'a.har')]);
  expect(await loaded.ask('get_request', { id: 1, part: 'response' })).toMatch(end);
});

test('only a path under a loopback name is forwarded', async () => {
  let calls = 0;
  const { send, port, app } = await start((_, response) => response.end(`${++calls}`));
  expect((await send('/', { headers: { Host: 'rebound.example' } })).statusCode).toBe(403);
  expect((await send('/', { headers: { Host: 'localhost.rebound.example' } })).statusCode).toBe(
    403,
  );
  expect((await send(`http://127.0.0.1:${app.port}/`)).statusCode).toBe(403);
  const upgrade = connect(port, '127.0.0.1');
  upgrade.write(
    'GET / HTTP/1.1\r\nHost: rebound.example\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
  );
  expect(await text(upgrade)).toMatch(/^HTTP\/1.1 403/);
  expect((await send('/', { headers: { Host: `shop.localhost:${port}` } })).text).toBe('1');
});

test('a target that is down is named to the browser and the model, and works once it is up', async () => {
  const port = await freePort();
  const { post, ask } = await start({ port });
  const answer = await post('/api', { a: 1 });
  expect([answer.statusCode, answer.text]).toEqual([
    502,
    expect.stringContaining('Nothing is listening at'),
  ]);
  expect(await ask('get_request')).toMatch(/failed\n.*\nNothing is listening at[\s\S]*\{"a":1\}/);
  expect(await ask('list_requests', { status: '502' })).toMatch(/^#1 /);
  await startApp(echo, port);
  expect(await ask('replay_request', { id: 1 })).toContain('Status: was failed, is 200');
});

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

test.runIf(hasIpv6)('a target on localhost is reached when it listens on ::1 alone', async () => {
  const [app, port] = [await startApp(echo, 0, '::1'), await freePort()];
  const { ask } = await startServer([`http://localhost:${app.port}`, '--listen', `${port}`]);
  await ask('list_requests');
  expect((await send(port, '/', { body: 'hello' })).text).toBe('hello');
});

test('a request that the browser cancelled is an error, but no 5xx', async () => {
  const { app, port, ask } = await start(() => {});
  const outgoing = request({ host: '127.0.0.1', port, agent: false }).on('error', () => {});
  outgoing.end();
  const [, unanswered] = await once(app, 'request');
  outgoing.destroy();
  await once(unanswered, 'close');
  expect(await ask('get_request', { status: 'error' })).toContain('The client closed');
  expect(await ask('list_requests', { status: '5xx' })).toContain('No match');
});

test('a port in use is left alone, named, and taken once it is free', async () => {
  const [app, stranger] = [
    await startApp(echo),
    await startApp((request, response) => buffer(request).then(() => response.end('stranger'))),
  ];
  const args = ['--target', `${app.port}`, '--listen', `${stranger.port}`];
  const first = await startServer(args);
  expect(await first.ask('list_requests')).toContain(
    `port ${stranger.port} is in use by another program`,
  );
  expect((await send(stranger.port, '/')).text).toBe('stranger');
  await once(stranger.close(), 'close');
  expect(await first.ask('list_requests')).toContain(`opened at http://localhost:${stranger.port}`);

  const second = await startServer(args);
  await send(stranger.port, '/one');
  expect(await second.ask('wait_for_request')).toContain(
    `another copy of this server (process ${first.pid})`,
  );
  expect(await first.ask('list_requests')).toMatch(/^#1 \S+ GET \/one 200[^\n]*$/);
  await first.close();
  await expect
    .poll(
      () =>
        send(stranger.port, '/two').then(
          () => true,
          () => false,
        ),
      { timeout: 10_000 },
    )
    .toBe(true);
  expect(await second.ask('list_requests')).toContain('/two');
});

test('each target gets a port of its own, and a wrong one is named', () => {
  expect(
    targetsOf(['3000', 'localhost:3001', 'http://[::1]:5173/'], ['4000']).map(
      ({ listen }) => listen,
    ),
  ).toEqual([4000, 3002, 5174]);
  expect(() => targetsOf(['3000'], ['3000'])).toThrow('is the port of a target');
  expect(() => targetsOf(['http://localhost:3000/app'], [])).toThrow('takes no path');
  expect(() => targetsOf(['ftp://localhost'], [])).toThrow('needs an address');
  expect(() => targetsOf(['3000'], ['web'])).toThrow('needs a port');
});
