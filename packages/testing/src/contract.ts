import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { lintTools } from '@toolyard/manifest';
import { capture, type Launch, RawSession, stdioChecks } from '@toolyard/probe';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CONNECTIONS, TRANSPORTS, type TransportKind } from './client.ts';
import { connectForTest, serveForTest, temporaryFolder } from './fixtures.ts';

interface Call {
  name: string;
  arguments?: Record<string, unknown>;
}

export interface ContractOptions {
  /** Called inside each test, so it may make fixtures with `temporaryFolder`. */
  launch: () => Launch;
  /** A call that succeeds, however often it is made. */
  call: Call;
  /** A call that takes long enough to be cancelled. Without one, `call` is cancelled at once. */
  slowCall?: Call;
  /** All by default. Name only `stdio` for a server that `serve` cannot start. */
  transports?: readonly TransportKind[];
}

/** Registers the tests that every server should pass. */
export function contractSuite({
  launch,
  call,
  slowCall = call,
  transports = TRANSPORTS,
}: ContractOptions): void {
  const openRaw = (how = launch()): RawSession => {
    const session = new RawSession(how);
    onTestFinished(() => session.close());
    return session;
  };

  describe('contract', () => {
    test('has schemas and annotations that every client accepts', async () => {
      const { tools } = await capture(launch());
      expect(tools).not.toEqual([]);
      expect(lintTools(tools)).toEqual([]);
    });

    for (const { name, run } of stdioChecks) {
      test(name, () => expect(run(launch())).resolves.toBeUndefined());
    }

    test('answers a call that is under way at end of input', async () => {
      const session = openRaw();
      const replies = Promise.all([session.initialize(), session.request('tools/call', call)]);
      session.process.stdin.end();
      const [, reply] = await replies;
      expect(reply.result).toHaveProperty('content');
      expect(reply.result?.isError).toBeFalsy();
      expect(await session.exit()).toBe(0);
    });

    test('drops a cancelled call, and does not wait for it to end', async () => {
      const session = openRaw();
      await session.initialize();
      session.process.stdin.cork();
      const cancelled = session.request('tools/call', slowCall).catch(() => 'no answer');
      session.notify('notifications/cancelled', { requestId: session.lastId });
      session.process.stdin.end();
      expect(await session.exit()).toBe(0);
      if (slowCall !== call) expect(await cancelled).toBe('no answer');
    });

    test("keeps a dependency's console.log off stdout", async () => {
      const { env, ...command } = launch();
      const folder = temporaryFolder();
      const trigger = join(folder, 'now');
      const preload = join(folder, 'chatty.mjs');
      writeFileSync(
        preload,
        `import { existsSync } from 'node:fs';
        setInterval(() => existsSync(${JSON.stringify(trigger)}) && console.log('chatter'), 10).unref();`,
      );
      const session = openRaw({
        ...command,
        env: { ...env, NODE_OPTIONS: `--import=${pathToFileURL(preload)}` },
      });
      await session.initialize();
      writeFileSync(trigger, '');
      await sleep(200);
      await session.request('tools/call', call);
      expect(session.noise).toEqual([]);
    });

    const connections = CONNECTIONS.filter(({ transport }) => transports.includes(transport));
    test.each(connections)('serves $client over $transport', async (connection) => {
      const server = await connectForTest(launch(), connection);
      const { tools } = await server.sdk.listTools();
      expect(tools.map(({ name }) => name)).toContain(call.name);
      const calls = Array.from({ length: 5 }, () => server.call(call.name, call.arguments));
      for (const outcome of await Promise.all(calls)) expect(outcome).toSucceed();

      const refused = await server.call(call.name, { ...call.arguments, no_such_argument: 1 });
      expect(refused).toFailWith('no_such_argument');
      expect(refused.structuredContent, 'an error is text alone').toBeUndefined();

      const controller = new AbortController();
      const cancelled = server.call(slowCall.name, slowCall.arguments, {
        signal: controller.signal,
      });
      const rejection = expect(cancelled).rejects.toThrow();
      if (slowCall !== call) await sleep(100);
      controller.abort();
      await rejection;
      expect(await server.call(call.name, call.arguments)).toSucceed();
    });

    const remote = transports.filter((transport) => transport !== 'stdio');
    test.each(remote)(
      'over %s, asks for a token, outlives bad input and ends cleanly',
      async (transport) => {
        const server = await serveForTest(launch(), transport);
        const post = async (body: string, token = server.token): Promise<number> => {
          const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
          return (await fetch(server.url, { method: 'POST', headers, body })).status;
        };
        expect(await post('{}', 'wrong')).toBe(401);
        expect(await post('not json')).toBe(400);
        expect(await post(JSON.stringify({ padding: 'x'.repeat(11 * 1024 * 1024) }))).toBeLessThan(
          500,
        );
        const client = await connectForTest(server);
        expect(await client.call(call.name, call.arguments)).toSucceed();
        expect(await server.stop()).toBe(0);
      },
    );
  });
}
