import { readFileSync } from 'node:fs';
import {
  AlphaAction,
  type IMagickImage,
  type IMagickImageCollection,
  initializeImageMagick,
  MagickColors,
  MagickError,
  type MagickFormat,
  MagickImageCollection,
  ResourceLimits,
} from '@imagemagick/magick-wasm';
import { DocumentError } from '../errors.ts';
import { isTrap, trapped, withMemoryLimit } from '../webassembly.ts';
import { MIME_TYPES, type OutputFormat, type Picture, type PictureFormat } from './formats.ts';

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  const wasm = readFileSync(new URL(import.meta.resolve('@imagemagick/magick-wasm/magick.wasm')));
  await initializeImageMagick(withMemoryLimit(wasm));
  // Its disk is a file system in memory, which no limit would count.
  ResourceLimits.disk = 0n;
}

/** Lends an empty list of frames, and frees them afterwards. ImageMagick sees no real file. */
export async function withFrames<Result>(
  use: (frames: IMagickImageCollection) => Result,
): Promise<Result> {
  started ??= start();
  await started;
  const frames = MagickImageCollection.create();
  try {
    return use(frames);
  } catch (cause) {
    if (isTrap(cause)) throw trapped(cause);
    if (!(cause instanceof MagickError)) throw cause;
    const reason = cause.message.replace(/\.?\s*([`@\n].*)?$/s, '');
    throw new DocumentError(`The picture is damaged or cannot be processed: ${reason}.`, { cause });
  } finally {
    frames.dispose();
  }
}

export function magickFormat(format: PictureFormat): MagickFormat {
  return format.toUpperCase() as MagickFormat;
}

const WITHOUT_TRANSPARENCY: OutputFormat[] = ['jpeg', 'bmp'];
const LOSSY: OutputFormat[] = ['jpeg', 'webp', 'avif'];
/** For PNG, ImageMagick reads the digits of a quality as zlib's level and the filter. */
const PNG_COMPRESSION = 65;

export function takesQuality(format: OutputFormat): boolean {
  return LOSSY.includes(format);
}

/** Puts white behind what is transparent. */
export function flatten(frame: IMagickImage): void {
  frame.backgroundColor = MagickColors.White;
  frame.alpha(AlphaAction.Remove);
}

export function stripMetadata(frame: IMagickImage): void {
  const colours = frame.getColorProfile();
  frame.strip();
  for (const name of frame.attributeNames) frame.removeAttribute(name);
  if (colours) frame.setProfile(colours);
}

export function hasPosition(frame: IMagickImage): boolean {
  const xmp = Buffer.from(frame.getProfile('xmp')?.data ?? []);
  return frame.getAttribute('exif:GPSLatitude') !== null || xmp.includes('GPSLatitude');
}

export function encode(
  frames: IMagickImageCollection,
  format: OutputFormat,
  quality: number,
): Omit<Picture, 'remarks'> {
  for (const frame of frames) {
    if (WITHOUT_TRANSPARENCY.includes(format)) flatten(frame);
    frame.quality = takesQuality(format) ? quality : PNG_COMPRESSION;
  }
  const { width, height } = frames[0] as IMagickImage;
  const bytes = frames.write(magickFormat(format), (data) => data.slice());
  return { bytes, format, mimeType: MIME_TYPES[format], width, height };
}
