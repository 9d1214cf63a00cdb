import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { snapshotOf, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { isPosix, start } from './start.ts';

const movesOf = (...pairs) => ({
  moves: pairs.map(([source, destination]) => ({ source, destination })),
});

test('200 files go into new folders in one call, and come back with one undo', async () => {
  const names = Array.from({ length: 200 }, (_, at) => `${at}.${['pdf', 'jpg'][at % 2]}`);
  const { call, root, at } = await start(Object.fromEntries(names.map((name) => [name, name])));
  const before = snapshotOf(root);
  const moves = movesOf(...names.map((name) => [name, `sorted/${name.slice(-3)}/`]));
  expect((await call('move_files', moves)).text).toMatch(/^Made 200 moves and 2 folders\./);
  expect(readdirSync(root)).toEqual(['sorted']);
  expect(readdirSync(at('sorted/pdf'))).toHaveLength(100);
  const after = snapshotOf(root);

  expect((await call('undo')).text).toContain('Undid the 200 moves in');
  expect(snapshotOf(root)).toEqual(before);
  expect(existsSync(at('sorted'))).toBe(false);
  await call('undo', { redo: true });
  expect(snapshotOf(root)).toEqual(after);
});

test("a glob takes one folder's files that no earlier move takes", async () => {
  const names = ['a.pdf', 'b.pdf', 'C.JPG', 'd.png', 'e.txt', '.hidden', 'old.pdf/f.pdf', 'id.pem'];
  const { call, root, at } = await start(Object.fromEntries(names.map((name) => [name, name])));
  const before = snapshotOf(root);
  for (const [source, reason] of [
    ['*.gif', 'matches no file'],
    ['**/*.pdf', 'one folder'],
    ['../*', 'denied'],
  ])
    expect(await call('move_files', movesOf(['e.txt', 'x/'], [source, 'x/']))).toFailWith(reason);
  expect(snapshotOf(root)).toEqual(before);

  const moves = movesOf(
    ['a.pdf', 'x/'],
    ['*.pdf', 'docs/'],
    ['*.{jpg,png}', 'art/'],
    ['*', 'rest/'],
  );
  expect(await call('move_files', moves)).toSucceed(
    /^\*\.pdf: 1 file\n.*: 2 files\n.*Left out 1 entry/s,
  );
  expect(
    ['x', 'docs', 'art', 'rest', 'old.pdf'].map((name) => readdirSync(at(name)).sort()),
  ).toEqual([['a.pdf'], ['b.pdf'], ['C.JPG', 'd.png'], ['e.txt'], ['f.pdf']]);
  await call('undo');
  expect(snapshotOf(root)).toEqual(before);
});

test.runIf(isPosix)('a name with a star means that file alone', async () => {
  const { call, at } = await start({ 'a*': '1', ab: '2' });
  await call('move_files', movesOf(['a*', 'x/']));
  expect(readdirSync(at('x'))).toEqual(['a*']);
});

test('moves are made in order, so two files can swap', async () => {
  const { call, read } = await start({ a: 'first', b: 'second' });
  await call('move_files', movesOf(['a', 'aside'], ['b', 'a'], ['aside', 'b']));
  expect([read('a'), read('b')]).toEqual(['second', 'first']);
  await call('undo');
  expect([read('a'), read('b')]).toEqual(['first', 'second']);
});

test('if any move cannot be made, none is, and each is named', async () => {
  const { call, root } = await start({ a: '1', b: '2', c: '3', taken: '4' });
  const before = snapshotOf(root);
  const moves = movesOf(['a', 'new/a'], ['gone', 'new/'], ['b', 'taken'], ['c', 'new/a']);
  const { text, isError } = await call('move_files', moves);
  expect(isError).toBe(true);
  expect(text).toMatch(/3 of 4 moves.*2\. gone: .*does not exist.*3\. b: .*exists.*4\. c: /s);
  expect(snapshotOf(root)).toEqual(before);
  expect(readdirSync(root)).not.toContain('new');
  expect((await call('list_changes')).text).not.toContain('move');
});

test('a folder goes inside a destination that ends in a slash, unless both do', async () => {
  const { call, read } = await start({ 'old/a': '1', file: '' });
  const unclear = movesOf(['old/', 'archive/'], ['gone', 'x'], ['old', 'file/']);
  expect((await call('move_files', unclear)).text).toMatch(/3 of 3.*archive\/old puts it inside/s);
  await call('move_files', movesOf(['old', 'archive/']));
  expect(read('archive/old/a')).toBe('1');
});

test.runIf(isPosix)('an earlier move cannot open a way out for a later one', async () => {
  const outside = temporaryFolder({ secret: 'outside' });
  const { call, at, root } = await start({ a: '1' });
  symlinkSync(outside, at('link'));
  const moves = movesOf(['link', 'door'], ['door/secret', 'taken'], ['a', 'door/planted']);
  expect((await call('move_files', moves)).isError).toBe(true);
  expect(readdirSync(outside)).toEqual(['secret']);
  expect(readdirSync(root).sort()).toEqual(['a', 'link']);
});

test('undo changes nothing if one file has changed, and leaves later files in their folder', async () => {
  const { call, at, root, read } = await start({ a: '1', b: '2' });
  await call('move_files', movesOf(['a', 'in/'], ['b', 'in/']));
  writeFileSync(at('a'), 'new');
  const before = snapshotOf(root);
  expect((await call('undo')).text).toMatch(/Cannot undo.*something else is there now/);
  expect(snapshotOf(root)).toEqual(before);

  await call('move_file', { source: 'a', destination: 'in/later' });
  const [, id] = /(\w{8}) .*2 moves/.exec((await call('list_changes')).text);
  await call('undo', { id });
  expect([read('a'), read('b'), read('in/later')]).toEqual(['1', '2', 'new']);
});

test('an undo that meets a change only partway puts back what it had moved', async () => {
  const { call, at, root } = await start({ a: '1', b: '2' });
  await call('move_files', movesOf(['a', 'aside'], ['b', 'c'], ['aside', 'd']));
  mkdirSync(at('a'));
  const before = snapshotOf(root);
  expect((await call('undo')).text).toContain('Nothing was changed');
  expect(snapshotOf(root)).toEqual(before);
});

test('undo by the path of one file does not take the others with it unasked', async () => {
  const { call, read } = await start({ a: '1', b: '2' });
  await call('move_files', movesOf(['a', 'x'], ['b', 'y']));
  expect((await call('undo', { path: 'x' })).text).toMatch(/part of the 2 moves.*Give id=/s);
  expect(read('y')).toBe('2');
});

test.runIf(isPosix)('names the links that a move may break', async () => {
  const { call, at } = await start({ target: '', 'folder/file': '' });
  symlinkSync('../target', at('folder/outward'));
  symlinkSync('file', at('folder/inward'));
  symlinkSync(at('target'), at('folder/absolute'));
  const renamed = await call('move_file', { source: 'folder', destination: 'other' });
  expect(renamed.text).not.toContain('broken');
  const { text } = await call('move_files', movesOf(['other', 'deep/']));
  expect(text).toContain(`may now be broken: ${at('deep/other/outward')}.`);
});
