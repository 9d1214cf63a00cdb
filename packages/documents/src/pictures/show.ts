import type { IMagickImage } from '@imagemagick/magick-wasm';
import { type Decoded, decode, resize } from './decode.ts';
import { MIME_TYPES, type OutputFormat, type Picture } from './formats.ts';
import { encode, flatten } from './magick.ts';
import { fit } from './size.ts';

/** Claude's API refuses longer sides once a conversation has over twenty pictures. */
const MAX_SIDE = 2000;
/** Claude Desktop takes a result of 1 MB. Base64 adds a third, and some text goes with it. */
const MAX_BYTES = 740_000;
/** Enough to read small print, while an icon stays cheap. */
const MAX_DRAWING_SCALE = 2;
const QUALITIES = [85, 65];
const SHRINK = 0.75;
const TAKEN_EVERYWHERE = ['png', 'jpeg', 'gif', 'webp'] as const;
const PHOTOS: Decoded['format'][] = ['jpeg', 'heic', 'avif'];

export function show(bytes: Uint8Array, page: number): Promise<Picture> {
  const bounds = { width: MAX_SIDE, height: MAX_SIDE };
  // Even a picture that fits is decoded: an API refuses a whole conversation for a damaged one.
  return decode(bytes, { bounds, page, maxDrawingScale: MAX_DRAWING_SCALE }, (decoded) => {
    const { width, height } = decoded.frames[0] as IMagickImage;
    const format = TAKEN_EVERYWHERE.find((taken) => taken === decoded.format);
    if (format && decoded.isIntact && bytes.length <= MAX_BYTES)
      return { bytes, format, mimeType: MIME_TYPES[format], width, height, remarks: [] };
    const picture = compress(decoded);
    const { remarks } = decoded;
    if (picture.width < width && !remarks.some((remark) => remark.startsWith('Scaled')))
      remarks.push(`Scaled down from ${width} × ${height} pixels.`);
    return { ...picture, remarks };
  });
}

/** Gives up exactness first, then quality, and pixels last. */
function compress({ frames, format }: Decoded): Omit<Picture, 'remarks'> {
  const frame = frames[0] as IMagickImage;
  // Metadata can outweigh the limit alone, and may say where a photo was taken.
  frame.strip();
  // An SVG is drawn for a white page, and a client may show it on black.
  if (format === 'svg') flatten(frame);
  if (!PHOTOS.includes(format)) {
    const exact = encode(frames, 'png', 100);
    if (exact.bytes.length <= MAX_BYTES) return exact;
  }
  const lossy: OutputFormat = frame.isOpaque ? 'jpeg' : 'webp';
  for (;;) {
    for (const quality of QUALITIES) {
      const picture = encode(frames, lossy, quality);
      if (picture.bytes.length <= MAX_BYTES) return picture;
    }
    resize(frame, fit(frame, {}, SHRINK));
  }
}
