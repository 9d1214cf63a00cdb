import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { start } from './start.ts';

test('simultaneous additions land in order, in a file made by the first', async () => {
  const { call, read } = await start();
  await Promise.all([...'abcdef'].map((content) => call('append_file', { path: 'f', content })));
  expect(read('f')).toBe('abcdef');
});

test("follows the file's encoding and line ends, and keeps it the same file", async () => {
  const { call, read, at } = await start({
    wide: Buffer.from('\ufeffa\r\n', 'utf16le'),
    latin: Buffer.from('café', 'latin1'),
  });
  const { ino } = statSync(at('wide'));
  await call('append_file', { path: 'wide', content: 'é\n' });
  expect(read('wide', 'utf16le')).toBe('\ufeffa\r\né\r\n');
  expect(statSync(at('wide')).ino).toBe(ino);
  expect(await call('append_file', { path: 'latin', content: 'ü' })).toFailWith(
    'Pass its encoding',
  );
  await call('append_file', { path: 'latin', content: 'ü', encoding: 'latin1' });
  expect(read('latin', 'latin1')).toBe('caféü');
});
