// What single clients do in a way of their own.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from './home.ts';
import { SERVER } from './tiny-server.ts';

const json = JSON.stringify;
const servers = (...names) => Object.fromEntries(names.map((name) => [name, { command: 'x' }]));

test('a server that another file turns off is off', async () => {
  const { home, project, run } = newHome({
    'project/.mcp.json': json({ mcpServers: servers('a', 'b', 'c', 'd', 'e', 'on') }),
    'project/.claude/settings.local.json': json({ disabledMcpjsonServers: ['a', 'users'] }),
    'project/.claude/settings.json': json({ disabledMcpjsonServers: ['b'] }),
    '.claude/settings.json': json({ disabledMcpjsonServers: ['c'] }),
    '.gemini/settings.json': json({ mcpServers: servers('F', 'g'), mcp: { excluded: ['H'] } }),
    'project/.gemini/settings.json': json({ mcpServers: servers('h') }),
    '.gemini/mcp-server-enablement.json': json({ f: { enabled: false }, g: { enabled: true } }),
  });
  const own = { disabledMcpjsonServers: ['d'], disabledMcpServers: ['e'] };
  const projects = { [project.replaceAll('\\', '/')]: own };
  writeFileSync(join(home, '.claude.json'), json({ projects, mcpServers: servers('users') }));
  const listed = (await run('list --json')).json.servers;
  expect(listed.filter((one) => one.isEnabled).map((one) => one.name)).toEqual([
    'users',
    'on',
    'g',
  ]);

  writeFileSync(join(home, '.claude/settings.json'), '{');
  expect((await run('list')).stderr).toMatch(/settings.json turns off .* is not known/);
});

test("Cursor's command may be a whole line", async () => {
  const mcpServers = {
    line: { command: 'node "../my server.cjs" --token hunter2' },
    shell: { command: 'cd x && node a.js' },
  };
  const { run, read } = newHome({
    'my server.cjs': SERVER,
    '.cursor/mcp.json': json({ mcpServers }),
  });
  expect((await run('doctor line --json')).json.servers[0].status).toBe('connected');
  const { stderr } = await run('sync --from cursor --client claude-code --yes');
  expect(stderr).toContain('a line for a shell');
  expect(JSON.parse(read('.claude.json')).mcpServers).toEqual({
    line: { command: 'node', args: ['../my server.cjs', '--token', `\${LINE_TOKEN}`] },
  });
  expect((await run('list')).stdout).not.toMatch(/line \(user\)/);
});

test('opencode is not led to a variable that would spoil its file', async () => {
  const HEADERS = json({ Authorization: 'Bearer hunter2hunter2' });
  const mcp = { own: { type: 'local', command: ['x'], environment: { A: '{env:HEADERS}' } } };
  const { run, read } = newHome({
    '.cursor/mcp.json': json({ mcpServers: { notion: { command: 'x', env: { HEADERS } } } }),
    '.config/opencode/opencode.json': json({ mcp }),
  });
  const synced = await run('sync --from cursor --client opencode --yes');
  expect(synced).toMatchObject({ code: 1, stderr: expect.stringContaining('has a quote') });
  expect(read('.config/opencode/opencode.json')).toBe(json({ mcp }));
  const examined = await run('doctor own --json', { HEADERS });
  expect(examined.json.servers[0].status).toBe('variable-unusable');
});

test('list names the files and entries that it does not read', async () => {
  const { home, run } = newHome({
    'system.json': '{}',
    '.gemini/extensions/a/gemini-extension.json': json({ mcpServers: servers('a') }),
    '.gemini/extensions/b/gemini-extension.json': json({ name: 'b' }),
    '.continue/config.yaml': 'mcpServers:\n  - uses: acme/memory\n',
  });
  const env = { GEMINI_CLI_SYSTEM_SETTINGS_PATH: join(home, 'system.json') };
  const { stdout, code } = await run('list --client gemini,continue', env);
  expect(stdout).toMatch(/system\.json.*administrator.*a.gemini-extension.*acme\/memory/s);
  expect(stdout).not.toMatch(/b.gemini-extension|No server is configured/);
  expect(code).toBe(0);
});

test('swap opens no tool that a list of blocked ones would miss', async () => {
  const official = { command: 'mcp-server-filesystem', args: ['/a'] };
  const { run, read } = newHome({
    '.gemini/settings.json': json({
      mcpServers: {
        blocked: { ...official, excludeTools: ['write_file'] },
        allowed: { ...official, includeTools: ['read_file'] },
      },
    }),
    '.claude.json': json({ mcpServers: { denied: official } }),
    '.claude/settings.json': json({ permissions: { deny: ['mcp__denied__edit_file'] } }),
  });
  const { stdout, stderr, code } = await run('swap --yes');
  expect(stderr).toMatch(/denied.*blocks edit_file.*blocked.*blocks write_file/s);
  expect(stdout).toContain('Ours has more tools');
  const { blocked, allowed } = JSON.parse(read('.gemini/settings.json')).mcpServers;
  expect([code, blocked.command]).toEqual([1, official.command]);
  expect(allowed.command).not.toBe(official.command);
});

test('doctor counts only the tools that the client offers', async () => {
  const { home, project, run } = newHome({ '.gemini/': '' });
  const args = [join(import.meta.dirname, '../../../servers/filesystem/dist/bin.cjs'), project];
  const filter = { includeTools: ['read_file', 'write_file'], excludeTools: ['write_file'] };
  const files = { command: process.execPath, args, ...filter };
  writeFileSync(join(home, '.gemini/settings.json'), json({ mcpServers: { files } }));
  expect((await run('doctor --json')).json.servers).toMatchObject([
    { tools: ['read_file'], hidden: expect.any(Number) },
  ]);
});
