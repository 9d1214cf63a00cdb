import type { ConvertOptions } from './convert.ts';
import type { Picture } from './formats.ts';

export {
  MIME_TYPES,
  OUTPUT_FORMATS,
  type OutputFormat,
  type Picture,
  type PictureFormat,
  pictureFormatOf,
} from './formats.ts';
export { MAX_PIXELS } from './size.ts';
export type { ConvertOptions };

/**
 * A picture that every client and model API takes: PNG, JPEG, GIF or WebP, upright, still, at most
 * 2,000 pixels a side and under 1 MB as base64. One that already fits keeps its bytes.
 * `page`, from 1, chooses a PDF's or TIFF's page or an animation's frame.
 */
export async function showPicture(bytes: Uint8Array, page = 1): Promise<Picture> {
  return (await import('./show.ts')).show(bytes, page);
}

/** Resizes, recompresses or converts a picture or a PDF's page. */
export async function convertPicture(bytes: Uint8Array, options: ConvertOptions): Promise<Picture> {
  return (await import('./convert.ts')).convert(bytes, options);
}
