import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inGitBash, newUser } from './user.ts';

const CLAUDE = '../AppData/Roaming/Claude/claude_desktop_config.json';
const CODE = '../.claude.json';
const SAVED_BY_NOTEPAD = '\ufeff{\r\n  "theme": "dark",\r\n  "mcpServers": {}\r\n}\r\n';
/** Stands in for npm: drops `-y` and the package's name, and starts the built server. */
const NPX = '@node "%~dp0..\\..\\servers\\filesystem\\dist\\bin.cjs" %3\r\n';

test('adds a server where Windows clients look, starts it through npx.cmd, and removes it', async () => {
  const user = newUser({ [CLAUDE]: SAVED_BY_NOTEPAD, [CODE]: '{}', '../bin/npx.cmd': NPX });
  const entryIn = (file: string) => JSON.parse(user.read(file).trim()).mcpServers.filesystem;
  await user.toolyard('add', 'filesystem', '--yes', '--', user.work);
  assert.equal(entryIn(CLAUDE).args.at(-1), user.work);
  assert.doesNotMatch(user.read(CLAUDE), /[^\r]\n/);
  assert.equal(entryIn(CODE).command, 'npx');
  assert.match(await user.toolyard('list'), /filesystem/);
  assert.match(await user.toolyard('doctor'), /\d+ tools/);
  await user.toolyard('remove', 'filesystem', '--yes');
  assert(user.read(CLAUDE).startsWith('\ufeff{\r\n  "theme": "dark",\r\n'));
  assert.equal(entryIn(CLAUDE), undefined);
  assert.equal(entryIn(CODE), undefined);
});

test('starts an entry that a person wrapped in cmd /c, and names a command that is missing', async () => {
  const user = newUser({ '../bin/npx.cmd': NPX });
  const args = ['/c', 'npx', '-y', '@toolyard/server-filesystem', user.work];
  const mcpServers = {
    files: { command: 'cmd', args },
    other: { command: 'uvx', args: ['other'] },
  };
  user.write(CODE, JSON.stringify({ mcpServers }));
  assert.match(await user.toolyard('list'), /@toolyard\/server-filesystem/);
  await assert.rejects(user.toolyard('doctor'), /files.*\d+ tools.*uvx/s);
});

test('shows and takes back what two servers changed', async () => {
  const user = newUser({ 'a.txt': 'old\r\n' });
  const files = await user.start('filesystem', [user.work]);
  const sqlite = await user.start('sqlite', [user.path('a.db')]);
  await files.succeed('write_file', { path: 'a.txt', content: 'new\r\n' });
  await sqlite.succeed('create_table', { query: 'CREATE TABLE notes (text)' });

  const history = await user.toolyard('history', '--diff', '--path', inGitBash(user.work));
  for (const shown of [/a\.txt/, /\+new/, /notes/]) assert.match(history, shown);
  await user.toolyard('undo', '--since', '1h', '--path', user.work.toLowerCase(), '--yes');
  assert.equal(user.read('a.txt'), 'old\r\n');
  assert.doesNotMatch(await sqlite.succeed('list_tables'), /notes/);
});
