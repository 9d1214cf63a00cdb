import { expect, test } from 'vitest';
import { start } from './start.ts';

test('a large or missing file does not crowd out the others', async () => {
  const { call } = await start({ big: 'line\n'.repeat(50_000), small: 'tiny' });
  const { text } = await call('read_multiple_files', { paths: ['big', 'none', 'small'] });
  expect(text).toMatch(
    /^big:\nline\n.*offset=\d+\.\]\n\n---\nnone: Error - No such file.*\n---\nsmall:\ntiny\n$/s,
  );
  expect(text.length).toBeGreaterThan(39_000);
  expect(text.length).toBeLessThanOrEqual(40_000);
});

test('with many files, each is either read or said to be cut', async () => {
  const paths = Array.from({ length: 150 }, (_, n) => `f${n}`);
  const { call } = await start(
    Object.fromEntries(paths.map((path) => [path, 'text\n'.repeat(200)])),
  );
  const sections = (await call('read_multiple_files', { paths })).text.split('\n---\n');
  expect(sections.map((section) => section.split(':')[0])).toEqual(paths);
  expect(
    sections.filter((section) => section.length < 1000 && !section.includes('Output cut')),
  ).toEqual([]);
});
