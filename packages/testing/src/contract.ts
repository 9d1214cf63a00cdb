import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { lintTools } from '@toolyard/manifest';
import { capture, type Launch, RawSession, stdioChecks } from '@toolyard/probe';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLIENTS } from './client.ts';
import { connectForTest, temporaryFolder } from './fixtures.ts';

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
}

/** Registers the tests that every server should pass. */
export function contractSuite({ launch, call, slowCall = call }: ContractOptions): void {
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

    describe.each(CLIENTS)('through %s', (client) => {
      test('lists its tools, and answers calls made at once', async () => {
        const server = await connectForTest(launch(), { client });
        const { tools } = await server.sdk.listTools();
        expect(tools.map(({ name }) => name)).toContain(call.name);
        const calls = Array.from({ length: 5 }, () => server.call(call.name, call.arguments));
        for (const outcome of await Promise.all(calls)) expect(outcome).toSucceed();
      });

      test('refuses an unknown argument in text alone', async () => {
        const server = await connectForTest(launch(), { client });
        const outcome = await server.call(call.name, { ...call.arguments, no_such_argument: 1 });
        expect(outcome).toFailWith('no_such_argument');
        expect(outcome.structuredContent).toBeUndefined();
      });

      test('goes on after a cancellation', async () => {
        const server = await connectForTest(launch(), { client });
        const controller = new AbortController();
        const cancelled = server.call(slowCall.name, slowCall.arguments, {
          signal: controller.signal,
        });
        const rejection = expect(cancelled).rejects.toThrow();
        if (slowCall !== call) await sleep(50);
        controller.abort();
        await rejection;
        expect(await server.call(call.name, call.arguments)).toSucceed();
      });
    });
  });
}
