import { expect, test } from 'vitest';
import { start } from './start.ts';

test('returns up to 7 MB, and refuses what would disconnect the client', async () => {
  const limit = 7 * 1024 * 1024;
  const { call } = await start({
    'fits.png': Buffer.alloc(limit),
    'over.png': Buffer.alloc(limit + 1),
  });
  const [image] = (await call('read_media_file', { path: 'fits.png' })).content;
  expect(Buffer.from(image.data, 'base64')).toHaveLength(limit);
  expect(await call('read_media_file', { path: 'over.png' })).toFailWith(
    'over the limit of 7.00 MB',
  );
});
