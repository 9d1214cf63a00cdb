import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { Registry } from '@toolyard/catalog/sources';
import { temporaryFolder } from '@toolyard/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { publishListings } from '../src/listings.ts';

/** Its nth `publish` prints the file `refusal-n` and fails, if there is one. */
const PUBLISHER = `#!/bin/sh
cd "$(dirname "$0")"
[ "$1" = login ] && echo login >> calls && exit
cat "$2" >> calls
refusal=refusal-$(grep -c login calls)
[ ! -f "$refusal" ] || { cat "$refusal" >&2; exit 1; }
`;
const NOT_SEEN =
  "server returned status 400: NPM package 'a' exists, but version '1.0.0' was not found (status: 404)";

const serverOf = (name) => ({
  folder: temporaryFolder({ 'server.json': 'edited\n', 'versions/1.0.0/server.json': `${name}\n` }),
  manifest: { name: `@acme/${name}`, mcpName: `com.acme/${name}`, version: '1.0.0' },
});

/** Publishes the servers a and b. `npmSays` holds npm's statuses for a, before it shows it. */
async function publish({ npmSays = [], listed = [], refusals = [], patienceMs = 60_000 }) {
  const bin = temporaryFolder({
    calls: '',
    ...Object.fromEntries(refusals.map((text, index) => [`refusal-${index + 1}`, text])),
  });
  writeFileSync(join(bin, 'mcp-publisher'), PUBLISHER, { mode: 0o755 });
  vi.stubEnv('PATH', bin + delimiter + process.env.PATH);
  const standIn = createServer(({ url }, response) => {
    const found = [
      '/npm/@acme%2fb/1.0.0',
      ...listed.map((name) => `/v0.1/servers/com.acme%2F${name}/versions/1.0.0`),
    ];
    const other = found.includes(url) ? 200 : 404;
    response.writeHead(url === '/npm/@acme%2fa/1.0.0' ? (npmSays.shift() ?? 200) : other).end('{}');
  }).listen(0, '127.0.0.1');
  await once(standIn, 'listening');
  onTestFinished(() => {
    standIn.close();
    vi.unstubAllEnvs();
  });
  const address = `http://127.0.0.1:${standIn.address().port}`;
  const lines = [];
  const failures = await publishListings(['a', 'b'].map(serverOf), {
    registry: new Registry(address),
    npm: `${address}/npm/`,
    patienceMs,
    pauseMs: 0,
    log: (line) => lines.push(line),
  });
  const calls = readFileSync(join(bin, 'calls'), 'utf8').trim().replaceAll('\n', ' ');
  return { failures, calls, waits: lines.filter((line) => line.includes('waits')).length };
}

describe.skipIf(process.platform === 'win32')('a listing', () => {
  test('is sent as it was released, unless the registry has it', async () => {
    expect(await publish({ listed: ['a'] })).toEqual({ failures: [], calls: 'login b', waits: 0 });
  });

  test('waits until npm shows the version', async () => {
    expect(await publish({ npmSays: [404, 503, 404] })).toEqual({
      failures: [],
      calls: 'login a login b',
      waits: 3,
    });
  });

  test('is sent again, with a new sign-in, while the registry does not see the version', async () => {
    expect(await publish({ refusals: [NOT_SEEN, 'server returned status 502'] })).toEqual({
      failures: [],
      calls: 'login a login a login a login b',
      waits: 2,
    });
  });

  test('that is refused for good is reported, and does not stop the others', async () => {
    expect(await publish({ refusals: ['server returned status 403: not your name'] })).toEqual({
      failures: [expect.stringMatching(/^@acme\/a@1\.0\.0 is not listed.*not your name/s)],
      calls: 'login a login b',
      waits: 0,
    });
  });

  test('is given up when the time is over', async () => {
    expect(await publish({ npmSays: [404], patienceMs: 0 })).toMatchObject({
      failures: ['@acme/a@1.0.0 is not listed: npm does not show this version (404).'],
      calls: 'login b',
    });
  });
});
