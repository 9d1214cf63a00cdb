// A HAR file may hold all of a body, a part or none, and seldom says which.
import { MASK_START } from '../masking/masker.ts';
import { headerOf } from '../records/headers.ts';
import type { Side } from '../records/side.ts';

const BYTE_ORDER_MARK = 3;

export interface SavedBody {
  text?: string | null | undefined;
  encoding?: string | null | undefined;
  /** How many bytes passed. Negative if the file does not know. */
  size: number;
  /** Only our own files have this. */
  _isWhole?: boolean | null | undefined;
}

export function loadBody(side: Side, saved: SavedBody, add: (bytes: Buffer) => void): void {
  const { text, encoding, size, _isWhole } = saved;
  const isBytes = encoding === 'base64';
  side.origin = isBytes ? 'har-bytes' : 'har-text';
  side.hasEnded = true;
  if (text) add(Buffer.from(text, isBytes ? 'base64' : 'utf8'));
  const isCut = text ? !(_isWhole ?? seemsWhole(side, text, size)) : size !== 0;
  side.isCut ||= isCut;
  if (isCut || _isWhole) side.size = Math.max(0, size) || side.size;
}

/** Browsers cut long bodies, and leave the files out of a form. But a text also shrinks when it is masked or recoded. */
function seemsWhole(side: Side, text: string, size: number): boolean {
  if (size <= side.size + BYTE_ORDER_MARK || text.includes(MASK_START)) return true;
  if (/utf-?16/i.test(headerOf(side.headers, 'content-type') ?? '')) return true;
  try {
    return typeof JSON.parse(side.content.text) === 'object';
  } catch {
    return false;
  }
}
