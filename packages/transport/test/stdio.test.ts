import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CLIENTS, connectForTest, RawSession } from '@toolyard/testing';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { LineReader } from '../src/stdio/line-reader.ts';

const launch = { command: process.execPath, args: [join(import.meta.dirname, 'plain-server.ts')] };

async function openRaw() {
  const session = new RawSession(launch);
  onTestFinished(() => session.close());
  await session.initialize();
  return session;
}

test.each(CLIENTS)('serves a plain SDK server to %s', async (client) => {
  expect(await (await connectForTest(launch, { client })).call('slow')).toSucceed('done');
});

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])(
  'speaks %s, also with a BOM and no last line end',
  (protocolVersion) => {
    const params = { protocolVersion, capabilities: {}, clientInfo: { name: 't', version: '1' } };
    const input = `\ufeff${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}`;
    const { stdout } = spawnSync(launch.command, launch.args, { input, encoding: 'utf8' });
    expect(JSON.parse(stdout).result.protocolVersion).toBe(protocolVersion);
  },
);

test('refuses a message past the limit, and a malformed one, by their ids', async () => {
  const session = await openRaw();
  expect(
    (await session.request('ping', { _meta: { id: 77, pad: 'x'.repeat(65 * 1024 * 1024) } })).error
      .message,
  ).toContain('64 MB');
  expect((await session.request('ping', 'not an object')).error.code).toBe(-32600);
  expect((await session.request('ping')).result).toEqual({});
});

test.runIf(process.platform !== 'win32')('finishes a call under way on SIGTERM', async () => {
  const session = await openRaw();
  const reply = session.request('tools/call', { name: 'slow' });
  await session.request('ping');
  session.process.kill('SIGTERM');
  expect((await reply).result.content[0].text).toBe('done');
  expect(await session.exit()).toBe(0);
});

test('lines are the same however the bytes are chunked', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', 'é', '😀'), minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.property(fc.array(line), fc.integer({ min: 1, max: 30 }), (lines, size) => {
      const seen = [];
      const reader = new LineReader(20, {
        line: (text) => seen.push(text),
        tooLong: () => seen.push(null),
      });
      const bytes = Buffer.from(lines.join('\n'));
      for (let at = 0; at < bytes.length; at += size) reader.push(bytes.subarray(at, at + size));
      reader.flush();
      expect(seen).toEqual(lines.map((text) => (Buffer.byteLength(text) > 20 ? null : text)));
    }),
    { seed: 1, numRuns: 300 },
  );
});
