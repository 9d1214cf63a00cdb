import { DocumentError } from '../errors.ts';

export interface Size {
  width: number;
  height: number;
}

/** The most that a picture may measure. A side that is not given is free. */
export interface Bounds {
  width?: number | undefined;
  height?: number | undefined;
}

/** Of all frames together. */
export const MAX_PIXELS = 120_000_000;

export function checkPixels({ width, height }: Size, frames = 1): void {
  if (width * height * frames <= MAX_PIXELS) return;
  throw new DocumentError(
    `The picture is too large: ${width} × ${height} pixels${frames > 1 ? ` in each of ${frames} frames` : ''}. ` +
      `The limit is ${MAX_PIXELS / 1e6} million pixels.`,
  );
}

/** The largest size of the same shape within the bounds, enlarged at most `maxScale` times. */
export function fit(size: Size, bounds: Bounds, maxScale: number): Size {
  const { width = Infinity, height = Infinity } = bounds;
  const scale = Math.min(width / size.width, height / size.height, maxScale);
  return {
    width: Math.max(1, Math.round(size.width * scale)),
    height: Math.max(1, Math.round(size.height * scale)),
  };
}

/** An SVG or a PDF's page, as rows of RGBA. */
export interface Drawing extends Size {
  pixels: Uint8Array;
  remarks: string[];
}
