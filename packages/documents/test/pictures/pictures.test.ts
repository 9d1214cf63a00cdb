import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DocumentError } from '../../src/errors.ts';
import {
  convertPicture,
  OUTPUT_FORMATS,
  pictureFormatOf,
  showPicture,
} from '../../src/pictures/index.ts';
import { MAX_MEMORY_MB, withMemoryLimit } from '../../src/webassembly.ts';
import { pdfOf } from '../pdf/make.ts';

// Each picture is red on the left and blue on the right.
const fileOf = (name: string) => readFileSync(new URL(`files/${name}`, import.meta.url));
const svgOf = (more = '') =>
  Buffer.from(
    `<?xml version="1.0"?><!-- Halves --><svg viewBox="0 0 64 32"><path d="M0 0h32v32H0" fill="red"/><path d="M32 0h32v32H32" fill="blue"/>${more}</svg>`,
  );

function pngOf(width: number, height: number, rows: Uint8Array) {
  const chunk = (type: string, data: Buffer) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}

/** The colour of the bottom left corner, which a BMP stores first. */
async function cornerOf(picture: Uint8Array) {
  const bmp = Buffer.from(
    (
      await convertPicture((await convertPicture(picture, { format: 'jpeg' })).bytes, {
        format: 'bmp',
      })
    ).bytes,
  );
  const [blue, green, red] = bmp.subarray(bmp.readUInt32LE(10));
  return green > 200
    ? 'white'
    : red > 200 && blue < 50
      ? 'red'
      : blue > 200 && red < 50
        ? 'blue'
        : 'other';
}

test.each(OUTPUT_FORMATS)(
  'converts to %s, and shows that in a type that clients take',
  async (format) => {
    const { bytes } = await convertPicture(svgOf(), { format, width: 128 });
    expect(pictureFormatOf(bytes)).toBe(format);
    const shown = await showPicture(bytes);
    expect(shown).toMatchObject({
      width: 128,
      height: 64,
      mimeType: `image/${pictureFormatOf(shown.bytes)}`,
    });
    expect(shown.mimeType).toMatch(/png|jpeg|gif|webp/);
    expect(shown.bytes === bytes).toBe(shown.format === format);
    expect(await cornerOf(shown.bytes)).toBe('red');
  },
);

test.each([
  ['halves.heic', 1, { format: 'jpeg', width: 64 }, 'red'],
  ['cmyk.jpg', 1, { format: 'jpeg', width: 64 }, 'red'],
  ['on-its-side.jpg', 1, { width: 32, height: 64 }, 'blue'],
  ['two-pages.tif', 2, { width: 32, remarks: ['Page 2 of 2.'] }, 'red'],
  ['two-frames.gif', 2, { format: 'png', remarks: ['Frame 2 of 2.'] }, 'blue'],
])('shows %s', async (name, page, expected, corner) => {
  const shown = await showPicture(fileOf(name), page);
  expect(shown).toMatchObject(expected);
  expect(shown.bytes).not.toEqual(fileOf(name));
  expect(await cornerOf(shown.bytes)).toBe(corner);
});

test('brings a large picture within the limits', async () => {
  const [width, height] = [2100, 700];
  const noise = createHash('shake128', { outputLength: (1 + 3 * width) * height }).digest();
  for (let row = 0; row < height; row++) noise[row * (1 + 3 * width)] = 0;
  const shown = await showPicture(pngOf(width, height, noise));
  expect(Buffer.from(shown.bytes).toString('base64').length).toBeLessThan(1_000_000);
  expect(shown.width).toBeLessThanOrEqual(2000);
  expect(shown.remarks).toEqual(['Scaled down from 2100 × 700 pixels.']);
});

test('resizes the upright picture, never enlarges it, and keeps an animation', async () => {
  const photo = fileOf('on-its-side.jpg');
  expect(await convertPicture(photo, { width: 16 })).toMatchObject({
    format: 'jpeg',
    width: 16,
    height: 32,
  });
  expect(await convertPicture(photo, { width: 500 })).toMatchObject({
    width: 32,
    remarks: [expect.stringContaining('not enlarged')],
  });
  const sizeAt = async (quality: number) => (await convertPicture(photo, { quality })).bytes.length;
  expect(await sizeAt(10)).toBeLessThan(await sizeAt(100));
  const animation = await convertPicture(fileOf('two-frames.gif'), { format: 'webp', height: 16 });
  expect(await showPicture(animation.bytes, 2)).toMatchObject({
    width: 32,
    remarks: ['Frame 2 of 2.'],
  });
});

test('draws no outside file into an SVG, and says so', async () => {
  const href = new URL('files/on-its-side.jpg', import.meta.url);
  const shown = await showPicture(svgOf(`<image href="${href.pathname}" width="64" height="32"/>`));
  expect(shown.bytes).toEqual((await showPicture(svgOf())).bytes);
  expect(shown.remarks).toEqual(['Not drawn: files that it links to.']);
});

test("draws a PDF's page as it is turned", async () => {
  const pdf = pdfOf(['', { content: '1 0 0 rg 300 0 312 400 re f', entries: '/Rotate 90' }]);
  const shown = await convertPicture(pdf, { page: 2, width: 396 });
  expect(shown).toMatchObject({
    format: 'png',
    width: 396,
    height: 306,
    remarks: ['Page 2 of 2.'],
  });
  expect(await cornerOf(shown.bytes)).toBe('red');
  await expect(showPicture(pdf, 3)).rejects.toThrow('There is no page 3');
});

test('says why a picture cannot be shown, and shows the next', async () => {
  const png = (await convertPicture(svgOf(), {})).bytes;
  await expect(showPicture(png.subarray(0, -30))).rejects.toThrow('damaged');
  await expect(showPicture(pngOf(20_000, 20_000, Buffer.alloc(9)))).rejects.toThrow(
    'too large: 20000 × 20000',
  );
  await expect(convertPicture(svgOf(), { width: 100_000 })).rejects.toThrow('too large');
  await expect(convertPicture(png, { quality: 101 })).rejects.toThrow('at most 100');
  await expect(showPicture(svgOf('<g>'))).rejects.toThrow('The SVG cannot be drawn');
  const deep = svgOf('<g>'.repeat(50_000) + '</g>'.repeat(50_000));
  await expect(showPicture(deep)).rejects.toThrow(DocumentError);
  await expect(showPicture(Buffer.from('BMW, a car'))).rejects.toThrow('is not a PNG');
  const jpeg = (await convertPicture(svgOf(), { format: 'jpeg', width: 400 })).bytes;
  expect((await showPicture(jpeg.subarray(0, -200))).remarks).toEqual([
    expect.stringContaining('incomplete'),
  ]);
});

test("limits a WebAssembly module's memory", () => {
  // One memory of one page, exported as "m".
  const wasm = Buffer.from('0061736d010000000503010001070501016d0200', 'hex');
  const { m: memory } = new WebAssembly.Instance(new WebAssembly.Module(withMemoryLimit(wasm)))
    .exports;
  expect(memory.grow(1)).toBe(1);
  expect(() => memory.grow(MAX_MEMORY_MB * 16)).toThrow(RangeError);
});

test('says that a photo keeps its GPS position, and can remove it', async () => {
  // An Exif segment whose only entry leads to a latitude of 52 degrees.
  const tiff = [
    '4d4d002a00000008 0001 8825000400000001 0000001a 00000000',
    '0001 0002000500000003 0000002c 00000000',
    '0000003400000001 0000000000000001 0000000000000001',
  ];
  const exif = Buffer.from(`ffe1004c457869660000${tiff.join('').replaceAll(' ', '')}`, 'hex');
  const { bytes } = await convertPicture(svgOf(), { format: 'jpeg' });
  const photo = Buffer.concat([bytes.subarray(0, 2), exif, bytes.subarray(2)]);
  const remarksOn = async (file: Uint8Array) => (await convertPicture(file, {})).remarks.join();
  for (const format of ['jpeg', 'png', 'webp'] as const) {
    const kept = await convertPicture(photo, { format });
    expect(kept.remarks.join()).toContain('GPS');
    expect(await remarksOn(kept.bytes)).toContain('GPS');
    const stripped = await convertPicture(photo, { format, stripMetadata: true });
    expect(await remarksOn(stripped.bytes)).toBe('');
    expect(Buffer.from(stripped.bytes).toString('latin1')).not.toMatch(/exif|GPS/i);
  }
});
