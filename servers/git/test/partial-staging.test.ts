import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { start } from './start.ts';

async function startStaging(files) {
  const server = await start({
    '.gitattributes': '*.auto text\n*.wide working-tree-encoding=UTF-16LE\n*.lfs filter=x\n',
    ...files,
  });
  const put = (name, text) => writeFileSync(join(server.root, name), text, 'latin1');
  const stagedOf = (name) =>
    execFileSync('git', ['show', `:${name}`], { cwd: server.root, encoding: 'latin1' });
  const stage = (name, before, after, lines) => {
    put(name, before);
    server.git('add', name);
    put(name, after);
    return server.call('git_add', { files: [name], lines });
  };
  return { ...server, put, stagedOf, stage };
}

test('stages exactly the lines that are named', async () => {
  const { stage, stagedOf } = await startStaging();
  const wide = (text) => Buffer.from(text, 'utf16le').toString('latin1');
  for (const [name, before, after, lines, expected] of [
    ['f', 'a\nb\nc\n', 'A\nb\nC\n', '3', 'a\nb\nC\n'],
    ['f', 'a\nb\nc\n', 'A\nB\nC\n', '1, 3', 'A\nb\nC\n'],
    ['f', 'a\r\nb\nc\r\n', 'A\r\nb\nC\r\n', '1', 'A\r\nb\nc\r\n'],
    ['f', 'a\nb\nc', 'A\nb\nC', '3', 'a\nb\nC'],
    ['f', 'a\r\nb', 'a\r\nb\r\nc\r\nd', '4', 'a\r\nb\r\nd'],
    ['f', 'caf\xe9\nb\nc\n', 'caf\xe8\nb\n\xff\n', '3', 'caf\xe9\nb\n\xff\n'],
    ['f', 'a\nb\nc\nd\n', 'a\nc\nD\n', '1-2', 'a\nc\nd\n'],
    ['f', 'a\nb\nc\nd\n', 'A\nb\nc\n', '3', 'a\nb\nc\n'],
    ['f', 'a\nb\nc\n', 'A\nb\n', '1-2', 'A\nb\nc\n'],
    ['f', 'a\nb\nc\n', 'a\n', '-3', 'a\nb\n'],
    ['f', 'a\nb\n', 'A\ndebug\nB\n', '+1,+3,-1-2', 'A\nB\n'],
    ['f', '-- a\n@@ b\n\\ c\n', '++ a\n@@ b\n\\ d\n', '1', '++ a\n@@ b\n\\ c\n'],
    ['f.auto', 'a\r\nb\r\nc\r\n', 'A\r\nb\r\nC\r\n', '1', 'A\nb\nc\n'],
    ['f.wide', wide('a\nb\nc\n'), wide('A\nb\nC\n'), '3', 'a\nb\nC\n'],
  ]) {
    expect(await stage(name, before, after, lines)).toSucceed(/^Lines staged successfully:\n@@/);
    expect(stagedOf(name)).toBe(expected);
  }
});

test('random edits, staged one by one in any order, give each state between', async () => {
  const { call, put, git, stagedOf } = await startStaging();
  let seed = 7;
  const random = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (let round = 0; round < 6; round++) {
    const lines = (tag, count) =>
      Array.from({ length: count }, (_, at) => `${tag}${at}\xe9${round % 2 ? '\r' : ''}\n`).join(
        '',
      );
    const edits = [0, 1, 2, 3].map((at) => ({
      kept: lines(`k${at}`, 2),
      old: lines(`o${at}`, 1 + random(2)),
      new: lines(`n${at}`, random(4)),
    }));
    const textWith = (done, count = 4) =>
      edits
        .slice(0, count)
        .map((edit) => edit.kept + (done.includes(edit) ? edit.new : edit.old))
        .join('');
    put('f', textWith([]));
    git('add', 'f');
    put('f', textWith(edits));
    const [waiting, done] = [[...edits], []];
    while (waiting.length > 0) {
      const [edit] = waiting.splice(random(waiting.length), 1);
      const first = textWith(edits, edits.indexOf(edit)).split('\n').length + 2;
      const last = first + Math.max(0, edit.new.split('\n').length - 2);
      done.push(edit);
      await call('git_add', { files: ['f'], lines: `${first}-${last}` });
      expect(stagedOf('f')).toBe(textWith(done));
    }
  }
});

test('a new file is staged in part, and what is unclear is refused', async () => {
  const { call, put, git, stage, stagedOf } = await startStaging();
  put('new', 'a\nb\nc\n');
  expect(await call('git_add', { files: ['new'], lines: '9' })).toFailWith(
    'The changes are at 1-3',
  );
  expect(git('status', '--short')).toBe('?? new');
  await call('git_add', { files: ['new'], lines: '1-2' });
  expect(stagedOf('new')).toBe('a\nb\n');
  expect(await stage('f', 'a\n', 'debug\nA\n', '2')).toFailWith('"+1-2,-1"');
  expect(await stage('f', 'a\n', 'b\n', '3-1')).toFailWith('not a range');
  expect(stagedOf('f')).toBe('a\n');
  expect(await stage('f', 'a\0\n', 'b\0\n', '1')).toFailWith('binary');
  expect(await stage('f.lfs', 'a\n', 'b\n', '1')).toFailWith('filter');
  expect(await call('git_add', { files: ['.'], lines: '1' })).toFailWith('not a file');
});
