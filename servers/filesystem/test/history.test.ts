import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { CLIENTS, snapshotOf } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { isPosix, start } from './start.ts';

const idsIn = ({ text }) => text.match(/^f[0-9a-z]{7}(?= )/gm);

test("a client's undo takes its own step, and that can come back", async () => {
  const first = await start();
  const second = await first.another();
  await first.call('write_file', { path: 'a', content: 'A' });
  await second.call('write_file', { path: 'b', content: 'B' });
  expect(await first.call('undo')).toSucceed(/^Undid the write to .*a$/);
  expect(snapshotOf(first.root)).toEqual({ b: 'B' });
  expect(await first.call('undo')).toFailWith('Nothing to undo');
  expect(await second.call('undo', { redo: true })).toFailWith('Nothing to redo');
  expect(await first.call('undo', { redo: true })).toSucceed(/^Redid the write/);
  expect(snapshotOf(first.root)).toEqual({ a: 'A', b: 'B' });
});

test('a new client with no step of its own changes nothing, and is shown the latest', async () => {
  const earlier = await start();
  await earlier.call('write_file', { path: 'report', content: 'R' });
  await earlier.close();
  const { call } = await earlier.another();
  expect(
    await call('edit_file', { path: 'report', edits: [{ oldText: '?', newText: '' }] }),
  ).toFailWith('');
  const refusal = await call('undo');
  expect(refusal).toFailWith(/nothing was changed.*another session.*the write to .*report$/s);
  expect(snapshotOf(earlier.root)).toEqual({ report: 'R' });

  const [id] = idsIn(refusal);
  expect(await call('undo', { id })).toSucceed();
  expect(await call('undo', { id })).toFailWith('already undone');
  const list = await call('list_changes');
  expect(list).toSucceed(new RegExp(`you: undo of ${id}, the write.*\n${id} .*\\(undone\\)$`));
  // To undo an undo is to redo.
  expect(await call('undo', { id: idsIn(list)[0] })).toSucceed(/^Redid/);
  expect(await call('undo', { id, redo: true })).toFailWith('nothing to redo');
  expect(await call('undo', { id: 'f0000000' })).toFailWith('no step f0000000');
  expect(snapshotOf(earlier.root)).toEqual({ report: 'R' });
});

test.each(CLIENTS)('the list names the %s client of another session', async (client) => {
  const server = await start({}, { client });
  await server.call('create_directory', { path: 'd' });
  expect(await (await server.another()).call('list_changes')).toSucceed(/another session \(.+\): /);
});

test('count goes as far as it can, and says what it did before a refusal', async () => {
  const { call, at, root, another } = await start();
  for (const path of 'abcd') await call('write_file', { path, content: path });
  writeFileSync(at('b'), 'mine');
  expect(await call('undo', { count: 4 })).toFailWith(
    /^Stopped after 2 steps.*b: it has changed since.*Undid .*d\nUndid .*c$/s,
  );
  expect(await call('undo', { redo: true, count: 9 })).toSucceed(/no more to redo after 2 steps/);
  expect(snapshotOf(root)).toEqual({ a: 'a', b: 'mine', c: 'c', d: 'd' });

  const later = await another();
  const [newest] = idsIn(await later.call('list_changes'));
  expect(await later.call('undo', { id: newest, count: 2 })).toSucceed();
  expect(snapshotOf(root)).toEqual({ a: 'a', b: 'mine' });
});

test('a redo refuses to overwrite what was written after the undo', async () => {
  const { call, edit, read, at } = await start({ a: 'one' });
  await edit('a', 'one', 'two');
  await call('undo');
  writeFileSync(at('a'), 'mine');
  expect(await call('undo', { redo: true })).toFailWith(/Cannot redo.*changed since/);
  expect(read('a')).toBe('mine');
});

test('calls that are sent together count in their order', async () => {
  const { call, root } = await start();
  const write = (path) => call('write_file', { path, content: path });
  await write('a');
  await Promise.all([write('b'), call('undo'), write('c')]);
  expect(snapshotOf(root)).toEqual({ a: 'a', c: 'c' });
});

test('folders that an undo had to make go again with the redo', async () => {
  const { call, at, root } = await start({ 'd/e/a': 'A' });
  await call('delete_path', { path: 'd/e/a' });
  rmSync(at('d'), { recursive: true });
  await call('undo');
  expect(snapshotOf(root)['d/e/a']).toBe('A');
  await call('undo', { redo: true });
  expect(snapshotOf(root)).toEqual({});
});

test('an undo of a copy larger than the history leaves the older steps there', async () => {
  const files = { big: 'x'.repeat(2_000_000), a: 'A' };
  const { call, edit, read } = await start(files, { args: ['--undo-max-size', '1'] });
  await edit('a', 'A', 'B');
  await call('copy_file', { source: 'big', destination: 'copy' });
  expect(await call('undo', { count: 2 })).toSucceed();
  expect(read('a')).toBe('A');
});

test.runIf(isPosix)('no line is lost that another program appends during edits', async () => {
  const { edit, read, at } = await start({ log: 'edit 0\n' });
  const append = `const fs = require('fs');
    const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    for (let n = 0; n < 250; n++) {
      const file = fs.openSync(process.argv[1], 'a');
      pause(n % 3);
      fs.writeSync(file, 'line ' + n + '\\n');
      fs.closeSync(file);
      pause(n % 13);
    }`;
  const logger = spawn(process.execPath, ['-e', append, at('log')]);
  const ended = once(logger, 'close');
  let edits = 0;
  while (logger.exitCode === null) {
    const outcome = await edit('log', `edit ${edits}\n`, `edit ${edits + 1}\n`);
    if (outcome.isError) expect(outcome).toFailWith('left alone');
    else edits++;
  }
  await ended;
  const lines = Array.from({ length: 250 }, (_, n) => `line ${n}`);
  await expect
    .poll(() => read('log').trim().split('\n').sort())
    .toEqual([`edit ${edits}`, ...lines].sort());
});

test.runIf(process.platform === 'linux')(
  'a file that a program holds open for writing is not replaced',
  async () => {
    const { call, edit, read, at } = await start({ log: 'a\n' });
    const [logger, reader] = [openSync(at('log'), 'a'), openSync(at('log'), 'r')];
    expect(await edit('log', 'a', 'A')).toFailWith(
      new RegExp(`Process ${process.pid} .*open for writing`),
    );
    expect(await call('append_file', { path: 'log', content: 'b\n' })).toSucceed();
    writeSync(logger, 'c\n');
    closeSync(logger);
    expect(await edit('log', 'a', 'A')).toSucceed();
    closeSync(reader);
    expect(read('log')).toBe('A\nb\nc\n');
  },
);

test.runIf(isPosix)('a save that lands in the replaced file is kept beside it', async () => {
  const { call, at, root, close } = await start();
  await call('write_file', { path: 'a', content: 'one' });
  await call('write_file', { path: 'a', content: 'two' });
  const editor = openSync(at('a'), 'r+');
  const outcome = await call('write_file', { path: 'a', content: 'three' });
  writeSync(editor, 'THE SAVE');
  closeSync(editor);
  await close();
  const expected = outcome.isError ? ['THE SAVE'] : ['THE SAVE', 'three'];
  expect(Object.values(snapshotOf(root)).sort()).toEqual(expected);
});
