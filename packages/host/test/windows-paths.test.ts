import { expect, test } from 'vitest';
import { aliasIn, flawOfNewName, windowsSpelling } from '../src/paths/windows-paths.ts';

test.each([
  '/c/Work/a.txt',
  '/mnt/c/Work/a.txt',
  '/cygdrive/c/Work/a.txt',
  '/C:/Work/a.txt',
  '/c%3A/Work/a.txt',
  'c:/Work/a.txt',
  '\\\\?\\c:\\Work\\a.txt',
  '//./C:/Work/a.txt',
])('on Windows %s is C:\\Work\\a.txt', (written) => {
  expect(windowsSpelling(written)).toBe('C:\\Work\\a.txt');
});

test('a share, a device and a folder with a short name keep their meaning', () => {
  expect(windowsSpelling('\\\\?\\UNC\\host\\share\\a')).toBe('\\\\host\\share\\a');
  const kept = ['\\\\c\\share', '\\\\.\\pipe\\a', '\\\\.\\C:', 'c\\a', '\\cc\\a', '\\c\\a'];
  expect(kept.map(windowsSpelling)).toEqual(kept);
});

test('knows the names that Windows reads as another, or cannot make', () => {
  const aliases = ['C:\\a.txt:hidden', 'C:\\.env.', 'C:\\a \\b', 'C:\\.git::$INDEX_ALLOCATION\\a'];
  expect([...aliases, 'C:\\', 'C:\\.a\\b c.d'].filter(aliasIn)).toEqual(aliases);
  const flawed = ['nul', 'CON.txt', 'com1', 'aux .tar.gz', 'why?.md', 'a\tb'];
  expect([...flawed, 'null', 'com10', 'console.ts', 'a.aux'].filter(flawOfNewName)).toEqual(flawed);
});
