import { expect, test } from 'vitest';
import { lines, pdfOf, text } from '../../../packages/documents/test/pdf/make.ts';
import { start, typed } from './start.ts';

test("gives a PDF's section across pages, a scan as an image, and an SVG as either", async () => {
  const heading = (words: string) => text(72, 60, words, 'F 20');
  const body = (words: string) => lines(72, 100, [words]);
  const pdf = pdfOf([
    heading('Fees') + body('Ten pounds a night.'),
    body('Half in winter.'),
    heading('Tides') + body('High water is at noon.'),
    '72 72 400 2 re f',
  ]);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>Hi</text></svg>';
  const { read, fetch } = await start({
    '/pdf': typed('application/pdf', pdf),
    '/svg': typed('image/svg+xml', svg),
  });
  expect(await read('/pdf', { section: 'Fees' })).toMatch(
    /^\[The section starts on page 1\.\]\s+### Fees\n.*Half in winter\.(?!.*Tides)/s,
  );
  expect(await read('/pdf', { section: 'Tides' })).toContain('starts on page 3.');
  expect(await read('/pdf', { section: 'Page 3' })).toBe(
    '## Page 3\n\n### Tides\n\nHigh water is at noon.',
  );
  expect(await fetch('/pdf#page=9')).toFailWith('The file has 4');
  const image = { type: 'image', mimeType: 'image/png' };
  expect((await fetch('/pdf#page=4')).content[1]).toMatchObject(image);
  expect((await fetch('/svg')).content[1]).toMatchObject(image);
  expect(await read('/svg', { raw: true })).toBe(svg);
});
