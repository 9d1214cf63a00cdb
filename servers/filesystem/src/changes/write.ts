import { constants, type Stats } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import {
  assertRegular,
  assertVacant,
  assertWritable,
  flush,
  renameToVacant,
  replaceFile,
  statsOf,
} from '@toolyard/host';
import { type ConfinedPath, ToolError } from '@toolyard/kit';
import { digestOf, digestOfBytes } from '../undo/digest.ts';
import { type Action, savedIn } from '../undo/step.ts';
import { keepAttributes, WRITES_IN_PLACE } from './attributes.ts';
import { assertPlainPath, type Changing } from './change.ts';
import { overwriteInPlace } from './overwrite.ts';
import { keepWritten, withoutUndo } from './recording.ts';

interface Writing {
  action: Action;
  skipUndo?: boolean | undefined;
  /** The file as it was when the new content was worked out from it. */
  seen?: Stats;
}

/** Gives a file new content, and records how to take that back. */
export async function writeContent(
  path: ConfinedPath,
  bytes: Buffer,
  { action, skipUndo, seen }: Writing,
  context: Changing,
): Promise<void> {
  const { recorder, scratch, signal } = context;
  const old = seen ?? statsOf(path);
  if (!old) return createFile(path, bytes, action, context);
  assertRegular(path, old);
  assertPlainPath(path);
  assertWritable(path, old);
  const replace = (): Promise<boolean> =>
    replaceFile(path, old, scratch(path), async (temporary) => {
      await writeFile(temporary, bytes, { signal });
      await keepAttributes(path, temporary);
    });

  if (skipUndo) {
    return withoutUndo({ action, path }, context, async () => {
      if (await replace()) return;
      throw new ToolError(`${path} can only be written in place, which is unsafe with skipUndo.`);
    });
  }
  recorder.assertFits(path, old.size, 'skipUndo');
  const digests = { before: await digestOf(path, signal), after: await digestOfBytes(bytes) };
  await recorder.record({ kind: 'replace', action, path, ...digests }, old.size, async (draft) => {
    await copyFile(path, savedIn(draft.folder).before, constants.COPYFILE_FICLONE);
    keepWritten(draft, bytes, recorder);
    if (WRITES_IN_PLACE || !(await replace())) await overwriteInPlace(path, old, bytes, draft);
  });
}

/** `first` is the outermost of the folders that were made to receive it. */
export async function createFile(
  path: ConfinedPath,
  bytes: Buffer,
  action: Action,
  { recorder, scratch, signal }: Changing,
  first?: string,
): Promise<void> {
  assertVacant(path);
  const temporary = scratch(path);
  await writeFile(temporary, bytes, { flag: 'wx', signal });
  await flush(temporary);
  const after = await digestOfBytes(bytes);
  await recorder.record({ kind: 'create', action, path, after, first }, 0, async (draft) => {
    keepWritten(draft, bytes, recorder);
    renameToVacant(temporary, path);
  });
}
