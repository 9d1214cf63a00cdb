import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { CONNECTIONS, connectForTest, temporaryFolder } from '@toolyard/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isLoopback } from '../src/http/addresses.ts';
import { callOf, INITIALIZE, start, TOKEN } from './start.ts';

const SECOND = { Authorization: 'Bearer second-test-token' };
const twoTokens = () => ({
  tokenFile: join(
    temporaryFolder({ tokens: '\ufeff# The team\r\n\r\nsecond-test-token # Ada\r\n' }),
    'tokens',
  ),
});
const calls = ({ logged }) => logged.filter(({ message }) => message === 'Call');

describe.each(CONNECTIONS.filter(({ transport }) => transport !== 'stdio'))(
  '$client over $transport',
  ({ client, transport }) => {
    test('logs each call once, with no argument or token', async () => {
      const server = await start({ transport });
      const { call } = await connectForTest(server, { client });
      const caller = (await call('whoami')).text;
      await call('save', { text: 'private words' });
      await call('slow', { ms: 'soon' });
      expect(calls(server)).toMatchObject([
        { tool: 'whoami', outcome: 'ok' },
        { tool: 'save', caller, durationMs: expect.any(Number) },
        { outcome: 'error' },
      ]);
      expect(JSON.stringify(server.logged)).not.toMatch(new RegExp(`private words|${TOKEN}`));
    });

    test('a call past the cap is refused, and a cancellation frees its place', async () => {
      const server = await start({ transport, maxCalls: 1 });
      const { call } = await connectForTest(server, { client });
      const controller = new AbortController();
      const waiting = call('slow', { ms: 60_000 }, { signal: controller.signal }).catch(
        () => 'cancelled',
      );
      await sleep(200);
      await expect(call('whoami')).rejects.toThrow('--max-calls');
      controller.abort();
      await waiting;
      await expect
        .poll(() => calls(server))
        .toMatchObject([{ tool: 'slow', outcome: 'cancelled' }]);
      await expect.poll(() => call('whoami')).toSucceed();
    });

    test('closing lets a call under way finish', async () => {
      const server = await start({ transport, drainTimeout: 30 });
      const { call } = await connectForTest(server, { client });
      const waiting = call('slow', { ms: 1500 });
      await sleep(300);
      await server.close();
      expect(await waiting).toSucceed('done');
      await expect(server.send(INITIALIZE)).rejects.toThrow('ECONNREFUSED');
    });
  },
);

describe.each(['http', 'sse'])('the guards of %s', (transport) => {
  test.each([
    [{ Authorization: '' }, 401, 'Missing'],
    [{ Authorization: `Bearer ${TOKEN}x` }, 401, 'Unknown token'],
    [{ Authorization: `Basic ${TOKEN}` }, 401, 'Bearer'],
    [{ Host: 'rebound.example' }, 403, '--accept-host'],
    [{ Origin: 'https://page.example' }, 403, '--accept-origin'],
    [{ Origin: 'null' }, 403, '--accept-origin'],
  ])('turn away %j', async (headers, status, reason) => {
    const { send } = await start({ transport });
    for (const body of [INITIALIZE, undefined]) {
      expect(await send(body, headers)).toMatchObject({
        status,
        text: expect.stringContaining(reason),
      });
    }
  });

  test('cap the body, whether or not its length is declared', async () => {
    const { send } = await start({ transport, maxBody: 1 });
    const large = callOf('save', { text: 'x'.repeat(3_000_000) });
    for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }]) {
      expect((await send(large, { ...headers, Connection: 'keep-alive' })).status).toBe(413);
    }
    expect((await send(INITIALIZE, { 'Content-Type': 'text/plain' })).status).toBe(415);
  });
});

test('named hosts and origins get in, and only those origins get CORS', async () => {
  const { send } = await start({
    acceptHost: ['Team.Example:8443'],
    acceptOrigin: ['https://app.example/'],
    publicUrl: 'https://mcp.example',
  });
  for (const Host of ['team.example', 'mcp.example'])
    expect((await send(INITIALIZE, { Host })).status).toBe(200);
  const preflight = await send(
    undefined,
    { Origin: 'https://app.example', Authorization: '' },
    { method: 'OPTIONS' },
  );
  expect(preflight).toMatchObject({
    status: 204,
    headers: { 'access-control-allow-origin': 'https://app.example' },
  });
  expect((await send(INITIALIZE, { Origin: 'http://app.example' })).status).toBe(403);
  expect((await send(INITIALIZE, { Origin: 'http://localhost:3000' })).headers).not.toHaveProperty(
    'access-control-allow-origin',
  );
  expect(
    (await send(undefined, { Authorization: '', Host: 'probe' }, { path: '/healthz' })).status,
  ).toBe(200);
});

test('with no token given, one is made; going without is for loopback only', async () => {
  const server = await start({ token: undefined });
  expect((await server.send(INITIALIZE)).status).toBe(401);
  expect(
    (await server.send(INITIALIZE, { Authorization: `Bearer ${server.generatedToken}` })).status,
  ).toBe(200);

  expect(
    (await (await start({ noAuth: true })).send(INITIALIZE, { Authorization: '' })).status,
  ).toBe(200);
  await expect(start({ noAuth: true, host: '0.0.0.0' })).rejects.toThrow('only on a loopback');
  await expect(start({ noAuth: true, publicUrl: 'https://mcp.example' })).rejects.toThrow(
    'only on a loopback',
  );
  const hosts = [
    '127.8.0.1',
    '::1',
    '[::1]',
    'localhost',
    '::',
    '10.0.0.1',
    '127.0.0.1.example',
    'localhost.example',
  ];
  expect(hosts.filter(isLoopback)).toEqual(hosts.slice(0, 4));
});

test('says why it cannot start', async () => {
  await expect(start({ port: (await start()).address.port })).rejects.toThrow('EADDRINUSE');
  await expect(start({ tokenFile: join(temporaryFolder({ t: '\n' }), 't') })).rejects.toThrow(
    'holds no token',
  );
  await expect(start({ oauthIssuer: 'http://issuer.example' })).rejects.toThrow('must use https');
  await expect(start({ acceptOrigin: ['*'] })).rejects.toThrow('wildcard');
});

test('the rate is per caller, and a refusal says when to come back', async () => {
  const { send } = await start({ rateLimit: 3, ...twoTokens() });
  for (let n = 0; n < 3; n++) expect((await send(INITIALIZE)).status).toBe(200);
  const refused = await send(INITIALIZE);
  expect(refused.status).toBe(429);
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(10);
  expect((await send(INITIALIZE, SECOND)).status).toBe(200);
  expect(
    (
      await send(
        [1, 2, 3].map((id) => callOf('whoami', {}, id)),
        SECOND,
      )
    ).status,
  ).toBe(429);
});

test('a session belongs to its opener, and can be ended', async () => {
  const { send, session } = await start(twoTokens());
  const own = await session();
  for (const method of ['POST', 'GET', 'DELETE']) {
    expect(
      (
        await send(
          method === 'POST' ? callOf('whoami') : undefined,
          { ...own, ...SECOND },
          { method },
        )
      ).status,
    ).toBe(404);
  }
  expect((await send(callOf('whoami'))).status).toBe(400);
  expect((await send(callOf('whoami'), own)).status).toBe(200);
  expect((await send(undefined, own, { method: 'DELETE' })).status).toBe(200);
  expect((await send(callOf('whoami'), own)).status).toBe(404);
});

test('a session expires when idle, and not while it is in use', async () => {
  const { send, session } = await start({ sessionTimeout: 0.5 });
  const own = await session();
  expect((await send(callOf('slow', { ms: 900 }), own)).text).toContain('done');
  expect((await send(callOf('whoami'), own)).status).toBe(200);
  await sleep(1000);
  expect((await send(callOf('whoami'), own)).status).toBe(404);
});

test('sessions are capped per caller, and an abandoned one gives way', async () => {
  const { send, session } = await start({ maxSessions: 1, ...twoTokens() });
  const first = await session();
  expect((await send(INITIALIZE)).status).toBe(429);
  expect((await send(INITIALIZE, SECOND)).status).toBe(200);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61_000 });
  onTestFinished(() => vi.useRealTimers());
  expect((await send(INITIALIZE)).status).toBe(200);
  expect((await send(callOf('whoami'), first)).status).toBe(404);
});

test('when stateless, a 2025-era client needs no session', async () => {
  const server = await start({ stateless: true });
  expect((await server.send(INITIALIZE)).headers).not.toHaveProperty('mcp-session-id');
  expect(await (await connectForTest(server)).call('save')).toSucceed('saved');
});

test('a reader that falls behind on a stream is cut off, and a quick one is not', async () => {
  const server = await start();
  const own = await server.session();
  const stalled = await server.open(callOf('flood'), own);
  await expect.poll(() => calls(server)).toHaveLength(1);
  await expect(text(stalled)).rejects.toThrow('aborted');
  expect((await server.send(callOf('flood', {}, 2), own)).text.slice(-100)).toContain('all sent');
});

test('unread answers cannot pile up', async () => {
  const server = await start();
  const own = await server.session();
  const unread = [];
  for (let id = 1; id <= 10; id++) unread.push(await server.open(callOf('large', {}, id), own));
  await expect.poll(() => calls(server)).toHaveLength(10);
  const outcomes = await Promise.allSettled(unread.map(text));
  expect([outcomes[0].status, outcomes[9].status]).toEqual(['rejected', 'fulfilled']);
});
