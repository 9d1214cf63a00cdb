// That a snippet means what the listing says, and what the person answered.
import { describe, expect, test } from 'vitest';
import { ClientConfig } from '../src/config/index.ts';
import { CLIENTS, clientById, firstSetup, methodsOf, pathFrom, show } from '../src/index.ts';
import { line, named, packaged, remote, setup, word } from './listings.ts';

const HTTP = { type: 'streamable-http', url: 'http://localhost:3000/mcp' };
const notesOf = (listing, values?) => setup(listing, 'cursor', { values }).notes.join('\n');
const keysOf = (listing) => methodsOf(listing)[0].fields.map(({ key }) => key);

test.each([
  [
    'docker run -i --rm -e YOUR_API_KEY acme:1.2.3',
    packaged('oci', { environmentVariables: [{ name: 'YOUR_API_KEY', isRequired: true }] }),
  ],
  ['docker run -i --rm me/your-project:1.2.3', packaged('oci', { identifier: 'me/your-project' })],
  ['npx -y your-api@1.2.3', packaged('npm', { identifier: 'your-api' })],
  ['uvx your_key@1.2.3', packaged('pypi', { identifier: 'your_key' })],
  ['dnx YourName.Mcp@1.2.3 --yes --', packaged('nuget', { identifier: 'YourName.Mcp' })],
])('a name is never taken for a sample: %s', (expected, listing) => {
  expect(line(listing)).toBe(expected);
});

describe('inputs of one name', () => {
  const mount = (flag, value, description, variable = {}) =>
    named(flag, { value, description, variables: { from: { isRequired: true, ...variable } } });
  const docker = (...runtimeArguments) => packaged('oci', { runtimeArguments });

  test('have a field each, which says what it is for', () => {
    const listing = docker(mount('-v', '{from}:/a', 'Settings'), mount('-v', '{from}:/b', 'Data'));
    expect(methodsOf(listing)[0].fields).toMatchObject([
      { key: 'from', description: 'Settings' },
      { key: 'from-2', description: 'Data' },
    ]);
    expect(line(listing, { from: '/x', 'from-2': '/y' })).toContain('-v /x:/a -v /y:/b');
  });

  test.each([
    [
      ['argument', 'argument-2'],
      [{ type: 'positional' }, { type: 'positional' }],
    ],
    [['from'], [mount('--in', '{from}:{from}', ''), mount('--out', '{from}', '')]],
    [
      ['from', 'from-2'],
      [
        mount('--in', '{from}', '', { default: 'a' }),
        mount('--out', '{from}', '', { default: 'b' }),
      ],
    ],
  ])('give the fields %s', (keys, packageArguments) => {
    expect(keysOf(packaged('npm', { packageArguments }))).toEqual(keys);
  });

  test('are one field where Docker is given a declared variable', () => {
    const runtimeArguments = [named('-e', { value: 'TOKEN={TOKEN}' })];
    const environmentVariables = [{ name: 'TOKEN', isRequired: true }];
    expect(keysOf(packaged('oci', { runtimeArguments, environmentVariables }))).toEqual(['TOKEN']);
  });

  test('name a half that was given without the other', () => {
    const listing = docker(named('--user', { value: '{uid}:{gid}' }));
    expect(notesOf(listing, { uid: '1000' })).toContain(
      'user is left out, because it also needs gid',
    );
  });

  test.each([
    ['Docker does not expand the ~', mount('-v', '{from}:/a', ''), '~/x'],
    ['holds ":"', mount('-v', '{from}:/a', ''), '/x:y'],
    ['holds ","', mount('--mount', 'type=bind,src={from},dst=/a', ''), '/x, y'],
  ])('refuse what Docker would misread: %s', (message, argument, from) => {
    expect(() => line(docker(argument), { from })).toThrow(message);
    expect(line(docker(argument), { from: 'C:\\x' })).toContain('C:\\x');
  });
});

describe('the transport', () => {
  const choice = named('--transport', { default: 'http', choices: ['http', 'stdio'] });
  const withArguments = (transport, ...packageArguments) =>
    packaged('npm', { ...(transport && { transport }), packageArguments });

  test('chooses among the defaults and switches', () => {
    expect(line(withArguments(undefined, choice))).toMatch(/--transport stdio$/);
    const switches = ['--http', '--sse', '--stdio'].map((flag) =>
      named(flag, { description: 'Use it' }),
    );
    expect(setup(withArguments(HTTP, ...switches)).start).toBe('npx -y acme@1.2.3 --http');
    expect(line(withArguments(undefined, ...switches))).toBe('npx -y acme@1.2.3 --stdio');
    const environmentVariables = [{ name: 'MCP_TRANSPORT', default: 'sse' }];
    expect(setup(packaged('npm', { environmentVariables })).config.entry.env).toEqual({
      MCP_TRANSPORT: 'stdio',
    });
  });

  test('follows the port that is chosen', () => {
    const listing = withArguments(HTTP, named('port', { default: '3000' }));
    expect(setup(listing, 'cursor', { values: { port: '81' } })).toMatchObject({
      start: 'npx -y acme@1.2.3 --port 81',
      config: { entry: { url: 'http://localhost:81/mcp' } },
    });
  });

  test.each([
    ['--transport is http', withArguments(undefined, choice), { transport: 'http' }],
    ['--transport is sse', withArguments(undefined, named('--transport', { value: 'sse' })), {}],
    ['started with --stdio', withArguments(HTTP, word('--stdio')), {}],
    ['--transport is sse', withArguments(undefined, word('--transport=sse')), {}],
    ['--transport is sse', withArguments(undefined, word('--transport'), word('sse')), {}],
    ['--transport is not set', withArguments(HTTP, named('--transport', { format: 'string' })), {}],
    ['--port is 3017', withArguments(HTTP, named('--port', { default: '3017' })), {}],
  ])('is warned of where %s', (warning, listing, values) => {
    expect(notesOf(listing, values)).toContain(warning);
  });

  test("is not confused with another service's protocol or port", () => {
    const others = [
      named('--scheme', { default: 'http' }),
      named('--trace-transport', { default: 'http' }),
      named('--db-port', { default: '5432' }),
    ];
    expect(line(withArguments(undefined, ...others))).toContain('--trace-transport http');
    for (const transport of [undefined, HTTP])
      expect(notesOf(withArguments(transport, ...others))).toBe('It needs Node.js.');
  });
});

describe('a bundle', () => {
  const bundles = (...files) => ({
    name: 'com.acme/mcp',
    packages: files.flatMap(
      (file) => packaged('mcpb', { identifier: `https://acme.example/${file}.mcpb` }).packages,
    ),
  });
  const fileFor = (listing, os, arch?) =>
    firstSetup(methodsOf(listing), {
      client: clientById('claude-desktop'),
      os,
      arch,
      scope: 'user',
    })
      .setup.link.split('/')
      .at(-1);
  const ALL = bundles('a_darwin_amd64', 'a_darwin_arm64', 'a-windows-arm64', 'a-win32-x86_64');

  test("is the system's, and the processor's", () => {
    expect(fileFor(ALL, 'windows')).toBe('a-win32-x86_64.mcpb');
    expect(fileFor(ALL, 'macos')).toBe('a_darwin_arm64.mcpb');
    expect(fileFor(ALL, 'macos', 'x64')).toBe('a_darwin_amd64.mcpb');
    expect(() => fileFor(ALL, 'linux')).toThrow('built for macOS, not Linux');
    expect(() => fileFor(bundles('a-linux'), 'macos')).toThrow('built for Linux');
    expect(fileFor(bundles('mac-lookup'), 'windows')).toBe('mac-lookup.mcpb');
  });
});

test.each(CLIENTS)('$title has a sign-in step, for a remote that is sent no secret', (client) => {
  const step = client.signIn('acme');
  expect(setup(remote(), client.id).notes.join()).toContain(step);
  const keyed = remote({ headers: [{ name: 'Authorization', isRequired: true }] });
  for (const listing of [keyed, packaged('npm'), packaged('npm', { transport: HTTP })])
    expect(setup(listing, client.id).notes.join()).not.toContain(step);
});

describe('a path', () => {
  test.each([
    ['/work/My\\ Project\\ \\(old\\)', '/work/My Project (old)'],
    ['My\\ Project', 'My Project'],
    ['"/work/My Project"', '/work/My Project'],
    ["'/work/a\\ b'", '/work/a\\ b'],
    ['"C:\\My Project\\(old)"', 'C:\\My Project\\(old)'],
    ['C:\\(old)', 'C:\\(old)'],
    ['\\\\host\\share', '\\\\host\\share'],
    ['src\\app', 'src\\app'],
    ['"$HOME/My Project"', '/home/me/My Project'],
    [`\${HOME}/x`, '/home/me/x'],
    ['%USERPROFILE%\\x', '/home/me\\x'],
    ['~/My\\ Project', '/home/me/My Project'],
    [`\${workspaceFolder}/x`, `\${workspaceFolder}/x`],
  ])('%s is %s', (typed, path) => {
    expect(pathFrom(typed, '/home/me')).toBe(path);
  });

  const packageArguments = [
    named('--in', { format: 'filepath' }),
    named('--dir', { description: 'Where' }),
    named('--match', { description: 'What' }),
  ];
  const listing = packaged('npm', { packageArguments });

  test('is read where the listing has a path, and other text stays as it is', () => {
    const { server } = methodsOf(listing)[0].plan({
      values: { in: '/a\\ b', dir: '"$HOME/c"', match: '"/d\\ e"' },
      home: '/h',
    });
    expect(server.args.slice(2).map((text) => show(text))).toEqual([
      '--in',
      '/a b',
      '--dir',
      '/h/c',
      '--match',
      '"/d\\ e"',
    ]);
  });

  test('is named where it cannot be made full', () => {
    expect(() => line(listing, { in: '$HOME/x' })).toThrow('in begins with $HOME');
    expect(() => line(listing, { in: '%APPDATA%\\x' })).toThrow('in begins with %APPDATA%');
    expect(notesOf(listing, { in: '~/x' })).toContain('No shell expands the ~ in in');
    expect(notesOf(listing, { in: 'x' })).toContain('in is not a full path');
    expect(notesOf(listing, { in: ':memory:' })).toBe('It needs Node.js.');
  });
});

test.each([
  ['limit', { default: '100' }, '-5', 'cannot be negative'],
  ['limit', { description: 'Rows (a whole number from 1 to 50)' }, '0', 'from 1 to 50'],
  ['limit', { description: 'Rows (a whole number from 1 to 50)' }, '1.5', 'a whole number'],
  ['heat', { description: 'Between 0 and 1.' }, '2', 'from 0 to 1'],
  ['http-port', {}, '70000', 'from 1 to 65535'],
  ['limit', { default: '100', description: '-1 for no limit' }, '-1', undefined],
  ['limit', { description: 'Rows (1-50). 0 turns it off' }, '0', undefined],
  ['latitude', { default: '51.5' }, '-33.9', undefined],
])('the number %s with %o, given %s: %s', (key, details, text, refusal) => {
  const listing = packaged('npm', {
    packageArguments: [named(key, { format: 'number', ...details })],
  });
  if (refusal) expect(() => line(listing, { [key]: text })).toThrow(refusal);
  else expect(line(listing, { [key]: text })).toContain(`--${key} ${text}`);
});

test('a secret that a person must place, or that does not reach Copilot, is named', () => {
  const environmentVariables = [{ name: 'ACME_KEY', isSecret: true, isRequired: true }];
  const byHand = packaged('npm', { transport: HTTP, environmentVariables });
  expect(notesOf(byHand)).toContain('put your secret in place of <ACME_KEY>');
  const notesIn = (listing) => setup(listing, 'vscode').notes.join();
  expect(notesIn(packaged('npm', { environmentVariables }))).toContain("Copilot's sessions");
  expect(notesIn(packaged('npm'))).not.toContain('Copilot');
});

test('a value chooses the method that takes it, and is never dropped', () => {
  const listing = {
    ...packaged('npm', { packageArguments: [named('--read-only', { format: 'boolean' })] }),
    ...remote({ url: 'https://acme.example/{team}' }),
  };
  const entryFor = (values) => setup(listing, 'cursor', { values }).config.entry;
  expect(entryFor({ team: 'a' })).toEqual({ url: 'https://acme.example/a' });
  expect(() => entryFor({ 'read-only': 'yes' })).toThrow('must be one of');
  expect(() => entryFor({ 'read-only': 'true', team: 'a' })).toThrow('npm takes no team');
});

test.each([
  ['cline', { transport: { type: 'streamableHttp', url: 'https://a.example/' } }],
  ['devin', { serverUrl: 'https://a.example/' }],
  ['gemini', { httpUrl: 'https://a.example/' }],
  ['gemini', { url: 'https://a.example/' }],
])('%s reads an entry in another form that it takes', (id, entry) => {
  expect(clientById(id).read(entry)).toMatchObject({
    url: 'https://a.example/',
    transport: 'http',
  });
});

test('a variable that sh would drop gets past npx on Linux', () => {
  const listing = packaged('npm', { environmentVariables: [{ name: 'APP-ID', value: '7' }] });
  const envOn = (os) => setup(listing, 'cursor', { os }).config.entry.env;
  expect(envOn('linux')).toEqual({ 'APP-ID': '7', npm_config_script_shell: 'bash' });
  expect(envOn('windows')).toEqual({ 'APP-ID': '7' });
});

test("opencode 2's nested entries are read, replaced and removed where they are", async () => {
  const local = (name) => ({ type: 'local', command: [name] });
  const mcp = { old: local('a'), acme: local('hidden'), servers: { acme: local('b') } };
  const config = await ClientConfig.read(clientById('opencode'), JSON.stringify({ mcp }));
  expect(Object.fromEntries(config.entries)).toEqual({ old: local('a'), acme: local('b') });
  config.put(setup(packaged('npm'), 'opencode').config);
  expect(JSON.parse(config.text).mcp.servers.acme.command).toEqual(['npx', '-y', 'acme@1.2.3']);
  config.remove('acme');
  expect([...config.entries.keys()]).toEqual(['old']);
});

test('a version that npm reads as a range is not taken for a pin', () => {
  expect(notesOf(packaged('npm', { version: '1.0' }))).toContain('no exact version');
  expect(notesOf(packaged('npm', { version: '1.0.0-rc.1' }))).not.toContain('no exact version');
});
