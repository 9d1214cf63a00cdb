import {
  ColorSpace,
  type IMagickImage,
  type IMagickImageCollection,
  MagickFormat,
  MagickGeometry,
  MagickReadSettings,
  Orientation,
} from '@imagemagick/magick-wasm';
import { DocumentError } from '../errors.ts';
import { type PictureFormat, pictureFormatOf } from './formats.ts';
import { magickFormat, withFrames } from './magick.ts';
import { type Bounds, checkPixels, fit, type Size } from './size.ts';

export interface Request {
  bounds: Bounds;
  /** From 1. Without it, all frames are read, and a PDF's first page. */
  page: number | undefined;
  /** How many times a drawing may be enlarged to fill the bounds. Pixels never are. */
  maxDrawingScale: number;
}

export interface Decoded {
  /** Upright, in RGB or grey, and within the bounds. */
  frames: IMagickImageCollection;
  format: PictureFormat | 'pdf';
  /** Whether the frames are all of the file, as it is stored. */
  isIntact: boolean;
  remarks: string[];
}

/** Decodes a picture, and lends it to `use`. */
export async function decode<Result>(
  bytes: Uint8Array,
  request: Request,
  use: (decoded: Decoded) => Result,
): Promise<Result> {
  const format = formatOf(bytes);
  if (format !== 'pdf' && format !== 'svg')
    return withFrames((frames) => use(readPixels(frames, bytes, format, request)));

  const { bounds, page = 1, maxDrawingScale } = request;
  const sizeFor = (natural: Size): Size => {
    const size = fit(natural, bounds, maxDrawingScale);
    checkPixels(size);
    return size;
  };
  if (format === 'svg') checkPage(page, 1);
  const { pixels, width, height, remarks } =
    format === 'svg'
      ? await (await import('./svg.ts')).drawSvg(bytes, sizeFor)
      : await (await import('../pdf/draw.ts')).drawPage(bytes, page, sizeFor);
  return withFrames((frames) => {
    frames.read(
      pixels,
      new MagickReadSettings({ format: MagickFormat.Rgba, width, height, depth: 8 }),
    );
    return use({ frames, format, isIntact: false, remarks });
  });
}

export function formatOf(bytes: Uint8Array): Decoded['format'] {
  const format = pictureFormatOf(bytes);
  if (format) return format;
  if (Buffer.from(bytes.subarray(0, 1024)).includes('%PDF-')) return 'pdf';
  throw new DocumentError(
    'The file is not a PNG, JPEG, GIF, WebP, SVG, BMP, TIFF, AVIF or HEIC picture, nor a PDF.',
  );
}

function checkPage(page: number, count: number): void {
  if (!Number.isInteger(page) || page < 1 || page > count)
    throw new DocumentError(`There is no page ${page}: the picture has ${count}.`);
}

function readPixels(
  frames: IMagickImageCollection,
  bytes: Uint8Array,
  format: PictureFormat,
  { bounds, page }: Request,
): Decoded {
  const settings = new MagickReadSettings({ format: magickFormat(format) });
  frames.ping(bytes, settings);
  const count = frames.length;
  checkPage(page ?? 1, count);
  const isAnimation = count > 1 && (format === 'gif' || format === 'webp');
  // An animation's frame is drawn over those before it.
  const first = page === undefined || isAnimation ? 0 : page - 1;
  const wanted = frames.slice(first, page);
  for (const frame of wanted) checkPixels(isAnimation ? frame.page : frame, wanted.length);
  const header = wanted[0] as IMagickImage;
  const original = uprightSize(header, isAnimation ? header.page : header);
  const target = fit(original, bounds, 1);
  const isScaled = target.width < original.width || target.height < original.height;
  const isIntact =
    !isScaled &&
    count === 1 &&
    header.orientation <= Orientation.TopLeft &&
    header.colorSpace !== ColorSpace.CMYK;

  if (isScaled && format === 'jpeg') {
    // The decoder then skips detail that scaling would drop.
    const { width, height } = uprightSize(header, target);
    settings.setDefine(MagickFormat.Jpeg, 'size', `${width}x${height}`);
  }
  settings.frameIndex = first;
  settings.frameCount = wanted.length;
  const isCut = format === 'jpeg' && readJpeg(frames, bytes, settings);
  if (format !== 'jpeg') frames.read(bytes, settings);
  if (isAnimation) frames.coalesce();
  if (page !== undefined)
    for (const earlier of frames.splice(0, frames.length - 1)) earlier.dispose();
  for (const frame of frames) {
    const size = frames.length > 1 ? fit(uprightSize(frame, frame), bounds, 1) : target;
    resize(frame, uprightSize(frame, size));
    frame.autoOrient();
    frame.resetPage();
    if (frame.colorSpace === ColorSpace.CMYK) {
      frame.removeProfile('icc');
      frame.colorSpace = ColorSpace.sRGB;
    }
  }

  const remarks: string[] = [];
  if (page !== undefined && count > 1)
    remarks.push(`${isAnimation ? 'Frame' : 'Page'} ${page} of ${count}.`);
  if (isScaled) remarks.push(`Scaled down from ${original.width} × ${original.height} pixels.`);
  if (isCut) remarks.push('The file is incomplete, so part of the picture is grey or blurred.');
  return { frames, format, isIntact: isIntact && !isCut, remarks };
}

/** Returns whether the data ends early, of which the decoder only warns. */
function readJpeg(
  frames: IMagickImageCollection,
  bytes: Uint8Array,
  settings: MagickReadSettings,
): boolean {
  const frame = frames[0] as IMagickImage;
  let isCut = false;
  frame.onWarning = ({ error }) => {
    isCut ||= /premature end/i.test(error.message);
  };
  frame.read(bytes, settings);
  return isCut;
}

/** Swaps the sides if the picture is stored on its side. */
function uprightSize({ orientation }: IMagickImage, { width, height }: Size): Size {
  return orientation >= Orientation.LeftTop ? { width: height, height: width } : { width, height };
}

export function resize(frame: IMagickImage, { width, height }: Size): void {
  if (width !== frame.width || height !== frame.height)
    frame.resize(new MagickGeometry(`${width}x${height}!`));
}
