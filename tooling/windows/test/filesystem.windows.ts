import assert from 'node:assert/strict';
import { chmodSync, closeSync, existsSync, openSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { EXCLUSIVE, inGitBash, newUser, STAGE, scan, spellingsOf } from './user.ts';

const user = newUser({
  'src/deep/a.txt': 'one\r\nneedle\r\n',
  'src/deep/b.md': 'needle\r\n',
  'build/out.txt': 'needle\r\n',
  '.gitignore': 'build/\r\n',
  '.ENV': 'needle=secret\r\n',
  'papers/report.docx': readFileSync(join(STAGE, 'samples/report.docx')),
});
const files = await user.start('filesystem', [inGitBash(user.work)]);

test('reads a file by each spelling of its path', async () => {
  for (const path of [
    ...spellingsOf(user.path('src/deep/a.txt')),
    'src\\deep\\a.txt',
    '~\\Work\\src/deep/a.txt',
  ]) {
    assert.equal(await files.succeed('read_text_file', { path }), 'one\r\nneedle\r\n');
  }
});

test('takes its folder from a client\u2019s roots', async () => {
  const rooted = await user.start('filesystem', [], { roots: () => [user.work.toLowerCase()] });
  assert((await rooted.succeed('list_allowed_directories')).includes(user.work));
});

test('searches with rg.exe, and keeps to .gitignore, globs and credentials', async () => {
  const found = await files.succeed('search_content', { path: '.', pattern: '^needle' });
  assert.match(found, /a\.txt.*b\.md/s);
  assert.doesNotMatch(found, /out\.txt|secret|\r/);
  for (const glob of ['src/deep/*.txt', 'src\\**\\*.txt']) {
    const some = await files.succeed('search_content', {
      path: '.',
      pattern: 'needle$',
      globs: [glob],
    });
    const names = await files.succeed('search_files', { path: '.', pattern: glob });
    for (const answer of [some, names]) {
      assert.match(answer, /a\.txt/);
      assert.doesNotMatch(answer, /b\.md/);
    }
  }
});

test('reads and searches a document on a thread', async () => {
  const text = await files.succeed('read_document', { path: 'papers\\report.docx' });
  const pattern = /[a-z]{7,}/.exec(text.slice(text.indexOf('\n#')))?.[0];
  assert.match(await files.succeed('search_content', { path: 'papers', pattern }), /report\.docx/);
});

test('edits a file that a scanner holds, keeps its line ends, and undoes that', async () => {
  user.write('edit.txt', 'one\r\ntwo\r\n');
  scan(user.path('edit.txt'));
  const edits = [{ oldText: 'one\ntwo', newText: 'one\n2' }];
  await files.succeed('edit_file', { path: 'edit.txt', edits });
  await files.succeed('append_file', { path: 'EDIT.TXT', content: 'three\r\n' });
  assert.equal(user.read('edit.txt'), 'one\r\n2\r\nthree\r\n');
  await files.succeed('undo', { path: inGitBash(user.path('edit.txt')), count: 2 });
  assert.equal(user.read('edit.txt'), 'one\r\ntwo\r\n');
});

test('a written file stays the same file, which is what keeps its access list', async () => {
  user.write('same.txt', 'old');
  const identity = () => statSync(user.path('same.txt'), { bigint: true }).ino;
  const before = identity();
  await files.succeed('write_file', { path: 'same.txt', content: 'new' });
  assert.equal(identity(), before);
  await files.succeed('append_file', { path: 'same.txt', content: 'x'.repeat(100_000) });
  assert.equal(identity(), before);
  await files.succeed('undo', { count: 2 });
  assert.deepEqual([user.read('same.txt'), identity()], ['old', before]);
});

test('says so when another program keeps a file to itself', async () => {
  user.write('open.txt', 'old');
  const descriptor = openSync(user.path('open.txt'), EXCLUSIVE);
  await files.refuse(
    'write_file',
    { path: 'open.txt', content: 'new' },
    /In use by another program/,
  );
  closeSync(descriptor);
  assert.equal(user.read('open.txt'), 'old');
});

test('leaves a read-only file alone', async () => {
  user.write('read-only.txt', 'old');
  chmodSync(user.path('read-only.txt'), 0o444);
  await files.refuse('write_file', { path: 'read-only.txt', content: 'new' }, /is read-only/);
});

test('copies, moves and deletes a tree, and undoes each', async () => {
  user.write('tree/思/kept.txt', 'kept');
  await files.succeed('copy_file', { source: 'tree', destination: 'copy' });
  await files.succeed('move_file', { source: 'copy', destination: 'moved' });
  assert.equal(user.read('moved/思/kept.txt'), 'kept');
  await files.succeed('delete_path', { path: 'tree', recursive: true });
  await files.succeed('undo', { count: 3 });
  assert.equal(user.read('tree/思/kept.txt'), 'kept');
  assert(!existsSync(user.path('copy')) && !existsSync(user.path('moved')));
});

test('changes and moves many files in one step each, and undoes both', async () => {
  user.write('many/a.txt', 'old\r\n');
  user.write('many/sub/b.txt', 'old\r\n');
  await files.succeed('replace_in_files', { path: 'many', pattern: 'old', replacement: 'new' });
  const moves = [{ source: 'many\\sub\\b.txt', destination: 'many\\done\\' }];
  await files.succeed('move_files', { moves });
  assert.equal(user.read('many/done/b.txt'), 'new\r\n');
  await files.succeed('undo', { count: 2 });
  assert.equal(user.read('many/a.txt') + user.read('many/sub/b.txt'), 'old\r\nold\r\n');
});

test('writes, finds and undoes past 260 characters of path', async () => {
  const path = `long/${'folder-name/'.repeat(25)}far.txt`;
  user.write(path, 'near');
  await files.succeed('write_file', { path, content: 'faraway' });
  assert.match(
    await files.succeed('search_content', { path: 'long', pattern: 'faraway' }),
    /far\.txt/,
  );
  await files.succeed('undo');
  assert.equal(user.read(path), 'near');
});

test('makes no file called nul, but deletes one that Git Bash left', async () => {
  await files.refuse('write_file', { path: 'nul', content: '' }, /for a device/);
  user.write('nul', '');
  await files.succeed('delete_path', { path: 'nul' });
  assert.doesNotMatch(await files.succeed('list_directory', { path: '.' }), /\bnul\b/);
});
