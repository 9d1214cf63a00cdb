import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectForTest, temporaryFolder, writeFiles } from '@toolyard/testing';

export const BIN = join(import.meta.dirname, '../dist/bin.cjs');
/** Keeps the developer's own settings out of the tests. */
const ISOLATED = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

export const launchOf = (args, cwd = temporaryFolder(), env = {}) => ({
  command: process.execPath,
  args: [BIN, ...args],
  cwd,
  env: { ...ISOLATED, ...env },
});

/** Ways to use a repository as its owner would. */
export function handleOf(root) {
  const git = (...args) =>
    execFileSync('git', args, {
      cwd: root,
      env: { ...process.env, ...ISOLATED },
      encoding: 'utf8',
      stdio: 'pipe',
    }).trimEnd();
  const write = (files) => writeFiles(root, files);
  const commit = (message, files, ...more) => {
    write(files);
    git('add', '--all', '--force');
    git('commit', '--quiet', '-m', message, ...more);
    return git('rev-parse', 'HEAD');
  };
  const script = (name, body) => {
    write({ [name]: `#!/bin/sh\n${body}\n` });
    chmodSync(join(root, name), 0o755);
    return join(root, name);
  };
  return {
    root,
    git,
    write,
    commit,
    script,
    read: (name) => readFileSync(join(root, name), 'utf8'),
  };
}

export function makeRepository(files, root = temporaryFolder(), ...initFlags) {
  const repository = handleOf(root);
  repository.git('init', '--quiet', '--initial-branch=main', ...initFlags);
  repository.git('config', 'user.name', 'Test');
  repository.git('config', 'user.email', 'test@example.com');
  if (files) repository.commit('First', files);
  return repository;
}

/** A server on a new repository, whose first commit has these files. */
export async function start(files, { args = [], env, ...options } = {}) {
  const repository = makeRepository(files);
  return {
    ...repository,
    ...(await connectForTest(launchOf(['-r', repository.root, ...args], undefined, env), options)),
  };
}

/** `main` and `topic` have both changed a.txt. */
export async function startDiverged() {
  const server = await start({ 'a.txt': 'base\n' });
  server.git('checkout', '-qb', 'topic');
  server.commit('On topic', { 'a.txt': 'topic\n', 't.txt': 't\n' });
  server.git('checkout', '-q', 'main');
  server.commit('On main', { 'a.txt': 'main\n', 'm.txt': 'm\n' });
  return server;
}
