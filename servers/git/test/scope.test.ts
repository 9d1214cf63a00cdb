import { join } from 'node:path';
import { connectForTest, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { handleOf, launchOf, makeRepository, start } from './start.ts';

test('a subfolder leads to its repository, and no other repository is reached', async () => {
  const { root, git } = makeRepository({ 'sub/deep/a': 'A' });
  const other = makeRepository({ b: 'B' });
  const { call } = await connectForTest(launchOf(['--repository', join(root, 'sub'), '-v']));
  for (const repo_path of [undefined, root, join(root, 'sub/deep'), join(root, '.git'), '.']) {
    expect(await call('git_show', { repo_path, revision: 'HEAD:sub/deep/a' })).toSucceed('A');
  }
  expect(await call('git_status', { repo_path: other.root })).toFailWith('outside the allowed');
  expect(await call('git_add', { files: ['../x'] })).toFailWith('outside the repository');

  git('config', 'core.worktree', other.root);
  expect(await (await connectForTest(launchOf([root]))).call('git_status')).toFailWith('elsewhere');
});

test('a folder of repositories: bare, shallow, SHA-256, a worktree and a submodule', async () => {
  const top = temporaryFolder({ 'app/': '', 'new/': '' });
  const app = makeRepository({ a: '1\n' }, join(top, 'app'));
  app.commit('Second', { a: '2\n' });
  makeRepository({ a: '2\n' }, join(top, 'new'), '--object-format=sha256');
  app.git('clone', '--bare', '.', '../bare.git');
  app.git('clone', '--depth=1', `file://${app.root}`, '../shallow');
  app.git('worktree', 'add', '../tree');
  app.git('-c', 'protocol.file.allow=always', 'submodule', 'add', join(top, 'bare.git'), 'module');

  const { call } = await connectForTest(launchOf(['-r', top]));
  expect(await call('git_log')).toFailWith(/Say which repository.*bare\.git/s);
  expect((await call('git_list', { kind: 'repositories' })).text.split('\n')).toHaveLength(5);
  for (const repo_path of ['app', 'new', 'bare.git', 'shallow', 'tree', 'app/module']) {
    expect(await call('git_status', { repo_path })).toSucceed();
    expect(await call('git_blame', { repo_path, path: 'a' })).toSucceed(
      /^\w{10} .* Test: \w+\n1\t2/,
    );
    expect(await call('git_grep', { repo_path, pattern: '^2' })).toSucceed(/^a:1:2$/m);
  }
  expect(await call('git_log', { repo_path: 'shallow' })).toSucceed(/shallow clone/);
  handleOf(join(top, 'tree')).write({ b: '' });
  await call('git_add', { repo_path: 'tree', files: ['b'] });
  expect(await call('git_commit', { repo_path: 'tree', message: 'In the worktree' })).toSucceed();
});

test("with no -r: the client's roots, else the working directory, else what to pass", async () => {
  const [offered, around] = [
    makeRepository({ a: 'offered' }),
    makeRepository({ 'sub/x': '', a: 'around' }),
  ];
  const show = async (cwd, options) =>
    (await connectForTest(launchOf([], cwd, { GIT_DIR: '/nowhere' }), options)).call('git_show', {
      revision: 'HEAD:a',
    });
  expect(await show(around.root, { roots: () => [offered.root] })).toSucceed('offered');
  expect(await show(join(around.root, 'sub'), { roots: () => [temporaryFolder()] })).toSucceed(
    'around',
  );
  expect(await show(temporaryFolder())).toFailWith('-r');
});

test.each(['sdk1', 'sdk2-modern'])('resources and prompts through %s', async (client) => {
  const { sdk, git, commit, write } = await start(
    { 'd/a b.txt': 'one\n', '.env': 'SECRET' },
    { client },
  );
  git('checkout', '-qb', 'feature/x');
  commit('Add two', { 'd/a b.txt': 'two\n' });
  const [{ uri }] = (await sdk.listResources()).resources;
  const read = async (address) => (await sdk.readResource({ uri: address })).contents[0].text;
  expect(await read(uri)).toContain('On branch feature/x');
  expect(await read(uri.replace(/status$/, 'files/feature%2Fx/d/a%20b.txt'))).toBe('two');
  await expect(read(uri.replace(/status$/, 'files/main/.env'))).rejects.toThrow(
    '--allow-credentials',
  );

  const prompt = async (name) => (await sdk.getPrompt({ name })).messages[0].content.text;
  expect(await prompt('review-branch')).toMatch(/Add two.*-one\n\+two/s);
  await expect(prompt('commit-message')).rejects.toThrow('Nothing is staged');
  write({ new: 'fresh\n' });
  git('add', 'new');
  expect(await prompt('commit-message')).toContain('+fresh');
  const completion = await sdk.complete({
    ref: { type: 'ref/prompt', name: 'review-branch' },
    argument: { name: 'base', value: 'm' },
  });
  expect(completion.completion.values).toEqual(['main']);
});
