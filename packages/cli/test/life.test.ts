import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newHome } from './home.ts';

const CURSOR = '.cursor/mcp.json';
const config = (mcpServers) => JSON.stringify({ mcpServers }, null, 2);
const npx = (...args) => ({ command: 'npx', args: ['-y', ...args] });
const ours = (name, ...args) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, `../../../servers/${name}/dist/bin.cjs`), ...args],
});
const listing = (entry) =>
  JSON.stringify({
    name: 'com.acme/acme',
    description: 'A server',
    version: '2.0.0',
    packages: [{ version: '2.0.0', transport: { type: 'stdio' }, ...entry }],
  });

describe('add --replace', () => {
  const replaced = async (old, line, files = {}) => {
    const { run, read } = newHome({ [CURSOR]: config({ it: old }), ...files });
    const { stderr } = await run(`add --name it --client cursor --replace --yes ${line}`);
    expect(stderr).toBe('');
    return JSON.parse(read(CURSOR)).mcpServers.it;
  };
  const old = {
    command: 'cmd',
    args: [
      '/c',
      'npx',
      '-y',
      '@toolyard/server-filesystem@0.0.1',
      '--read-only',
      '/a',
      '--deny',
      'x',
    ],
    env: { TOOLYARD_TIMEOUT: '5', MINE: 'm' },
    autoApprove: ['read_file'],
  };
  const start = ['/c', 'npx', '-y', expect.stringMatching(/filesystem@(?!0\.0\.1)/)];

  test('keeps the folder, flags and variables', async () => {
    expect(await replaced(old, 'filesystem')).toEqual({
      ...old,
      args: [...start, ...old.args.slice(4)],
    });
  });

  test('changes only what is given anew', async () => {
    expect(await replaced(old, 'filesystem --set TOOLYARD_TIMEOUT=9 -- /b --deny y')).toEqual({
      ...old,
      args: [...start, '--read-only', expect.stringMatching(/b$/), '--deny', 'y'],
      env: { TOOLYARD_TIMEOUT: '9', MINE: 'm' },
    });
  });

  test('writes strict JSON when the last argument goes', async () => {
    const { args } = await replaced(
      npx('@toolyard/server-filesystem', '/a', '/b'),
      'filesystem -- /a',
    );
    expect(args.slice(2)).toEqual([expect.stringMatching(/a$/)]);
  });

  test("keeps a container's options, and does not ask for what the entry has", async () => {
    const docker = (tag) => ({
      command: 'docker',
      args: [
        'run',
        '-i',
        '--rm',
        '-v',
        '/a:/a',
        '-e',
        'TEAM',
        '-e',
        'API_KEY',
        `a/acme:${tag}`,
        '--x',
      ],
      env: { TEAM: 'blue', API_KEY: 'mine' },
    });
    const environmentVariables = ['TEAM', 'API_KEY'].map((name) => ({ name, isRequired: true }));
    const files = {
      'a.json': listing({ registryType: 'oci', identifier: 'a/acme', environmentVariables }),
    };
    expect(await replaced(docker('1.0.0'), '../a.json', files)).toEqual(docker('2.0.0'));
  });

  test('a value given anew takes out its old flag, and what stays is named', async () => {
    const environmentVariables = [
      { name: 'DSN' },
      { name: 'ACME_MODE' },
      { name: 'DB_PORT' },
      { name: 'API_TOKEN', isRequired: true },
    ];
    const it = {
      ...npx('acme@1.0.0', '--dsn', 'prod', '--mode=a', '--port', '1'),
      env: { API_TOKEN: 'hunter2' },
    };
    const { run, read } = newHome({
      [CURSOR]: config({ it }),
      'a.json': listing({ registryType: 'npm', identifier: 'acme', environmentVariables }),
    });
    const { stdout } = await run(
      'add ../a.json --name it --client cursor --replace --yes --set DSN=dev --set ACME_MODE=b --set DB_PORT=2',
    );
    expect(JSON.parse(read(CURSOR)).mcpServers.it).toEqual({
      ...npx('acme@2.0.0', '--port', '1'),
      env: { API_TOKEN: 'hunter2', DSN: 'dev', ACME_MODE: 'b', DB_PORT: '2' },
    });
    expect(stdout).toContain('has them: --port, API_TOKEN.');
    expect(stdout).not.toMatch(/Set API_TOKEN|hunter2/);
  });

  test('names the settings that are lost where the old entry ran something else', async () => {
    const it = { ...npx('other', '--safe'), env: { READ_ONLY: '1' } };
    const { run } = newHome({ [CURSOR]: config({ it }) });
    const { stdout } = await run('add git --name it --client cursor --replace --yes');
    expect(stdout).toContain('Its settings do not carry over: --safe, READ_ONLY.');
  });

  test("gives none of another server's settings to the new one", async () => {
    const entry = await replaced({ ...npx('other', '/a'), env: { API_KEY: 'k' } }, 'git');
    expect(entry).toEqual(npx(expect.stringContaining('server-git')));
  });
});

test('doctor names a mistyped folder or database, and makes nothing', async () => {
  const { home, project, run } = newHome({ [CURSOR]: '' });
  const [folder, database] = [join(home, 'projcet'), join(home, 'data/shpo.db')];
  const servers = {
    files: ours('filesystem', '--read-only', project, folder),
    sql: ours('sqlite', '--db-path', database),
    official: { command: 'uvx', args: ['mcp-server-sqlite', '--db-path=shpo.db'] },
    stranger: { ...npx('acme'), env: { STORE: database } },
    mounted: { command: 'docker', args: ['run', '-i', '-v', `${folder}:/a`, 'acme', '/a'] },
    plain: ours('sqlite'),
    fine: ours('filesystem', project, '--state-dir', join(home, 'new'), '--deny', 'x/y'),
  };
  writeFileSync(join(home, CURSOR), config(servers));
  const { code, json } = await run('doctor --json');
  const missing = (path) => ({ status: 'path-missing', message: expect.stringContaining(path) });
  expect(json.servers).toMatchObject([
    ...[folder, database, 'shpo.db', database, folder].map(missing),
    { status: 'connected' },
    { status: 'connected' },
  ]);
  expect([code, existsSync(join(home, 'data')), readdirSync(project)]).toEqual([1, false, []]);
});

test('swap makes the change that doctor names, and the server works', async () => {
  const { home, project, run, read } = newHome({ [CURSOR]: '', 'project/a.txt': 'hello' });
  const files = { command: 'mcp-server-filesystem', args: [project], env: { A: 'b' } };
  writeFileSync(join(home, CURSOR), config({ files, web: { command: 'mcp-server-fetch' } }));
  const [, command] = /toolyard (swap files.*)/.exec((await run('doctor')).stdout);
  expect((await run(command)).code).toBe(2);
  expect((await run(`${command} --yes`)).code).toBe(0);
  expect((await run('call files read_text_file path=a.txt')).stdout).toContain('hello');
  expect((await run('swap --yes')).code).toBe(0);
  expect(JSON.parse(read(CURSOR)).mcpServers).toMatchObject({
    files: { env: { A: 'b' } },
    web: { args: ours('fetch').args },
  });
  expect((await run('swap files')).stderr).toContain('is not an official');
});

describe('sync', () => {
  const entriesOf = (text) => JSON.parse(text).mcpServers;

  test("writes each secret in the target's own form, and the clients then agree", async () => {
    const source = {
      a: { ...npx('a@1.0.0'), env: { API_TOKEN: 'hunter2a', MODE: 'fast' }, autoApprove: [] },
      b: { ...npx('b@1.0.0'), env: { API_TOKEN: 'hunter2b' } },
      c: { url: 'https://c.example/mcp', headers: { Authorization: `Bearer \${env:C_TOKEN}` } },
    };
    const { run, read } = newHome({ [CURSOR]: config(source) });
    const line = 'sync --from cursor --client claude-code,codex,claude-desktop,vscode --yes';
    const { code, stdout } = await run(line, { C_TOKEN: 'hunter2c' });
    expect([code, stdout.includes('hunter2')]).toEqual([0, false]);
    expect(stdout).toContain('not copied: autoApprove');
    expect(entriesOf(read('.claude.json'))).toMatchObject({
      a: { env: { API_TOKEN: `\${API_TOKEN}`, MODE: 'fast' } },
      b: { env: { API_TOKEN: `\${API_TOKEN_B}` } },
      c: { type: 'http', headers: { Authorization: `Bearer \${C_TOKEN}` } },
    });
    expect(read('.codex/config.toml')).toMatch(
      /\["API_TOKEN"\].*\["API_TOKEN_B"\].*bearer_token_env_var = "C_TOKEN"/s,
    );
    const listed = (await run('list --json')).json;
    expect(
      readFileSync(listed.servers.find(({ client }) => client === 'claude-desktop').file, 'utf8'),
    ).toMatch(/hunter2a.*hunter2b.*Bearer hunter2c/s);
    expect(listed.differences).toEqual([]);

    await run('sync --from claude-desktop --client kiro --yes');
    expect(entriesOf(read('.kiro/settings/mcp.json')).c).toEqual({
      url: 'https://c.example/mcp',
      headers: { Authorization: `Bearer \${C_AUTHORIZATION}` },
    });
  });

  test('refers to a secret within a value, or refuses, and never cuts a command short', async () => {
    const asks = { command: 'sh', args: ['-c', 'API_TOKEN=$(gh auth token) npx a'] };
    const source = {
      asks,
      line: { command: 'bash', args: ['-c', 'API_KEY=hunter2 npx a'] },
      far: { command: 'ssh', args: ['host', 'API_KEY=hunter2 npx a'] },
      json: { ...npx('a'), env: { HEADERS: '{"Authorization": "Bearer hunter2"}' } },
      flags: npx('a', '--oauth2Bearer', 'hunter2', '--header', 'X-API-Key: hunter2'),
      choice: npx('a', '--authentication', 'azcli'),
    };
    const { run, read } = newHome({ [`project/${CURSOR}`]: config(source) });
    const { json } = await run(
      'sync --from cursor --scope project --client claude-code --yes --json',
    );
    expect(json.results.filter(({ error }) => error).map(({ name }) => name)).toEqual([
      'line',
      'far',
    ]);
    expect(entriesOf(read('project/.mcp.json'))).toEqual({
      asks,
      json: { ...npx('a'), env: { HEADERS: `\${HEADERS}` } },
      flags: npx(
        'a',
        '--oauth2Bearer',
        `\${FLAGS_OAUTH2BEARER}`,
        '--header',
        `X-API-Key: \${FLAGS_X_API_KEY}`,
      ),
      choice: source.choice,
    });
  });

  test.each(['user', 'project'])('copies no password or key of an address (%s)', async (scope) => {
    const key = 'hunter2aB3dE5fG7hI9kL1mN';
    const plain = {
      ...npx(
        'a',
        `git+https://c.example/a@${'1a'.repeat(20)}`,
        '--model',
        'text-embedding-3-small',
      ),
      env: { TENANT_ID: '123e4567-e89b-12d3-a456-426614174000', URL: 'redis://cache:6379/0' },
    };
    const source = {
      db: { ...npx('a'), env: { MAIN: 'mysql://u:hunter2@a/x', COPY: 'pg://u:hunter2@b@b/x' } },
      word: npx('a', 'postgresql://u:hunter2@a/x', '--key', 'hunter2', key),
      query: { url: 'https://c.example/mcp?tavilyApiKey=hunter2&page=2' },
      path: { url: `https://c.example/s/${key}/mcp`, headers: { 'X-Sub': key } },
      line: { command: 'npx a pg://u:hunter2@a/x' },
      'a.b': npx('a'),
      plain,
    };
    const folder = scope === 'user' ? '' : 'project/';
    const { run, read } = newHome({ [folder + CURSOR]: config(source) });
    const { stdout, stderr } = await run(
      `sync --from cursor --scope ${scope} --client kiro,codex --yes`,
    );
    const [kiro, codex] = ['.kiro/settings/mcp.json', '.codex/config.toml'].map((path) =>
      read(folder + path),
    );
    expect(stdout + stderr + kiro + codex).not.toContain('hunter2');
    expect(entriesOf(kiro)).toMatchObject({
      db: {
        env: {
          MAIN: `mysql://u:\${DB_URL_PASSWORD}@a/x`,
          COPY: `pg://u:\${DB_URL_PASSWORD_2}@b/x`,
        },
      },
      word: npx(
        'a',
        `postgresql://u:\${WORD_URL_PASSWORD}@a/x`,
        '--key',
        `\${WORD_KEY}`,
        `\${WORD_KEY_2}`,
      ),
      query: { url: `https://c.example/mcp?tavilyApiKey=\${QUERY_URL_TAVILYAPIKEY}&page=2` },
      path: { url: `https://c.example/s/\${PATH_URL_KEY}/mcp` },
      plain,
    });
    expect(codex).toContain('env_vars = ["MAIN", "COPY"]');
    expect(stderr).toMatch(/a\.b in codex: .*Rename it/);
    const { differences } = (await run('list --json')).json;
    expect(differences.flatMap(({ differsIn }) => differsIn)).toEqual([]);
  });

  test('still tells two databases or ids apart', async () => {
    const servers = (letter) =>
      config({
        db: npx('a', `pg://u:hunter2@${letter}/x`),
        id: npx('a', '--team', `${letter}1b2c3d4e5f6a7b8c9d0e1`),
      });
    const { run } = newHome({ [CURSOR]: servers('a'), '.claude.json': servers('b') });
    expect((await run('list --json')).json.differences).toMatchObject([
      { differsIn: ['arguments'] },
      { differsIn: ['a key or id'] },
    ]);
  });

  test('leaves no difference that is only in how a client says it', async () => {
    const source = {
      basic: { url: 'https://c.example/mcp', headers: { Authorization: 'Basic hunter2' } },
      bridge: npx('mcp-remote', 'https://c.example/mcp', '--transport', 'sse-only'),
    };
    const { run } = newHome({ [CURSOR]: config(source) });
    await run('sync --from cursor --client codex,opencode,claude-code --yes');
    expect((await run('list --json')).json.differences).toMatchObject([
      { name: 'bridge', missingFrom: ['codex'], differsIn: [] },
    ]);
  });

  test('says why where it cannot, and goes on', async () => {
    const source = {
      unset: { ...npx('a'), env: { KEY: `\${env:NOT_SET}` } },
      here: npx('a', `\${workspaceFolder}`),
      moved: { ...npx('a'), cwd: '/a' },
      old: { url: 'https://c.example/sse' },
      off: { ...npx('a'), disabled: true },
      fine: npx('a'),
    };
    const { run } = newHome({ [CURSOR]: config(source) });
    const { code, json } = await run('sync --from cursor --client zed --yes --json');
    expect(code).toBe(1);
    expect(json.results).toMatchObject([
      ...['NOT_SET is not set', 'workspaceFolder', 'cwd', 'SSE'].map((why) => ({
        error: expect.stringContaining(why),
      })),
      { status: 'skipped' },
      { status: 'written' },
    ]);
  });

  test('overwrites only when asked, removes nothing, and list shows the difference', async () => {
    const own = config({ a: { ...npx('a@1.0.0'), timeout: 5 }, extra: npx('e') });
    const many = Object.fromEntries(Array.from({ length: 22 }, (_, at) => [`s${at}`, npx('s')]));
    const { run, read } = newHome({
      [CURSOR]: config({ a: npx('a@2.0.0'), ...many }),
      '.claude.json': own,
    });
    expect((await run('list')).stdout).toMatch(
      /a \(user\) differs in version.*extra \(user\) is not in cursor/s,
    );
    const { json } = await run('sync --from cursor --yes --json');
    expect(entriesOf(read('.claude.json'))).toEqual({ ...entriesOf(own), ...many });
    expect(readFileSync(json.results.at(-1).backup, 'utf8')).toBe(own);
    await run('sync a --from cursor --yes --replace');
    expect(entriesOf(read('.claude.json'))).toMatchObject({
      a: { ...npx('a@2.0.0'), timeout: 5 },
      extra: {},
    });
  });
});
