import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { after, test } from 'node:test';
import { inGitBash, newUser, spellingsOf } from './user.ts';

const site = createServer((_, response) => {
  response.setHeader('content-type', 'text/html; charset=utf-8');
  response.end('<title>Menu</title><h1>Café</h1><p>Open <b>daily</b>.</p>');
}).listen(0, '127.0.0.1');
await once(site, 'listening');
after(() => site.close().closeAllConnections());
const host = `127.0.0.1:${(site.address() as AddressInfo).port}`;

test('fetch reads a page, when it is itself reached over HTTP', async () => {
  const server = await newUser().start('fetch', ['--allow-host', host], { transport: 'http' });
  assert.match(await server.succeed('fetch', { url: `http://${host}/` }), /# Café.*\*\*daily\*\*/s);
});

test('traffic records a request, and exports it', async () => {
  const user = newUser();
  const args = [`http://${host}`, '--listen', '0', '--files', inGitBash(user.work)];
  const server = await user.start('traffic', args);
  const addresses = (await server.succeed('list_requests')).match(/http:\/\/[\w.]+:\d+/g);
  const proxy = addresses?.find((address) => !address.endsWith(host));
  assert.match(await (await fetch(`${proxy}/menu`)).text(), /Café/);
  assert.match(await server.succeed('wait_for_request', { path: '/menu', after: 0 }), /200/);
  await server.succeed('export_har', { file: inGitBash(user.path('out.har')) });
  assert.equal(JSON.parse(user.read('out.har')).log.entries.length, 1);
});

test('code follows imports across folders, and sees a change', async () => {
  const user = newUser({
    'src/lib/greet.ts': 'export function greet() {}\r\n',
    'src/other/greet.ts': 'export function greet() {}\r\n',
    'src/main.ts':
      "import { greet } from './lib/greet';\r\nfunction main() {\r\n  greet();\r\n}\r\n",
    'pkg/util.py': 'def shout():\r\n    pass\r\n',
    'pkg/app.py': 'from pkg.util import shout\r\ndef run():\r\n    shout()\r\n',
  });
  const server = await user.start('code', [inGitBash(user.work)]);
  for (const path of [...spellingsOf(user.path('src/lib/greet.ts')), 'src\\lib\\greet.ts']) {
    assert.match(await server.succeed('find_callers', { name: 'greet', path }), /main\.ts/);
  }
  const unused = { name: 'greet', path: 'src/other/greet.ts' };
  assert.doesNotMatch(await server.succeed('find_callers', unused), /main\.ts/);
  assert.match(await server.succeed('find_callers', { name: 'shout' }), /pkg\/app\.py/);
  user.write('src/new.ts', 'export function fresh() {}\r\n');
  assert.match(await server.succeed('find_definition', { name: 'fresh' }), /src\/new\.ts/);
});

// Neither npm nor Debian has Git for Windows, so Wine takes the git server no further.
test('git finds a repository by each spelling, and does not run a git.exe in it', async () => {
  const user = newUser({ '.git/HEAD': 'ref: refs/heads/main\n', 'git.exe': '' });
  const server = await user.start('git', [inGitBash(user.work)]);
  for (const path of spellingsOf(user.work)) {
    await server.refuse('git_status', { repo_path: path }, /git is not installed/);
  }
  await server.refuse('git_status', { repo_path: inGitBash(user.home) }, /outside/);
});
