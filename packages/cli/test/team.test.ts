import { existsSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from './home.ts';
import { standIn } from './stand-in.ts';

const FILE = 'project/toolyard.team.json';
const acme = (version) => ({
  name: 'com.acme/acme',
  description: 'A server',
  version,
  packages: [
    {
      registryType: 'npm',
      identifier: 'acme-mcp',
      version,
      transport: { type: 'stdio' },
      packageArguments: [{ type: 'positional', valueHint: 'folder', format: 'filepath' }],
      environmentVariables: [
        { name: 'API_TOKEN' },
        { name: 'TEAM' },
        { name: 'READ_ONLY', format: 'boolean' },
      ],
    },
  ],
});
const entriesIn = ({ read }) => JSON.parse(read('.cursor/mcp.json')).mcpServers;

test("one person's file sets up another's client, with no secret or path of the first", async () => {
  const first = newHome({ 'a.json': JSON.stringify(acme('1.0.0')), 'project/docs/': '' });
  await first.run('team add filesystem --yes -- ./docs --read-only');
  await first.run('team add ../a.json --yes --set API_TOKEN=hunter2 --set TEAM=blue -- ~/mine');
  const text = first.read(FILE);
  for (const own of ['hunter2', 'mine', first.home]) expect(text).not.toContain(own);

  const second = newHome({
    [FILE]: `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'project/docs/': '',
    '.cursor/': '',
  });
  expect(await second.run('install --yes')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--set folder='),
  });
  const unasked = await second.run('install --set acme:folder=~/theirs');
  expect([unasked.code, existsSync(join(second.home, '.cursor/mcp.json'))]).toEqual([2, false]);
  expect(unasked.stdout).toMatch(/Runs npx -y acme-mcp@1.0.0.*"TEAM": "blue"/s);

  const docs = realpathSync(join(second.project, 'docs'));
  expect((await second.run('install --yes --set folder=~/theirs', {}, docs)).code).toBe(0);
  expect(entriesIn(second)).toMatchObject({
    filesystem: { args: ['-y', expect.stringMatching(/filesystem@\d/), docs, '--read-only'] },
    acme: {
      args: ['-y', 'acme-mcp@1.0.0', join(second.home, 'theirs')],
      env: { API_TOKEN: `\${env:API_TOKEN}`, TEAM: 'blue' },
    },
  });
});

test.each(['cursor', 'claude-desktop', 'codex', 'opencode'])(
  'in %s, install --replace takes out what the team took out, and keeps a secret',
  async (client) => {
    const listing = acme('1.0.0');
    listing.packages[0].environmentVariables[0].isRequired = true;
    const { run, read, home } = newHome({ 'a.json': JSON.stringify(listing) });
    await run('team add ../a.json --yes --set TEAM=blue -- . --caps vision --no-sandbox');
    const install = `install --yes --json --client ${client}`;
    await run(`${install} --set API_TOKEN=hunter2`);
    const data = JSON.parse(read(FILE));
    Object.assign(data.servers.acme, { values: {}, args: ['--caps', 'pdf'] });
    writeFileSync(join(home, FILE), JSON.stringify(data));

    const [{ file, status }] = (await run(`${install} --replace`)).json.results;
    const text = readFileSync(file, 'utf8');
    expect(status).toBe('written');
    expect(text).toMatch(client === 'claude-desktop' ? /pdf.*hunter2/s : /pdf.*API_TOKEN/s);
    expect(text).not.toMatch(/blue|vision|sandbox|project/);
    expect((await run(install)).json.results[0].status).toBe('unchanged');
  },
);

test('team add keeps earlier flags, and names an argument that is in doubt', async () => {
  const { run, read } = newHome();
  const add = 'team add playwright --replace --yes --';
  await run(`${add} --headless --browser firefox --allowed-origins a.com;b.com`);
  expect((await run(`${add} --browser webkit --output-dir out/shots`)).stdout).toContain(
    'write ./out/shots',
  );
  expect(JSON.parse(read(FILE)).servers.playwright.args.join(' ')).toBe(
    '--headless --browser webkit --allowed-origins a.com;b.com --output-dir out/shots',
  );
  expect((await run(`${add} --device x9Kq2LmZ`)).stderr).toMatch(/after --device.*under "args"/);
});

test('check fails until the tools are approved, and again when they change', async () => {
  const { run, read, home } = newHome();
  await run('team add filesystem --yes -- . --read-only');
  expect(await run('team check')).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/--read-only.*build beside this CLI/s),
  });
  expect((await run('team check --yes --json')).json.servers[0].status).toBe('not-approved');
  expect((await run('team approve --yes')).code).toBe(0);
  expect((await run('team check --yes')).code).toBe(0);

  const data = JSON.parse(read(FILE));
  delete data.servers.filesystem.args;
  data.servers.filesystem.tools.read_text_file = 'another';
  writeFileSync(join(home, FILE), JSON.stringify(data));
  const { code, json } = await run('team check --yes --json');
  expect(code).toBe(1);
  expect(json.servers[0].changes).toEqual(
    expect.arrayContaining(['write_file is new', 'read_text_file changed']),
  );
});

test("a stack's link gives the file and the setup, at its own version", async () => {
  const site = await standIn((path) => {
    const version = /^\/v0.1\/servers\/com.acme\/acme\/versions\/(1.0.0|latest)$/.exec(path)?.[1];
    return version && { server: acme(version.replace('latest', '2.0.0')) };
  });
  const home = newHome({ '.cursor/': '' });
  const link = `${site}/stack?s=com.acme/acme@1.0.0,~method=npm,READ_ONLY=true`;
  await home.run(`team add ${link} --yes`);
  expect((await home.run(`team link --registry ${site}`)).stdout.trim()).toBe(link);
  await home.run(`install ${link} --yes`);
  expect(entriesIn(home).acme).toMatchObject({
    args: ['-y', 'acme-mcp@1.0.0'],
    env: { READ_ONLY: 'true' },
  });

  expect((await home.run(`team add ${site}/stack?s=com.acme/acme --yes`)).stderr).toContain(
    '--replace',
  );
  expect((await home.run(`install ${link},folder=/ --yes`)).stderr).toContain(
    'outside the project',
  );
  expect((await home.run(`install ${site}/stack?s=com.acme/acme@3.0.0`)).stderr).toContain(
    'no version 3.0.0',
  );
});

test('a file that is damaged, or leads out of the project, is named and left alone', async () => {
  const { run, home, project } = newHome({ '.cursor/': '', 'project/docs/': '' });
  await run('team add filesystem --yes -- ./out');
  symlinkSync(home, join(project, 'out'), 'junction');
  expect((await run('install --yes')).stderr).toContain('leads out of the project');
  expect((await run('team add filesystem --name b --yes -- ./out')).stderr).toContain('leads out');

  const damaged = readFileSync(join(home, FILE), 'utf8').replace('"values"', '"valeus"');
  writeFileSync(join(home, FILE), damaged);
  expect((await run('team add git --yes')).stderr).toMatch(/servers.filesystem.*valeus/);
  expect(readFileSync(join(home, FILE), 'utf8')).toBe(damaged);
});
