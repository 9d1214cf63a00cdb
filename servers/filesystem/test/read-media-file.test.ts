import { expect, test } from 'vitest';
import { pdfOf, SVG, sizeOfPng } from './samples.ts';
import { start } from './start.ts';

test('returns up to 7 MB, and refuses what would disconnect the client', async () => {
  const limit = 7 * 1024 * 1024;
  const { call } = await start({
    'fits.wav': Buffer.alloc(limit),
    'over.wav': Buffer.alloc(limit + 1),
  });
  const [sound] = (await call('read_media_file', { path: 'fits.wav' })).content;
  expect(Buffer.from(sound.data, 'base64')).toHaveLength(limit);
  expect(await call('read_media_file', { path: 'over.wav' })).toFailWith(
    'over the limit of 7.00 MB',
  );
});

test("a picture is typed by its bytes, and a PDF's page becomes one", async () => {
  const { call } = await start({ 'a.jpg': SVG, 'a.pdf': pdfOf('1', '2'), 'false.png': 'text' });
  for (const request of [{ path: 'a.jpg' }, { path: 'a.pdf', page: 2 }]) {
    const [{ type, mimeType, data }] = (await call('read_media_file', request)).content;
    expect([type, mimeType]).toEqual(['image', 'image/png']);
    const [width, height] = sizeOfPng(Buffer.from(data, 'base64'));
    expect(width).toBeGreaterThan(height);
  }
  expect(await call('read_media_file', { path: 'false.png' })).toFailWith('damaged');
  expect(await call('read_media_file', { path: 'a.pdf', page: 3 })).toFailWith('page');
});
