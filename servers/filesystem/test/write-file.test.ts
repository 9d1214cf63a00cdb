import { chmodSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { start } from './start.ts';

test('a file with mode 0444 is refused, even for root', async () => {
  const { call, edit, read, at } = await start({ f: 'a' });
  chmodSync(at('f'), 0o444);
  for (const tool of ['write_file', 'append_file'])
    expect(await call(tool, { path: 'f', content: 'b' })).toFailWith('read-only');
  expect(await edit('f', 'a', 'b')).toFailWith('read-only');
  expect(read('f')).toBe('a');
});

test('writes 11 MB, the longest name, and another encoding', async () => {
  const { call, read } = await start();
  const [path, content] = ['n'.repeat(255), 'é'.repeat(5_600_000)];
  expect(await call('write_file', { path, content })).toSucceed();
  expect(read(path) === content).toBe(true);
  await call('write_file', { path, content: 'é€', encoding: 'windows-1252' });
  expect(read(path, 'hex')).toBe('e980');
});

test('says when a write changes the encoding, or an addition continues a line', async () => {
  const { call, read } = await start({
    marked: '\ufeffé',
    wide: Buffer.from('\ufeffé', 'utf16le'),
    latin: Buffer.from('café\n', 'latin1'),
    late: Buffer.from(`${'a'.repeat(99_000)}café\n`, 'latin1'),
    windows: 'a\r\n',
    long: `a${'é'.repeat(9000)}`,
  });
  const write = async (path, content, encoding) =>
    (await call('write_file', { path, content, encoding })).text;
  expect(await write('marked', 'è', undefined)).toContain('was utf-8 with a byte order mark');
  expect(await write('wide', '\ufeffè', 'utf-16le')).not.toContain('[');
  expect(await write('wide', 'è', undefined)).toMatch(/was utf-16le.*now utf-8/);
  expect(await write('latin', 'caf\ufffd', undefined)).toMatch(/not UTF-8.*what was not read/);
  expect(await write('late', 'caf\ufffd', undefined)).toContain('not UTF-8');
  expect(await write('windows', 'b\r\n', undefined)).not.toContain('[');
  expect(await write('windows', 'b\n', undefined)).toContain('had CRLF');
  expect(await write('long', 'a', undefined)).not.toContain('[');

  const append = async (content) => (await call('append_file', { path: 'long', content })).text;
  expect(await append('b\n')).toContain('continues that line');
  for (const content of ['c\n', 'd', '\ne\n']) expect(await append(content)).not.toContain('[');
  expect(read('long')).toBe('ab\nc\nd\ne\n');
});

test('says what is in the way', async () => {
  const { call } = await start({ 'd/': '', f: '' });
  expect(await call('write_file', { path: 'd', content: '' })).toFailWith('is a directory');
  expect(await call('write_file', { path: 'no/f', content: '' })).toFailWith('parent directory');
  expect(await call('write_file', { path: 'f/g', content: '' })).toFailWith('not a directory');
  expect(await call('create_directory', { path: 'f' })).toFailWith('is not a directory');
});

test.skipIf(process.platform === 'win32')(
  'a change or a copy keeps extended attributes',
  async () => {
    const xattr = await import('@napi-rs/xattr');
    const { call, edit, at } = await start({ 'a/f': 'a' });
    const tag = Buffer.from([0, 255, 7]);
    xattr.setAttributeSync(at('a/f'), 'user.tag', tag);
    for (const change of [
      () => edit('a/f', 'a', 'b'),
      () => call('write_file', { path: 'a/f', content: 'c' }),
      () => call('append_file', { path: 'a/f', content: 'd'.repeat(100_000) }),
      () => call('undo'),
      () => call('undo'),
    ]) {
      expect(await change()).toSucceed();
      expect(xattr.getAttributeSync(at('a/f'), 'user.tag')).toEqual(tag);
    }
    expect(await call('copy_file', { source: 'a', destination: 'b' })).toSucceed();
    expect(xattr.getAttributeSync(at('b/f'), 'user.tag')).toEqual(tag);
  },
);

test.runIf(process.platform === 'linux')('a write opens a file to nobody new', async () => {
  const xattr = await import('@napi-rs/xattr');
  const { edit, at } = await start({ 'a/listed': 'a', 'a/plain': 'a' });
  // u::rw, u:1234:rw, g::---, mask::rw, o::---, as the kernel stores it.
  const list = Buffer.from(
    '02000000 01000600ffffffff 02000600d2040000 04000000ffffffff 10000600ffffffff 20000000ffffffff'.replaceAll(
      ' ',
      '',
    ),
    'hex',
  );
  xattr.setAttributeSync(at('a/listed'), 'system.posix_acl_access', list);
  xattr.setAttributeSync(at('a'), 'system.posix_acl_default', list);
  for (const path of ['a/listed', 'a/plain']) expect(await edit(path, 'a', 'b')).toSucceed();
  expect(xattr.getAttributeSync(at('a/listed'), 'system.posix_acl_access')).toEqual(list);
  expect(statSync(at('a/listed')).mode & 0o777).toBe(0o660);
  expect(xattr.listAttributesSync(at('a/plain'))).not.toContain('system.posix_acl_access');
});
