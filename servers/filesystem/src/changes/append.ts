import { constants, type Stats } from 'node:fs';
import { appendFile, copyFile, rm, truncate, writeFile } from 'node:fs/promises';
import { assertWritable, flush, replaceFile, statsOf } from '@toolyard/host';
import type { ConfinedPath } from '@toolyard/kit';
import { assertAscii } from '../edit/editable-text.ts';
import { withLineEndsOf } from '../edit/line-ends.ts';
import { encodeExactly, encodingNamed, UTF_8 } from '../text/encoding.ts';
import { RegularFile } from '../text/regular-file.ts';
import { textFormatOf } from '../text/text-format.ts';
import { digestOfBytes, END_BYTES } from '../undo/digest.ts';
import type { Changing } from './change.ts';
import { createFile } from './write.ts';

/**
 * Up to here an addition is one system call, and leaves the file usable by a program that is
 * logging to it. A longer one could be cut short, so it goes through a copy.
 */
const MAX_IN_PLACE_BYTES = 64 * 1024;

/** Adds text to a file, in the file's own encoding and line ends. Makes the file if need be. */
export async function append(
  path: ConfinedPath,
  text: string,
  encodingName: string | undefined,
  context: Changing,
): Promise<void> {
  if (!statsOf(path)) {
    return createFile(
      path,
      encodeExactly(text, await encodingNamed(encodingName)),
      'append',
      context,
    );
  }
  const { old, end, bytes } = await prepare(path, text, encodingName);
  assertWritable(path, old);
  if (bytes.length === 0) return;

  const { undoStore, caller, scratch } = context;
  const digests = {
    before: await digestOfBytes(end),
    after: await digestOfBytes(Buffer.concat([end, bytes])),
  };
  const step = {
    kind: 'append',
    action: 'append',
    caller,
    path,
    size: old.size,
    ...digests,
  } as const;
  await undoStore.record(step, 0, async (stored) => {
    const fill = async (temporary: string): Promise<void> => {
      await copyFile(path, temporary, constants.COPYFILE_FICLONE);
      await appendFile(temporary, bytes);
    };
    if (bytes.length > MAX_IN_PLACE_BYTES && (await replaceFile(path, old, scratch(path), fill)))
      return;

    await writeFile(stored.after, bytes);
    try {
      await appendFile(path, bytes);
    } catch (error) {
      await truncate(path, old.size);
      await rm(stored.after);
      throw error;
    }
    await Promise.all([flush(path), rm(stored.after)]);
  });
}

async function prepare(
  path: ConfinedPath,
  text: string,
  encodingName: string | undefined,
): Promise<{ old: Stats; end: Buffer; bytes: Buffer }> {
  using file = new RegularFile(path);
  const { encoding } = await textFormatOf(file, encodingName);
  const end = file.read(Math.max(0, file.size - END_BYTES), END_BYTES);
  const endText = encoding.decode(end);
  // The first three bytes of a cut-off end may be the rest of a character.
  const checked = endText.slice(file.size > END_BYTES ? 3 : 0);
  if (encoding === UTF_8 && checked.includes('\ufffd') && !end.includes('\ufffd'))
    assertAscii([text]);
  const fitted = withLineEndsOf(endText, endText.length, text);
  return { old: file.stats, end, bytes: encodeExactly(fitted, encoding) };
}
