import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { formatSize, onDisk, statsOf } from '@toolyard/host';
import { createPatch } from 'diff';
import { byteOrderMark, encodingNamed } from '../text/encoding.ts';
import { MAX_DIFF_BYTES } from './step.ts';

const MAX_DIFF_MS = 2000;

/** The hunks of a unified diff. A missing file counts as an empty one. */
export async function diffOfFiles(
  from: string | undefined,
  to: string | undefined,
): Promise<string> {
  const [oldSize = 0, newSize = 0] = [from, to].map((file) => (file && statsOf(file)?.size) || 0);
  const sizes = `${formatSize(oldSize)} before, and ${formatSize(newSize)} after`;
  if (Math.max(oldSize, newSize) > MAX_DIFF_BYTES) return `Too large for a diff: ${sizes}.`;
  let [before = '', after = ''] = await Promise.all([from, to].map((file) => file && textOf(file)));
  if (before.includes('\0') || after.includes('\0')) return `Binary content: ${sizes}.`;
  // Lines that differ only in their ends would look alike.
  if (before && after && before.includes('\r') !== after.includes('\r'))
    [before, after] = [before.replaceAll('\r', '\\r'), after.replaceAll('\r', '\\r')];

  const patch = createPatch('', before, after, '', '', { context: 3, timeout: MAX_DIFF_MS });
  if (patch === undefined) return `Too different for a diff: ${sizes}.`;
  const hunks = patch.indexOf('\n@@');
  return hunks < 0 ? `No line differs: ${sizes}.` : patch.slice(hunks + 1).trimEnd();
}

/** In an unknown encoding the bytes are spelled out, so that different ones never look the same. */
async function textOf(file: string): Promise<string> {
  const bytes = readFileSync(onDisk(file));
  const mark = byteOrderMark(bytes);
  if (isUtf8(bytes)) return bytes.toString();
  if (mark && mark.name !== 'utf-8')
    return (await encodingNamed(mark.name)).decode(bytes.subarray(mark.length));
  const spelled = (byte: string): string => `\\x${byte.charCodeAt(0).toString(16).toUpperCase()}`;
  return bytes.toString('latin1').replace(/[\x80-\xff]/g, spelled);
}
