import type { Format } from './names.ts';
import type { Reader } from './reader.ts';

/** Each is loaded on first use. */
export const READERS: Partial<Record<Format, () => Promise<{ read: Reader }>>> = {
  zip: () => import('../formats/zip.ts'),
};
