import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectForTest, temporaryFolder, writeFiles } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { launchOf, makeRepository, start, startDiverged } from './start.ts';

const staged = (git) => git('diff', '--cached', '--name-only');

// Other systems refuse a name that is not UTF-8.
test.runIf(process.platform === 'linux')(
  'a credential file is left out, whatever its folder is called',
  async () => {
    const { call, git, root } = await start({ 'a.txt': 'a\n' });
    for (const folder of ['caf\xe9', '[id]', '!x', '*', 'a\\b', ']', 'line\nend', ':(top)']) {
      mkdirSync(Buffer.from(`${root}/${folder}`, 'latin1'));
      writeFileSync(Buffer.from(`${root}/${folder}/.env`, 'latin1'), 'SECRET');
      writeFileSync(Buffer.from(`${root}/${folder}/open`, 'latin1'), 'open');
    }
    expect(await call('git_stash', { action: 'push', include_untracked: true })).toSucceed(
      /Left out/,
    );
    expect(git('ls-tree', '-r', 'stash^3').match(/open|env/g)).toEqual(Array(8).fill('open'));
    git('stash', 'pop');
    expect(await call('git_add', { files: ['.'] })).toSucceed(/Left out.*caf\ufffd\/\.env/s);
    expect(await call('git_add', { files: ['.en?'] })).toSucceed(/Left out/);
    expect(staged(git).match(/open|env/g)).toEqual(Array(8).fill('open'));
    expect(git('cat-file', '--batch-all-objects', '--batch')).not.toContain('SECRET');
  },
);

test('a changed credential file enters no stash or commit, and its deletion does', async () => {
  const files = {
    '.env': 'old\n',
    'out/a.pem': 'old\n',
    '.gitignore': 'out\n',
    'a.txt': 'a\n',
    gone: 'x\n',
  };
  const { call, git, write, read, root } = await start(files);
  write({ '.env': 'SECRET\n', 'out/a.pem': 'SECRET\n', 'a.txt': 'b\n' });
  git('rm', '-q', 'gone');
  expect(await call('git_stash', { action: 'push' })).toSucceed(/Left out/);
  expect([read('.env'), read('a.txt'), read('gone')]).toEqual(['SECRET\n', 'a\n', 'x\n']);
  git('config', 'commit.verbose', '2');
  expect((await call('git_commit', { message: 'Nothing' })).text).not.toContain('SECRET');
  expect(await call('git_stash', { action: 'pop' })).toSucceed(/Applied/);
  expect(await call('git_add', { files: ['.'] })).toSucceed(/Left out/);
  expect(await call('git_add', { files: ['.env'], lines: '1' })).toFailWith('--allow-credentials');
  expect(git('cat-file', '--batch-all-objects', '--batch')).not.toContain('SECRET');

  git('add', '.env');
  expect(await call('git_commit', { message: 'Leak' })).toFailWith(
    'Credential files are staged: .env',
  );
  rmSync(join(root, '.env'));
  expect(await call('git_add', { files: ['.env'] })).toSucceed('Files staged successfully');
  expect(await call('git_commit', { message: 'Drop it' })).toSucceed(/committed/);
});

test('a merge that brings a credential file can be committed', async () => {
  const { call, git, commit } = await start({ 'a.txt': 'a\n' });
  git('checkout', '-qb', 'topic');
  commit('Registry', { '.npmrc': 'save-exact=true\n' });
  git('checkout', '-q', 'main');
  git('merge', '--no-ff', '--no-commit', 'topic');
  expect(await call('git_commit', { message: 'Merge' })).toSucceed(/committed/);
});

test('no odd name, object id or link shows one', async () => {
  const { call, git, root } = await start({ 'a\u2028b/.env': 'SECRET\n', 'conf/config': 'open\n' });
  expect((await call('git_show')).text).not.toContain('SECRET');
  const id = git('rev-parse', '--short', 'HEAD:a\u2028b/.env');
  for (const revision of [`HEAD:x-g${id}`, `:x-g${id}`]) {
    expect(await call('git_show', { revision })).toFailWith('does not exist');
  }
  const elsewhere = temporaryFolder();
  writeFiles(elsewhere, { '.ssh/config': 'SECRET\n' });
  rmSync(join(root, 'conf'), { recursive: true });
  symlinkSync(join(elsewhere, '.ssh'), join(root, 'conf'));
  expect(await call('git_grep', { pattern: 'SEC' })).toSucceed(/^No matches found/);
  expect(await call('git_blame', { path: 'conf/config' })).toFailWith('symbolic link');
});

test.each([
  ['.aws', 'credentials'],
  ['.config', 'gh/hosts.yml'],
])('in a repository at %s, %s is one too', async (folder, path) => {
  const root = join(temporaryFolder(), folder);
  mkdirSync(root);
  const { write, git } = makeRepository({ [path]: 'SECRET\n' }, root);
  write({ [path]: 'SECRET too\n' });
  const { call } = await connectForTest(launchOf(['-r', root]));
  expect((await call('git_show')).text).not.toContain('SECRET');
  expect((await call('git_diff_unstaged')).text).not.toContain('SECRET');
  expect(await call('git_grep', { pattern: 'SEC' })).toSucceed('No matches found');
  expect(await call('git_log', { changed_text: 'SECRET' })).toSucceed(/No commits match/);
  await call('git_add', { files: ['.'] });
  expect(staged(git)).toBe('');
});

test("in a repository at the home folder, clients' configs and copies of keys are blocked too", async () => {
  const shut = ['.cursor/mcp.json', '.claude/settings.json', 'a.pem.bak'];
  const all = (text) => Object.fromEntries(shut.map((path) => [path, text]));
  const { root, write, git, commit } = makeRepository(all('SECRET both\n'));
  commit('Second', { ...all('SECRET both both\n'), 'app/.cursor/mcp.json': 'both\n' });
  write(all('SECRET NEW\n'));
  const home = { HOME: root, USERPROFILE: root };
  const { call } = await connectForTest(launchOf(['-r', root], undefined, home));
  expect((await call('git_show')).text).not.toContain('SECRET');
  expect((await call('git_diff_unstaged')).text).not.toContain('SECRET');
  expect(await call('git_grep', { pattern: 'SEC' })).toSucceed('No matches found');
  expect(await call('git_log', { changed_text: 'SECRET' })).toSucceed(/No commits match/);
  const { text } = await call('git_log', { changed_text: 'both', summary: true, oneline: true });
  expect(text.match(/First|Second|\S+\.(json|bak)/g)).toEqual(['Second', 'app/.cursor/mcp.json']);
  expect(await call('git_add', { files: ['.'] })).toSucceed(/Left out/);
  await call('git_stash', { action: 'push' });
  expect(git('cat-file', '--batch-all-objects', '--batch')).not.toContain('NEW');
});

test.each([
  [['rebase', 'topic'], 'git_rebase', { action: 'continue' }],
  [['cherry-pick', 'topic'], 'git_commit', { message: 'Go on' }],
  [['revert', 'topic'], 'git_commit', { message: 'Go on' }],
])('going on after %j checks markers and credentials', async (command, tool, args) => {
  const { call, git, write } = await startDiverged();
  expect(() => git(...command)).toThrow();
  git('add', 'a.txt');
  expect(await call(tool, args)).toFailWith('Conflict markers');
  write({ 'a.txt': 'both\n', '.env': 'SECRET\n' });
  git('add', '.');
  expect(await call(tool, args)).toFailWith('Credential files are staged: .env');
});
