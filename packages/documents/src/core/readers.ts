import type { Format } from './names.ts';
import type { Reader } from './reader.ts';

/** Each is loaded on first use. */
export const READERS: Partial<Record<Format, () => Promise<{ read: Reader }>>> = {
  docx: () => import('../formats/docx/index.ts'),
  pptx: () => import('../formats/pptx.ts'),
  pdf: () => import('../pdf/index.ts'),
  zip: () => import('../formats/zip.ts'),
};
