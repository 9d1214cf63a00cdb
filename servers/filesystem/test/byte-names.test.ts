import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onDisk, pathOfBytes } from '@toolyard/host';
import { temporaryFolder } from '@toolyard/testing';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { outlineOf } from '../src/undo/digest.ts';
import { start } from './start.ts';

const latin1 = (path) => Buffer.from(path, 'latin1');
/** Every name, link target and content in a tree, byte for byte, as other programs see them. */
const treeOf = (cwd) =>
  execFileSync('sh', ['-c', 'find . -printf "%p %l\\n" | sort; grep -r "" . | sort'], {
    cwd,
    encoding: 'latin1',
    env: { ...process.env, LC_ALL: 'C' },
  });

async function startWithOddNames(options) {
  const server = await start({}, options);
  const at = (name) => latin1(server.at(name));
  mkdirSync(at('d/\xff'), { recursive: true });
  writeFileSync(at('d/caf\xe9.txt'), 'hit acute');
  writeFileSync(at('d/caf\xe8.txt'), 'hit grave');
  writeFileSync(at('d/\xff/in.txt'), 'hit inside');
  symlinkSync(latin1('caf\xe9.txt'), at('d/link'));
  return server;
}

describe.runIf(process.platform === 'linux')('names that are not UTF-8', () => {
  test('have one spelling each, which gives their bytes back', async () => {
    const unit = fc.constantFrom(
      '\\',
      'x',
      'E9',
      '5C',
      '\\xE9',
      '\xe9',
      '\xc3',
      '\xa9',
      '\xed',
      '\xa0',
      '\xf0',
    );
    await fc.assert(
      fc.property(fc.string({ unit }).map(latin1), (bytes) => {
        const path = pathOfBytes(bytes);
        expect(path).not.toContain('\ufffd');
        expect(Buffer.from(onDisk(path))).toEqual(bytes);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test('are listed, found and read', async () => {
    const { call, at } = await startWithOddNames();
    expect(await call('list_directory', { path: 'd' })).toSucceed(
      '[FILE] caf\\xE8.txt\n[FILE] caf\\xE9.txt\n[FILE] link\n[DIR] \\xFF\n\n[Symbolic links, which take no space: link.]',
    );
    expect(await call('directory_tree', { path: 'd' })).toSucceed(/in\.txt/);
    expect(await call('list_directory_with_sizes', { path: 'd/\\xFF' })).toSucceed(/10 B/);
    expect(await call('search_files', { path: '.', pattern: 'caf\\xE9.*' })).toSucceed(
      at('d/caf\\xE9.txt'),
    );
    for (const path of ['d/caf\\xE9.txt', 'd/caf\\xe9.txt', 'd/link']) {
      expect(await call('read_text_file', { path })).toSucceed('hit acute');
    }
    for (const path of ['.', 'd/\\xFF', 'd/\\xFF/in.txt']) {
      const { text } = await call('search_content', { path: at(path), pattern: 'inside' });
      expect(text).toContain(`${at('d/\\xFF/in.txt')}\n1:hit inside`);
    }
    expect(await call('write_file', { path: 'd/link', content: '' })).toFailWith('move_file');
  });

  test.each([
    ['the same disk', temporaryFolder],
    ['another disk', () => mkdtempSync('/dev/shm/toolyard-')],
  ])('are moved, copied, deleted and brought back, with history on %s', async (_, makeState) => {
    const state = makeState();
    onTestFinished(() => rmSync(state, { recursive: true, force: true }));
    const { call, root, at } = await startWithOddNames({ state });
    const [whole, folder] = [treeOf(root), treeOf(at('d'))];
    const steps = [
      ['copy_file', { source: 'd', destination: 'copy' }],
      ['move_file', { source: 'd', destination: 'e' }],
      ['move_file', { source: 'e/caf\\xE9.txt', destination: 'e/café.txt' }],
      ['copy_file', { source: 'e/caf\\xE8.txt', destination: 'e/\\xFF/caf\\xE8.txt' }],
      ['create_directory', { path: 'e/\\xFF/a/b' }],
      ['write_file', { path: 'e/\\xFF/new', content: 'new' }],
      ['delete_path', { path: 'e/\\xFF/in.txt' }],
      ['delete_path', { path: 'e/\\xFF', recursive: true }],
      ['delete_path', { path: 'e', recursive: true }],
    ];
    for (const [tool, args] of steps) expect(await call(tool, args)).toSucceed();
    expect(treeOf(at('copy'))).toBe(folder);
    expect(existsSync(at('e'))).toBe(false);
    expect(await call('undo', { count: steps.length })).toSucceed();
    expect(treeOf(root)).toBe(whole);
  });

  test('do not get past the rules', async () => {
    const { call, at } = await startWithOddNames({ args: ['--deny', 'é'] });
    writeFileSync(latin1(at('d/\xff/.env')), 'secret');
    symlinkSync(temporaryFolder({ a: 'secret' }), latin1(at('out\xe9')));
    for (const path of ['d/\\xFF/.env', 'out\\xE9/a', '\\xC3\\xA9']) {
      expect(await call('read_text_file', { path })).toFailWith('Access denied');
    }
    expect(await call('search_content', { pattern: 'secret' })).toSucceed(/^No matches/);
    expect(await call('delete_path', { path: 'd', recursive: true })).toFailWith('credentials');
  });

  test('are not mixed up with a name that only looks like one', async () => {
    const { call } = await start({ 'a\\xE9': 'plain' });
    expect(await call('list_directory', { path: '.' })).toSucceed('[FILE] a\\x5CxE9');
    expect(await call('read_text_file', { path: 'a\\x5CxE9' })).toSucceed('plain');
    expect(await call('read_text_file', { path: 'a\\xE9' })).toFailWith('ambiguous');
  });

  test('leave stored digests as they are', async () => {
    const root = temporaryFolder({ 'a\\xE9': '1', 'a\\xA': '' });
    symlinkSync(latin1('\xe9'), join(root, 'link'));
    const outline = '\0other\0a\\xA\0file 0\0a\\xE9\0file 1\0link\0link \ufffd\0';
    expect(await outlineOf(root, new AbortController().signal)).toBe(
      createHash('sha256').update(outline).digest('hex'),
    );
  });
});
