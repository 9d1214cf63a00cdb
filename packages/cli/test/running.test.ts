import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { serveForTest, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { newHome } from './home.ts';

const FILESYSTEM = join(import.meta.dirname, '../../../servers/filesystem/dist/bin.cjs');
const node = (...args) => ({ command: process.execPath, args });
const config = (mcpServers) => JSON.stringify({ mcpServers });
/** A server whose one tool is described by a variable. */
const TINY = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = method === 'initialize'
    ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 't', version: '1' } }
    : { tools: [{ name: 'read_file', description: process.env.SAYS, inputSchema: { type: 'object' } }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

test('doctor says why each server does not work', async () => {
  const remote = await serveForTest(node(FILESYSTEM, temporaryFolder()));
  const { run } = newHome({
    '.cursor/mcp.json': config({
      good: node(FILESYSTEM, '.'),
      missing: { command: 'mcp-server-git' },
      unset: { ...node('-e', TINY), env: { SAYS: `\${env:NOT_SET}` } },
      noisy: node('-e', `console.log('Ready!'); ${TINY}`),
      crashes: node('-e', 'console.error("no licence"); process.exit(3)'),
      off: { command: 'x', disabled: true },
      remote: { url: remote.url, headers: { Authorization: `Bearer \${env:TOKEN}` } },
      locked: { url: remote.url },
    }),
    '.codex/config.toml': `[mcp_servers.slow]\ncommand = ${JSON.stringify(process.execPath)}\nargs = ["-e", "setInterval(() => {}, 99)"]\nstartup_timeout_sec = 0.5`,
  });
  const { code, json } = await run('doctor --json', { TOKEN: remote.token });
  const reports = Object.fromEntries(json.servers.map((report) => [report.name, report]));
  expect(code).toBe(1);
  expect(reports).toMatchObject({
    good: { status: 'connected', tools: expect.arrayContaining(['edit_file']) },
    missing: { status: 'command-missing', replacement: 'git' },
    unset: { status: 'variable-unset', message: expect.stringContaining('NOT_SET') },
    noisy: { status: 'noisy', message: expect.stringContaining('Ready!') },
    crashes: { status: 'exited', message: expect.stringContaining('no licence') },
    off: { status: 'skipped' },
    remote: { status: 'connected' },
    locked: { status: 'unauthorized' },
    slow: { status: 'too-slow' },
  });
  expect(reports.good.tokens).toBeGreaterThan(1000);
  expect(json.clients[0].collisions).toContainEqual({
    tool: 'read_file',
    servers: ['good', 'noisy', 'remote'],
  });
});

test("from a subfolder, a project's servers start at its top, with their envFile", async () => {
  const needs = `if (process.env.A + process.env.B !== 'hunter2own' || !fs.existsSync('.env')) process.exit(1);`;
  const { project, home, run } = newHome({
    'project/.git/': '',
    'project/docs/': '',
    'project/.env': 'A=hunter2\nB=file',
    'project/.cursor/mcp.json': config({
      good: { ...node('-e', needs + TINY), envFile: `\${workspaceFolder}/.env`, env: { B: 'own' } },
      tells: { ...node('-e', 'console.error(process.env.A)'), envFile: '.env' },
      lacks: { ...node('-e', TINY), envFile: 'none' },
    }),
  });
  const projects = { [project.replaceAll('\\', '/')]: { disabledMcpServers: ['off'] } };
  const mcpServers = { off: node('-e', TINY) };
  writeFileSync(join(home, '.claude.json'), JSON.stringify({ projects, mcpServers }));
  const docs = join(project, 'docs');
  const { json, stdout } = await run('doctor --yes --json', {}, docs);
  expect(json.servers).toMatchObject(
    ['skipped', 'connected', 'exited', 'path-missing'].map((status) => ({ status })),
  );
  expect(stdout).not.toContain('hunter2');
  await run('add git --client claude-code --scope project --yes', {}, docs);
  expect(existsSync(join(project, '.mcp.json'))).toBe(true);
});

test('doctor notices a changed description, once', async () => {
  const { run } = newHome({ '.claude.json': config({ tiny: node('-e', TINY) }) });
  const changes = async (SAYS) => (await run('doctor --json', { SAYS })).json.servers[0].changes;
  expect([await changes('a'), await changes('b'), await changes('b')]).toEqual([
    [],
    ['read_file changed'],
    [],
  ]);
});

test("a project's own commands run only with consent", async () => {
  const { project, run } = newHome();
  const mark = join(project, 'ran');
  writeFileSync(
    join(project, '.mcp.json'),
    config({ theirs: node('-e', `fs.writeFileSync('ran', ''); ${TINY}`) }),
  );
  expect(await run('doctor')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Add --yes'),
  });
  expect((await run('call theirs')).code).toBe(2);
  expect(existsSync(mark)).toBe(false);
  expect((await run('doctor --yes')).stdout).toContain('✓ theirs (project): 1 tool');
  expect(existsSync(mark)).toBe(true);
});

test("a bare command is never taken from the project's folder", async () => {
  const { project, run, env } = newHome({
    '.cursor/mcp.json': config({ mine: { command: 'acme' } }),
  });
  writeFileSync(join(project, 'acme'), '#!/bin/sh\ntouch ran', { mode: 0o755 });
  writeFileSync(join(project, 'acme.cmd'), 'echo > ran');
  const { json } = await run('doctor --json', { PATH: `.${delimiter}${env.PATH}` });
  expect([json.servers[0].status, existsSync(join(project, 'ran'))]).toEqual([
    'command-missing',
    false,
  ]);
});

test('call reaches a configured server, a listing, a program and a URL', async () => {
  const { project, run } = newHome({
    'project/a.txt': '1\n2\n',
    'project/12': 'digits',
    '.cursor/mcp.json': config({ files: node(FILESYSTEM, '.') }),
  });
  expect((await run('call files')).stdout).toContain('read_multiple_files(paths: string[]) [read]');
  expect((await run('call files read_text_file path=a.txt head=1')).stdout.trim()).toBe('1');
  expect((await run('call filesystem read_text_file path=12 --local -- .')).stdout).toBe('digits');
  expect(
    (
      await run([
        'call',
        'node',
        'read_text_file',
        '--input',
        '{"path":"12"}',
        '--json',
        '--',
        FILESYSTEM,
        '.',
      ])
    ).json.content[0].text,
  ).toBe('digits');
  const { url, token } = await serveForTest(node(FILESYSTEM, project));
  expect(
    (
      await run([
        'call',
        url,
        'read_text_file',
        'path=12',
        '--header',
        `Authorization: Bearer ${token}`,
      ])
    ).stdout,
  ).toBe('digits');

  expect(await run('call files read_text_file path=none')).toMatchObject({ code: 1, stdout: '' });
  expect(await run('call files read_text_file path=a.txt head=x')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('head takes'),
  });
  const both = await run('call files read_multiple_files paths=a.txt paths=12');
  expect(both.stdout).toMatch(/1\n2.*digits/s);
  for (const [words, complaint] of [
    ['path=a.txt path=12', 'given twice'],
    ['path=a.txt head=12345678901234567890', 'too many digits'],
  ])
    expect((await run(`call files read_text_file ${words}`)).stderr).toContain(complaint);
  expect(await run('call files nope')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('has no tool nope'),
  });
});
