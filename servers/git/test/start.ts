import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, connectForTest, temporaryFolder, writeFiles } from '@toolyard/testing';
import { beforeAll } from 'vitest';

export const BIN = join(import.meta.dirname, '../dist/bin.cjs');
/** Keeps the developer's own settings out of the tests. */
const ISOLATED = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

export const launchOf = (args, cwd = temporaryFolder(), env = {}) => ({
  command: process.execPath,
  args: [BIN, ...args],
  cwd,
  env: { ...ISOLATED, TOOLYARD_STATE_DIR: temporaryFolder(), ...env },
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

/** One server for many tests. `fresh` makes a repository, with a `call` that is bound to it. */
export function sharedServer(args = []) {
  const shared = {};
  beforeAll(async () => {
    shared.top = realpathSync(mkdtempSync(join(tmpdir(), 'toolyard-git-')));
    shared.state = join(shared.top, 'state');
    const env = { ...ISOLATED, TOOLYARD_STATE_DIR: shared.state };
    const launch = { command: process.execPath, args: [BIN, shared.top, ...args], env };
    shared.client = await connect(launch);
    return async () => {
      await shared.client.close();
      rmSync(shared.top, { recursive: true });
    };
  });
  shared.adopt = (repository) => ({
    ...repository,
    call: (name, input) => shared.client.call(name, { repo_path: repository.root, ...input }),
    state: () => stateOf(repository),
  });
  shared.fresh = (files, ...initFlags) =>
    shared.adopt(makeRepository(files, mkdtempSync(join(shared.top, 'r-')), ...initFlags));
  return shared;
}

/** All that undo must bring back, as plain git and a plain walk see it. */
export function stateOf({ root, git }) {
  const walk = (folder) =>
    readdirSync(Buffer.from(folder, 'latin1'), 'latin1')
      .filter((name) => name !== '.git')
      .sort()
      .flatMap((name) => {
        const path = Buffer.from(`${folder}/${name}`, 'latin1');
        const stats = lstatSync(path);
        if (stats.isDirectory()) return walk(`${folder}/${name}`);
        const content = (stats.isFile() ? readFileSync : readlinkSync)(path, 'latin1');
        return `${folder}/${name} ${stats.mode.toString(8)} ${content}`;
      });
  return {
    files: walk(root),
    index: git('ls-files', '--stage', '-v'),
    refs: git('for-each-ref'),
    stashes: git('stash', 'list', '--format=%H %gs'),
    head: git('status', '--porcelain=v2', '--branch'),
    // The words for a detached HEAD come from the reflog.
    status: git('status').replace(/^(HEAD detached|Not currently).*/, ''),
  };
}

/** `main` and `topic` have both changed a.txt. */
export function diverge(repository) {
  repository.git('checkout', '-qb', 'topic');
  repository.commit('On topic', { 'a.txt': 'topic\n', 't.txt': 't\n' });
  repository.git('checkout', '-q', 'main');
  repository.commit('On main', { 'a.txt': 'main\n', 'm.txt': 'm\n' });
  return repository;
}

export const startDiverged = async () => diverge(await start({ 'a.txt': 'base\n' }));
