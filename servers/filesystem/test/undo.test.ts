import { createHash } from 'node:crypto';
import {
  chmodSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { connectForTest, snapshotOf, temporaryFolder, writeFiles } from '@toolyard/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPosix, launchOf, start } from './start.ts';

test('any run of changes is taken back step by step after a restart, and redone', async () => {
  const path = fc.constantFrom('a', 'b', 'twin', 'd', 'd/x', 'd/y', 'e', 'e/x', 'e/f/g');
  const content = fc.constantFrom('one\n', 'two\r\n', 'z'.repeat(70_000));
  const change = fc.oneof(
    fc.tuple(fc.constantFrom('write_file', 'append_file'), fc.record({ path, content })),
    fc.tuple(
      fc.constantFrom('move_file', 'copy_file'),
      fc.record({ source: path, destination: path }),
    ),
    fc.tuple(fc.constant('delete_path'), fc.record({ path, recursive: fc.constant(true) })),
    fc.tuple(fc.constant('create_directory'), fc.record({ path })),
    fc.tuple(
      fc.constant('edit_file'),
      fc.record({ path, edits: fc.constant([{ oldText: 'o', newText: '0', replaceAll: true }]) }),
    ),
  );
  for (const changes of await fc.sample(fc.array(change, { minLength: 40, maxLength: 40 }), {
    seed: 1,
    numRuns: 3,
  })) {
    const server = await start({ a: 'foo\n', 'd/x': 'o' });
    linkSync(server.at('a'), server.at('twin'));
    const history = [snapshotOf(server.root)];
    for (const [tool, args] of changes) {
      const { isError, text } = await server.call(tool, args);
      expect(text).not.toContain('Unexpected');
      const now = snapshotOf(server.root);
      if (isError) expect(now).toEqual(history.at(-1));
      else if (tool === 'write_file' || JSON.stringify(now) !== JSON.stringify(history.at(-1)))
        history.push(now);
    }
    await server.close();
    const { call } = await server.another();
    for (const expected of history.reverse().slice(1)) {
      expect(await call('undo', { path: '.' })).toSucceed(/^Undid/);
      expect(snapshotOf(server.root)).toEqual(expected);
    }
    expect(await call('undo', { path: '.' })).toFailWith('Nothing to undo');
    for (const expected of history.reverse().slice(1)) {
      expect(await call('undo', { redo: true })).toSucceed(/^Redid/);
      expect(snapshotOf(server.root)).toEqual(expected);
    }
  }
});

test.each([
  ['write_file', { path: 'a', content: 'B' }, 'a'],
  ['write_file', { path: 'new', content: 'B' }, 'new'],
  ['append_file', { path: 'a', content: 'B' }, 'a'],
  ['move_file', { source: 'a', destination: 'b' }, 'b'],
  ['move_file', { source: 'a', destination: 'b' }, 'a'],
  ['copy_file', { source: 'd', destination: 'e' }, 'e/x'],
  ['create_directory', { path: 'e' }, 'e/x'],
  ['delete_path', { path: 'a' }, 'a'],
])('after %s %j, a change to %s blocks that undo and no other', async (tool, args, touched) => {
  const { call, edit, read, root, at } = await start({ a: 'A', other: 'O', 'd/x': 'X' });
  await edit('other', 'O', 'P');
  await call(tool, args);
  writeFileSync(at(touched), '!');
  const before = snapshotOf(root);
  expect(await call('undo')).toFailWith(/changed since.*Nothing was changed/s);
  expect(snapshotOf(root)).toEqual(before);
  expect(await call('undo', { path: 'other' })).toSucceed();
  expect(read('other')).toBe('O');
});

test('keeps steps that depend on one another in order', async () => {
  const { call, edit, read } = await start({ 'd/x': 'X' });
  await call('move_file', { source: 'd', destination: 'e' });
  await edit('e/x', 'X', 'Y');
  expect(await call('undo', { path: 'd' })).toFailWith(
    /undone first by their id:\n\w+ +the edit of .*x$/,
  );
  expect(await call('undo', { path: 'e/x' })).toSucceed();
  expect(await call('undo', { path: 'e/x' })).toFailWith('was part of the move');
  expect(await call('undo', { path: 'd' })).toSucceed();
  expect(read('d/x')).toBe('X');
});

test('takes the path by which a file was changed, also a link', async () => {
  const { call, edit, read, at } = await start({ a: 'A' });
  symlinkSync('a', at('alias'));
  await edit('alias', 'A', 'B');
  expect(await call('undo', { path: 'alias' })).toSucceed();
  expect(read('a')).toBe('A');
});

test('reaches no change in other folders, and follows no new link', async () => {
  const first = await start({ 'd/a': 'A' });
  await first.call('delete_path', { path: 'd/a' });
  const second = await start({}, { state: first.state });
  expect(await second.call('undo')).toFailWith('Nothing to undo');

  rmSync(first.at('d'), { recursive: true });
  symlinkSync(second.root, first.at('d'));
  expect(await first.call('undo')).toFailWith('outside the allowed');
  expect(snapshotOf(second.root)).toEqual({});
});

test('a change too large for the store needs skipUndo, and undo then stops at it once', async () => {
  const { call, edit, read } = await start(
    { big: 'x'.repeat(300_000), a: 'A' },
    { args: ['--undo-max-size', '1'] },
  );
  await edit('a', 'A', 'B');
  expect(await call('delete_path', { path: 'big' })).toFailWith('skipUndo=true');
  expect(await call('write_file', { path: 'big', content: '' })).toFailWith('skipUndo=true');
  expect(await call('append_file', { path: 'big', content: '!' })).toSucceed();
  expect(await call('undo')).toSucceed();
  expect(await call('write_file', { path: 'big', content: '', skipUndo: true })).toSucceed();
  expect(await call('undo')).toFailWith('no copy');
  expect(read('a')).toBe('B');
  expect(await call('undo')).toSucceed(/edit of/);
});

test('the store is private, and capped by size and age', async () => {
  const { call, state } = await start({ f: '' }, { args: ['--undo-max-size', '1'] });
  for (const letter of 'abcdefgh')
    await call('write_file', { path: 'f', content: letter.repeat(250_000) });
  const store = join(state, 'filesystem/undo-v1');
  expect(readdirSync(store)).toHaveLength(4);
  expect(await call('list_changes')).toSucceed(/Steps up to .* were pruned/);
  if (isPosix) expect(statSync(join(state, 'filesystem')).mode & 0o777).toBe(0o700);

  for (const [n, name] of readdirSync(store).entries())
    renameSync(join(store, name), join(store, `00000000000000${n}-1-0`));
  expect(await call('undo')).toFailWith('Nothing to undo');
  await call('write_file', { path: 'g', content: '' });
  expect(readdirSync(store)).toHaveLength(1);
});

test("a step comes after another process's, though the clock was set back, and old ones go", async () => {
  const { call, state } = await start({ f: '' });
  await call('write_file', { path: 'f', content: 'a' });
  const store = join(state, 'filesystem/undo-v1');
  const tomorrow = Date.now() + 86_400_000;
  for (let step = 0; step < 10_200; step++) mkdirSync(join(store, `00${tomorrow + step}-1-0`));

  await call('write_file', { path: 'f', content: 'b' });
  const names = readdirSync(store).sort();
  expect(names).toHaveLength(10_000);
  expect(readdirSync(join(store, names.at(-1)))).toContain('step.json');
});

test.runIf(isPosix)('a deleted file comes back with its mode', async () => {
  const { call, at } = await start({ script: 'x' });
  chmodSync(at('script'), 0o751);
  await call('delete_path', { path: 'script' });
  await call('undo');
  expect(statSync(at('script')).mode & 0o777).toBe(0o751);
});

// Written out here, and not by the server, so that a change to the format fails this test.
test('opens a store in format 1', async () => {
  const sha = (text) => createHash('sha256').update(text).digest('hex');
  const root = temporaryFolder({
    edited: 'new',
    torn: 'neD',
    log: 'ab',
    'copy/x': 'X',
    moved: 'M',
    'p/q/': '',
  });
  const at = (name) => join(root, name);
  const steps = [
    [
      {
        kind: 'replace',
        action: 'edit',
        path: at('edited'),
        before: sha('old'),
        after: sha('new'),
      },
      { before: 'old' },
    ],
    [
      { kind: 'replace', action: 'write', path: at('torn'), before: sha('OLD'), after: sha('new') },
      { before: 'OLD', after: 'new' },
    ],
    [
      {
        kind: 'append',
        action: 'append',
        path: at('log'),
        size: 1,
        before: sha('a'),
        after: sha('ab'),
      },
    ],
    [
      {
        kind: 'create',
        action: 'copy',
        path: at('copy'),
        after: sha(`\0other\0x\0file ${sha('X')}\0`),
      },
    ],
    [
      {
        kind: 'move',
        action: 'move',
        path: at('moved'),
        from: at('home'),
        after: sha(`\0file 1 ${sha('M')}\0`),
      },
    ],
    [{ kind: 'mkdir', action: 'creation', path: at('p/q'), first: at('p') }],
    [{ kind: 'delete', action: 'deletion', path: at('gone') }, { 'before/g': 'G' }],
  ];
  const state = temporaryFolder();
  for (const [n, [step, files]] of steps.entries()) {
    const folder = join(
      state,
      'filesystem/undo-v1',
      `${String(Date.now() + n).padStart(15, '0')}-1-3`,
    );
    writeFiles(folder, { 'step.json': JSON.stringify({ ...step, caller: 'local' }), ...files });
  }
  const { call } = await connectForTest(launchOf([root], state));
  const before = snapshotOf(root);
  for (const _ of steps) expect(await call('undo', { path: '.' })).toSucceed(/^Undid/);
  expect(snapshotOf(root)).toEqual({
    edited: 'old',
    torn: 'OLD',
    log: 'a',
    home: 'M',
    'gone/': '',
    'gone/g': 'G',
  });
  expect(await call('undo', { redo: true, count: steps.length })).toSucceed();
  expect(snapshotOf(root)).toEqual(before);
});
