import { chmodSync, chownSync, linkSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { isPosix, start, withoutPrivileges } from './start.ts';

test('ten simultaneous edits all land, also through two names of one file', async () => {
  const lines = Array.from({ length: 10 }, (_, n) => `line ${n}`);
  const { edit, read, at } = await start({ a: lines.join('\n'), b: lines.join('\n') });
  linkSync(at('b'), at('c'));
  const edits = lines.flatMap((line, n) =>
    ['a', n % 2 ? 'b' : 'c'].map((path) => edit(path, line, `done ${n}`)),
  );
  for (const outcome of await Promise.all(edits)) expect(outcome).toSucceed();
  for (const path of ['a', 'b'])
    expect(read(path)).toBe(lines.join('\n').replaceAll('line', 'done'));
});

test.each([
  ['latin1', 'café\nb\n', undefined, 'B'],
  ['windows-1252', 'café €\r\nb\r\n', 'windows-1252', 'naïve “x”'],
  ['shift_jis', '表\nb\n', 'shift_jis', '日本'],
  ['utf8', '\ufeffé\r\nb\r\nc\n', undefined, '😀'],
  ['utf16le', '\ufeffé\r\nb\r\n', undefined, '😀'],
  ['utf16be', '\ufeffé\nb', undefined, 'ü'],
])('keeps every other byte of a file in %s', async (actual, text, encoding, newText) => {
  const { edit, read } = await start({ f: iconv.encode(text, actual) });
  expect(await edit('f', 'b', newText, { encoding })).toSucceed();
  expect(read('f', 'hex')).toBe(iconv.encode(text.replace('b', newText), actual).toString('hex'));
});

test('refuses text that it cannot write faithfully', async () => {
  const { edit, read } = await start({
    f: Buffer.from('café b', 'latin1'),
    u: 'b',
    bin: Buffer.of(98, 0),
  });
  expect(await edit('f', 'b', 'ü')).toFailWith('Pass its encoding');
  expect(await edit('f', 'b', '語', { encoding: 'latin1' })).toFailWith(
    '"語" cannot be written in latin1',
  );
  expect(await edit('u', 'b', '\ud83d')).toFailWith('cannot be written');
  expect(await edit('bin', 'b', 'c')).toFailWith('binary');
  expect(read('f', 'latin1')).toBe('café b');
});

test('a failing edit leaves the earlier ones unapplied, and a dry run changes nothing', async () => {
  const { call, edit, read } = await start({ f: 'a\nb\nb\n' });
  const edits = [
    { oldText: 'a', newText: 'A' },
    { oldText: 'b', newText: 'B' },
  ];
  expect(await call('edit_file', { path: 'f', edits })).toFailWith(
    'Edit 2 of 2: oldText occurs 2 times, on lines 2, 3.',
  );
  expect(await edit('f', 'a', 'A', { dryRun: true })).toSucceed(/^```diff\n.*-a\n\+A\n/s);
  expect(read('f')).toBe('a\nb\nb\n');
});

test('a long diff is cut inside a closed fence, and the edit is made', async () => {
  const { call, read } = await start(
    { f: 'x = 1\n'.repeat(300) },
    { args: ['--max-output', '1000'] },
  );
  const outcome = await call('edit_file', {
    path: 'f',
    edits: [{ oldText: '1', newText: '2', replaceAll: true }],
  });
  expect(outcome).toSucceed(/\n```\n\n\[Output cut: \d+ of \d+ diff lines/);
  expect(read('f')).toBe('x = 2\n'.repeat(300));
});

test.runIf(isPosix)('keeps mode, owner, hard links and symbolic links', async () => {
  const { edit, read, at } = await start({ script: 'a', linked: 'a' });
  chmodSync(at('script'), 0o755);
  if (process.getuid() === 0) chownSync(at('script'), 1234, 4321);
  const { mode, uid, gid } = statSync(at('script'));
  linkSync(at('linked'), at('twin'));
  symlinkSync('script', at('alias'));
  expect(await edit('alias', 'a', 'b')).toSucceed();
  expect(await edit('linked', 'a', 'longer')).toSucceed();
  expect(statSync(at('script'))).toMatchObject({ mode, uid, gid });
  expect(lstatSync(at('alias')).isSymbolicLink()).toBe(true);
  expect([read('script'), read('twin')]).toEqual(['b', 'longer']);
});

test.runIf(isPosix)('edits a writable file in a folder that is not', async () => {
  const { edit, call, read, at } = await start({ 'd/f': 'a' }, { wrap: withoutPrivileges });
  chmodSync(at('d'), 0o555);
  expect(await edit('d/f', 'a', 'b')).toSucceed();
  expect(read('d/f')).toBe('b');
  expect(await call('undo')).toSucceed();
  expect(read('d/f')).toBe('a');
  chmodSync(at('d'), 0o755);
});

test('an edit that leaves out indentation is right, refused or doubted', async () => {
  const text = 'def f():\n    if x:\n        a()\n    b()\n';
  const { edit, read } = await start({ f: text, tabs: '\t\ta()\r\n' });
  for (const [oldText, newText] of [
    ['    a()', '    a()\n    c()'],
    ['    a()\n', ''],
    ['a()\n', ''],
    ['    a()\n    b()', '    b()'],
  ]) {
    expect(await edit('f', oldText, newText)).toFailWith('The file has:\n        a()');
  }
  expect(await edit('tabs', '\ta()', '\ta()\n\tc()')).toFailWith('indents it further');
  expect(read('f')).toBe(text);

  const preview = async (oldText, newText) => {
    const outcome = await edit('f', oldText, newText, { dryRun: true });
    expect(outcome).toSucceed();
    return outcome.text;
  };
  expect(await preview('a()', 'a()\nc()')).toContain('Check the indentation after line 3');
  expect(await preview('b()', 'if y:\n    b()')).toContain('Check the indentation after line 4');
  for (const [oldText, newText] of [
    ['    a()', '    c()'],
    ['a()', 'a()\n        c()'],
    ['a()\n    b()', 'c()\n    b()\n    d()'],
    ['        a()', '        a()\n    c()'],
  ]) {
    expect(await preview(oldText, newText)).not.toContain('Check');
  }
});

test('an edit that matches only a part of a word says so', async () => {
  const { edit, call } = await start({ f: 'id = 2\nmax = 10\nwidth = id\n東京都\n' });
  const dry = { dryRun: true };
  expect(await edit('f', 'x = 1', 'x = 5', dry)).toSucceed(/Check line 2: .* part of "max"/);
  expect(await edit('f', 'max = 1', 'max = 5', dry)).toSucceed(/Check line 2: .* part of "10"/);
  const edits = [{ oldText: 'id', newText: 'key', replaceAll: true }];
  expect(await call('edit_file', { path: 'f', edits, ...dry })).toSucceed(/line 3: .*"width"/);
  for (const oldText of ['max = 10', '= 10\n', '京'])
    expect(await edit('f', oldText, '', dry)).toSucceed(/```\n*$/);
});
