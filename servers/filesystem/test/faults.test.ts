import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  lchownSync,
  linkSync,
  lstatSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectForTest, snapshotOf, temporaryFolder } from '@toolyard/testing';
import { expect, onTestFinished, test } from 'vitest';
import { launchOf, start } from './start.ts';

const OLD = 'old\n'.repeat(1_000_000);
const NEW = 'new!\n'.repeat(1_000_000);

/** Kills the server just after it first touches the folder. */
async function killDuring(server, tool, args, delay) {
  const watcher = watch(server.root);
  const touched = new Promise((resolve) => watcher.once('change', resolve));
  const calling = server.call(tool, args).catch(() => {});
  await touched;
  watcher.close();
  if (delay) await sleep(delay);
  process.kill(server.pid, 'SIGKILL');
  await calling;
  await server.close();
}

test.each([
  ['write_file', NEW],
  ['append_file', OLD + NEW],
])('a kill during %s leaves old or new, and the next change tidies up', async (tool, expected) => {
  for (const delay of [0, 2, 6, 20]) {
    const server = await start({ 'a.txt': OLD });
    await killDuring(server, tool, { path: 'a.txt', content: NEW }, delay);
    expect([OLD, expected].includes(server.read('a.txt'))).toBe(true);
    expect(await (await server.another()).call('undo', { path: 'a.txt' })).toSucceed();
    expect(Object.keys(snapshotOf(server.root))).toEqual(['a.txt']);
    expect(server.read('a.txt') === OLD).toBe(true);
  }
});

test('after a kill while a hard-linked file is written, undo brings back the old content', async () => {
  for (const delay of [0, 1, 5]) {
    const server = await start({ 'a.txt': OLD });
    linkSync(server.at('a.txt'), server.at('b.txt'));
    await killDuring(server, 'write_file', { path: 'a.txt', content: NEW }, delay);
    expect(await (await server.another()).call('undo', { path: 'a.txt' })).toSucceed();
    expect(server.read('b.txt') === OLD).toBe(true);
  }
});

test('two server processes lose none of their edits to one file', async () => {
  const lines = Array.from({ length: 30 }, (_, n) => `line ${n};`);
  const first = await start({ 'a.txt': lines.join('\n') });
  const servers = [first, await first.another()];
  const outcomes = await Promise.all(
    lines.map((line, n) =>
      servers[n % 2].call('edit_file', {
        path: 'a.txt',
        edits: [{ oldText: line, newText: `done ${n};` }],
      }),
    ),
  );
  for (const outcome of outcomes) expect(outcome).toSucceed();
  expect(first.read('a.txt')).toBe(lines.join('\n').replaceAll('line', 'done'));
});

const canMount = spawnSync('unshare', ['--mount', 'true']).status === 0;

test.runIf(canMount)('a full disk leaves the old content', async () => {
  const root = temporaryFolder();
  const { command, args, env } = launchOf([root]);
  const script =
    'mount -t tmpfs -o size=256k none "$0" && cd "$0" && echo old >a && echo old >b && ln b c && exec "$@"';
  const { call } = await connectForTest({
    command: 'unshare',
    args: ['--mount', 'sh', '-c', script, root, command, ...args],
    env,
  });
  const content = 'x'.repeat(400_000);
  for (const path of ['a', 'b', 'fresh']) {
    expect(await call('write_file', { path, content })).toFailWith('disk is full');
    expect(await call('append_file', { path, content })).toFailWith('disk is full');
  }
  expect(await call('read_multiple_files', { paths: ['a', 'c'] })).toSucceed(
    'a:\nold\n\n\n---\nc:\nold\n\n',
  );
  expect(await call('list_directory', { path: '.' })).toSucceed('[FILE] a\n[FILE] b\n[FILE] c');
  expect(await call('undo')).toFailWith('Nothing to undo');
});

test.runIf(process.platform === 'linux' && existsSync('/dev/shm'))(
  'deleting and undoing work when the store is on another disk',
  async () => {
    const state = mkdtempSync('/dev/shm/toolyard-');
    onTestFinished(() => rmSync(state, { recursive: true }));
    const { call, root, at } = await start({ 'd/a.txt': 'A', 'd/e/': '' }, { state });
    symlinkSync('a.txt', at('d/link'));
    linkSync(at('d/a.txt'), at('d/twin'));
    const owner = process.getuid() === 0 ? 1000 : process.getuid();
    for (const name of ['d', 'd/link', 'd/a.txt']) lchownSync(at(name), owner, process.getgid());
    const logger = openSync(at('d/a.txt'), 'a');
    expect(await call('delete_path', { path: 'd', recursive: true })).toFailWith(
      'open for writing',
    );
    closeSync(logger);
    const before = snapshotOf(root);
    const { mode, mtime } = statSync(at('d/a.txt'));
    expect(await call('delete_path', { path: 'd', recursive: true })).toSucceed();
    expect(snapshotOf(root)).toEqual({});
    expect(await call('undo')).toSucceed();
    expect(snapshotOf(root)).toEqual(before);
    expect(statSync(at('d/a.txt'))).toMatchObject({ mode, mtime, nlink: 2 });
    for (const name of ['d', 'd/link', 'd/a.txt']) expect(lstatSync(at(name)).uid).toBe(owner);
  },
);

test('with no usable state folder, a change is refused and reading works', async () => {
  const root = temporaryFolder({ 'a.txt': 'A' });
  const { call } = await connectForTest(
    launchOf([root], join(temporaryFolder({ file: '' }), 'file')),
  );
  expect(await call('write_file', { path: 'a.txt', content: 'B' })).toFailWith('--state-dir');
  expect(await call('read_text_file', { path: 'a.txt' })).toSucceed(
    readFileSync(join(root, 'a.txt'), 'utf8'),
  );
});
