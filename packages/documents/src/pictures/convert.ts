import { DocumentError } from '../errors.ts';
import { decode, formatOf } from './decode.ts';
import { OUTPUT_FORMATS, type OutputFormat, type Picture } from './formats.ts';
import { encode, hasPosition, stripMetadata, takesQuality } from './magick.ts';

export interface ConvertOptions {
  /** By default the file's own; JPEG for HEIC, and PNG for an SVG or a PDF's page. */
  format?: OutputFormat | undefined;
  /** The most pixels across. The shape is kept, and only an SVG or a PDF's page is enlarged. */
  width?: number | undefined;
  /** The most pixels down. */
  height?: number | undefined;
  /** From 1 to 100, for JPEG, WebP and AVIF. */
  quality?: number | undefined;
  /** From 1. By default all frames where the new format can hold them, and else the first. */
  page?: number | undefined;
  /** Leaves out the date, place, camera and other metadata. The colour profile stays. */
  stripMetadata?: boolean | undefined;
}

const DEFAULT_QUALITY = 85;
/** Twice a screen's resolution, at which a page prints well. */
const PDF_SCALE = 2;
const WITHOUT_METADATA: OutputFormat[] = ['bmp', 'gif'];
const ANIMATED: string[] = ['gif', 'webp'];

export function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Picture> {
  const { width, height, quality } = options;
  for (const [name, value] of Object.entries({ width, height, quality }))
    if (value !== undefined && !(Number.isInteger(value) && value > 0))
      throw new DocumentError(`The ${name} must be a whole number above 0.`);
  if (quality && quality > 100) throw new DocumentError('The quality must be at most 100.');

  const source = formatOf(bytes);
  const format =
    options.format ??
    OUTPUT_FORMATS.find((own) => own === source) ??
    (source === 'heic' ? 'jpeg' : 'png');
  const keepsFrames =
    (ANIMATED.includes(source) && ANIMATED.includes(format)) ||
    (source === 'tiff' && format === 'tiff');
  const request = {
    bounds: { width, height },
    page: options.page ?? (keepsFrames ? undefined : 1),
    maxDrawingScale: width || height ? Infinity : source === 'pdf' ? PDF_SCALE : 1,
  };
  return decode(bytes, request, ({ frames, remarks }) => {
    if (options.stripMetadata) for (const frame of frames) stripMetadata(frame);
    const picture = encode(frames, format, quality ?? DEFAULT_QUALITY);
    if (!WITHOUT_METADATA.includes(format) && frames.some(hasPosition))
      remarks.push('It keeps the GPS position of the photo; stripMetadata=true removes that.');
    if (quality && !takesQuality(format))
      remarks.push(`${format.toUpperCase()} has no quality setting, so that was not used.`);
    if (picture.width < (width ?? Infinity) - 1 && picture.height < (height ?? Infinity) - 1)
      if (width || height) remarks.push('It is smaller than was asked, and was not enlarged.');
    return { ...picture, remarks };
  });
}
