import { expect, test } from 'vitest';
import { capture } from '../src/capture.ts';
import { stdioChecks } from '../src/checks.ts';
import { RawSession } from '../src/raw-session.ts';

// Prints a banner, dies on junk and on large messages, and lets any tool succeed.
const CARELESS = `
  console.log('Ready!');
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    if (line.length > 1e6) process.exit(1);
    const { id } = JSON.parse(line);
    if (id) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { tools: [] } }));
  });`;

test('the checks tell the faults of a careless server from what it does right', async () => {
  const failed = [];
  for (const { name, run } of stdioChecks) {
    await run({ command: process.execPath, args: ['-e', CARELESS] }).catch(() => failed.push(name));
  }
  expect(failed).toEqual([
    'writes nothing but protocol to stdout',
    'answers a request that follows junk',
    'handles or refuses an 11 MB message, and goes on',
    'reports an unknown tool as an error',
  ]);
});

test('a server that does not start is reported with its own words', async () => {
  const launch = {
    command: process.execPath,
    args: ['-e', 'console.error("no key"); process.exit(1)'],
  };
  await expect(capture(launch)).rejects.toThrow('no key');
});

test('a raw session reads a reply with a Unicode line separator in it', async () => {
  const script = `console.log(JSON.stringify({ jsonrpc: '2.0', id: 1, result: { text: 'a\\u2028b' } }))`;
  const session = new RawSession({ command: process.execPath, args: ['-e', script] });
  expect((await session.request('ping')).result).toEqual({ text: 'a\u2028b' });
});
