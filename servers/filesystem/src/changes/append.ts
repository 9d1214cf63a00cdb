import { appendFileSync, constants, type Stats, statSync, truncateSync } from 'node:fs';
import { appendFile, copyFile, writeFile } from 'node:fs/promises';
import {
  assertWritable,
  flush,
  RegularFile,
  removeTreeAsync,
  replaceFile,
  statsOf,
} from '@toolyard/host';
import type { ConfinedPath } from '@toolyard/kit';
import { assertTakesText } from '../documents/takes-text.ts';
import { lineEndFitter } from '../edit/line-ends.ts';
import { assertAscii } from '../edit/unknown-encoding.ts';
import { encodeExactly, encodingNamed, UTF_8 } from '../text/encoding.ts';
import { textFormatOf } from '../text/text-format.ts';
import { digestOfBytes, END_BYTES } from '../undo/digest.ts';
import { savedIn } from '../undo/step.ts';
import { keepAttributes, WRITES_IN_PLACE } from './attributes.ts';
import { assertPlainPath, type Changing } from './change.ts';
import { keepWritten } from './recording.ts';
import { createFile } from './write.ts';

/**
 * Up to here an addition is one system call, and leaves the file usable by a program that is
 * logging to it. A longer one could be cut short, so it goes through a copy.
 */
const MAX_IN_PLACE_BYTES = 64 * 1024;

/**
 * Adds text to a file, in the file's own encoding and line ends. Makes the file if need be.
 * Returns whether what looks like a line of its own was joined to the last one.
 */
export async function append(
  path: ConfinedPath,
  text: string,
  encodingName: string | undefined,
  context: Changing,
): Promise<boolean> {
  assertTakesText(path, text);
  if (!statsOf(path)) {
    await createFile(
      path,
      encodeExactly(text, await encodingNamed(encodingName)),
      'append',
      context,
    );
    return false;
  }
  const { bytes, endText } = await fitted(path, text, encodingName);
  await appendBytes(path, bytes, context);
  return /[^\r\n\ufeff]/.test(endText.slice(-1)) && /^[^\r\n]+\r?\n/.test(text);
}

export async function appendBytes(
  path: ConfinedPath,
  bytes: Buffer,
  { recorder, scratch }: Changing,
): Promise<void> {
  const { old, end } = endOf(path);
  assertPlainPath(path);
  assertWritable(path, old);
  if (bytes.length === 0) return;

  const digests = {
    before: await digestOfBytes(end),
    after: await digestOfBytes(Buffer.concat([end, bytes])),
  };
  const step = { kind: 'append', action: 'append', path, size: old.size, ...digests } as const;
  await recorder.record(step, 0, async (draft) => {
    keepWritten(draft, bytes, recorder);
    const fill = async (temporary: string): Promise<void> => {
      await copyFile(path, temporary, constants.COPYFILE_FICLONE);
      await appendFile(temporary, bytes);
      await keepAttributes(path, temporary);
    };
    const throughCopy = !WRITES_IN_PLACE && bytes.length > MAX_IN_PLACE_BYTES;
    if (throughCopy && (await replaceFile(path, old, scratch(path), fill))) return;

    const { after } = savedIn(draft.folder);
    await writeFile(after, bytes, { mode: 0o600 });
    // Not `old.size`: a program that logs to the file may have added to it meanwhile.
    const { size } = statSync(path);
    try {
      appendFileSync(path, bytes);
    } catch (error) {
      truncateSync(path, size);
      throw error;
    }
    draft.keepOnError = true;
    await Promise.all([flush(path), removeTreeAsync(after)]);
  });
}

function endOf(path: ConfinedPath): { old: Stats; end: Buffer } {
  using file = new RegularFile(path);
  return { old: file.stats, end: lastBytes(file) };
}

function lastBytes(file: RegularFile): Buffer {
  return file.read(Math.max(0, file.size - END_BYTES), END_BYTES);
}

/** The text in the file's own encoding and line ends, and what it will follow. */
async function fitted(
  path: ConfinedPath,
  text: string,
  encodingName: string | undefined,
): Promise<{ bytes: Buffer; endText: string }> {
  using file = new RegularFile(path);
  const { encoding } = await textFormatOf(file, encodingName);
  const end = lastBytes(file);
  const endText = encoding.decode(end);
  // The first three bytes of a cut-off end may be the rest of a character.
  const checked = endText.slice(file.size > END_BYTES ? 3 : 0);
  if (encoding === UTF_8 && checked.includes('\ufffd') && !end.includes('\ufffd'))
    assertAscii([text]);
  return { bytes: encodeExactly(lineEndFitter(endText)(endText.length, text), encoding), endText };
}
