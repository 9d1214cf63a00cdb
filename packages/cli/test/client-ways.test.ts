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
