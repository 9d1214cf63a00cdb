import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import {
  CLIENTS,
  CONNECTIONS,
  connectForTest,
  contractSuite,
  serveForTest,
} from '@toolyard/testing';
import { describe, expect, test } from 'vitest';

const SCRIPT = join(import.meta.dirname, 'example-server.ts');
const launch = (args = [], env = {}) => ({
  command: process.execPath,
  args: [SCRIPT, ...args],
  env,
});

contractSuite({
  launch,
  call: { name: 'greet', arguments: { name: 'Ada' } },
  slowCall: { name: 'wait' },
});

describe.each(CLIENTS)('through %s', (client) => {
  test('prose goes in content alone, a record in both, an error in text', async () => {
    const { call, stderr } = await connectForTest(launch(), { client });
    expect(await call('greet', { name: 'Ada' })).not.toHaveProperty('structuredContent');
    expect(await call('count', { text: 'ab' })).toMatchObject({
      text: '{"text":"ab","length":2}',
      structuredContent: { length: 2 },
    });
    expect(await call('count', {})).toFailWith('text: required');
    expect(await call('fail', { foreseen: true })).toFailWith('It broke.\nMend it.');
    expect(await call('fail', { foreseen: false })).toFailWith('Unexpected error: oops');
    await expect.poll(stderr).toContain('example-server.ts');
  });

  test.each(CONNECTIONS.filter((connection) => connection.client === client))(
    'over $transport, reports progress sparingly, and a cancellation reaches the tool',
    async (connection) => {
      const { call } = await connectForTest(launch(), connection);
      const controller = new AbortController();
      const seen = [];
      const onprogress = ({ progress }) =>
        seen.push(progress) && progress === 1000 && controller.abort();
      await expect(call('wait', {}, { signal: controller.signal, onprogress })).rejects.toThrow();
      expect(seen.length).toBeLessThan(20);
      await expect.poll(async () => (await call('aborted')).text).toBe('The call was cancelled.');
    },
  );

  test('serves resources, prompts and completion', async () => {
    const { sdk } = await connectForTest(launch(), { client });
    expect((await sdk.listResources()).resources).toMatchObject([{ uri: 'example://motto' }]);
    expect((await sdk.readResource({ uri: 'example://words/a%20b' })).contents).toMatchObject([
      { text: 'a b' },
    ]);
    await expect(sdk.readResource({ uri: 'example://other' })).rejects.toThrow(/not found/i);
    expect((await sdk.listPrompts()).prompts[0].arguments).toEqual([
      { name: 'topic', description: 'About what', required: true },
      { name: 'form', required: false },
    ]);
    expect(
      (await sdk.getPrompt({ name: 'poem', arguments: { topic: 'rain' } })).messages,
    ).toMatchObject([{ content: { text: 'Write of rain.' } }]);
    await expect(sdk.getPrompt({ name: 'poem' })).rejects.toThrow('topic: required');
    const { completion } = await sdk.complete({
      ref: { type: 'ref/prompt', name: 'poem' },
      argument: { name: 'topic', value: 'r' },
    });
    expect([completion.values.length, completion.total, completion.hasMore]).toEqual([
      100,
      150,
      true,
    ]);
  });
});

test('checks at run time what the wire schema leaves out', async () => {
  const { call } = await connectForTest(launch());
  expect(await call('greet', { name: 'A', times: null, extras: [{ url: null }] })).toSucceed(
    'Hello A. ',
  );
  expect(await call('greet', { name: 'A', times: 0 })).toFailWith('times');
  expect(await call('greet', { name: 'A', extras: [{ url: 'no' }] })).toFailWith('extras[0].url');
  expect(await call('greet', { name: 'A', extras: [{ ulr: '' }] })).toFailWith('Did you mean url?');
  expect(await call('greet', { name: 'A', constructor: 1 })).toFailWith('Unknown argument');
});

test('no result passes the budget, and no cut is silent', async () => {
  const { call } = await connectForTest(launch([], { TOOLYARD_MAX_OUTPUT: '500' }));
  const long = await call('greet', { name: '😀', times: 100 });
  expect(long).toSucceed(/\[Output cut: the whole has 1000 characters/);
  expect(long.text.length).toBeLessThanOrEqual(500);
  expect(await call('count', { text: 'x'.repeat(600) })).toFailWith('--max-output');
});

test('the deadline ends a read, and lets a write say that it landed', async () => {
  const { call } = await connectForTest(launch(['--timeout', '0.1']));
  expect(await call('wait')).toFailWith('Timed out after 0.1 s');
  expect(await call('hang')).toFailWith('--timeout');
  expect(await call('save')).toSucceed('saved');
});

test.each([
  [['--tools', 'greet, save'], {}, ['greet', 'save']],
  [['--tools=greet', '--tools=save'], { TOOLYARD_READ_ONLY: 'true' }, ['greet']],
  [
    ['--tools', 'save', '--read-only=false'],
    { TOOLYARD_READ_ONLY: '1', TOOLYARD_TOOLS: 'greet' },
    ['save'],
  ],
])('%j with %j offers %j', async (args, env, expected) => {
  const { sdk } = await connectForTest(launch(args, env));
  expect((await sdk.listTools()).tools.map(({ name }) => name)).toEqual(expected);
});

test.each([
  [['--tools', 'gret'], {}, 'Did you mean greet?'],
  [['--timeout'], {}, '--timeout needs a value'],
  [['--greeting', '--read-only'], {}, '--greeting needs a value'],
  [['--port', '1'], {}, '--port needs --transport'],
  [['--transport', 'http', '--token', 'x'], {}, 'Set TOOLYARD_TOKEN'],
  [['stray'], {}, 'Unexpected argument "stray"'],
  [['--log-level', 'loud'], {}, 'one of debug, info'],
  [[], { TOOLYARD_MAX_OUTPUT: 'lots' }, 'TOOLYARD_MAX_OUTPUT must be a whole number'],
  [[], { TOOLYARD_READ_ONLY: 'maybe' }, 'true or false'],
])('%j with %j fails at the start', (args, env, message) => {
  const { status, stderr } = spawnSync(process.execPath, [SCRIPT, ...args], {
    env,
    encoding: 'utf8',
  });
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test('has --help and --version', () => {
  const output = (flag) => execFileSync(process.execPath, [SCRIPT, flag], { encoding: 'utf8' });
  expect(output('--help')).toMatch(/--greeting VALUE +What to say \(default Hello\)/);
  expect(output('--version')).toBe('1.2.3\n');
});

test.runIf(process.platform === 'linux')('in a terminal, says what it is waiting for', () => {
  const { stdout } = spawnSync(
    'script',
    ['-qec', `"${process.execPath}" "${SCRIPT}"`, '/dev/null'],
    { input: '\x04', encoding: 'utf8' },
  );
  expect(stdout).toContain('example is waiting for an MCP client');
});

test('over HTTP with no token, prints a snippet that works', async () => {
  const { stderr } = await serveForTest(launch([], { TOOLYARD_TOKEN: '' }));
  await expect.poll(stderr).toContain('mcpServers');
  const { url, headers } = JSON.parse(/^\{$.*^\}$/ms.exec(stderr())[0]).mcpServers.example;
  const { call } = await connectForTest({
    url,
    token: headers.Authorization.replace('Bearer ', ''),
  });
  expect(await call('greet', { name: 'Ada' })).toSucceed();
});

test.runIf(process.platform !== 'win32')(
  'over HTTP, SIGTERM waits for the call under way',
  async () => {
    const server = await serveForTest(launch());
    const { call } = await connectForTest(server);
    let stopped;
    const onprogress = () => {
      stopped ??= server.stop();
    };
    expect(await call('save', {}, { onprogress })).toSucceed('saved');
    expect(await stopped).toBe(0);
  },
);
