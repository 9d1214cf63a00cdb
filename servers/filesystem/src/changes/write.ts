import { constants, type Stats } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import {
  assertVacant,
  assertWritable,
  flush,
  renameToVacant,
  replaceFile,
  statsOf,
} from '@toolyard/host';
import { type ConfinedPath, ToolError } from '@toolyard/kit';
import { assertRegular } from '../text/regular-file.ts';
import { digestOf, digestOfBytes } from '../undo/digest.ts';
import type { Action } from '../undo/step.ts';
import type { Changing } from './change.ts';
import { overwriteInPlace } from './overwrite.ts';

interface Writing {
  action: Action;
  skipUndo?: boolean | undefined;
  /** The file as it was when the new content was worked out from it. */
  seen?: Stats;
}

/** Gives a file new content, all at once, and records how to take that back. */
export async function writeContent(
  path: ConfinedPath,
  bytes: Buffer,
  { action, skipUndo, seen }: Writing,
  context: Changing,
): Promise<void> {
  const { undoStore, caller, scratch, signal } = context;
  const old = seen ?? statsOf(path);
  if (!old) return createFile(path, bytes, action, context);
  assertRegular(path, old);
  assertWritable(path, old);
  const replace = (): Promise<boolean> =>
    replaceFile(path, old, scratch(path), (temporary) => writeFile(temporary, bytes, { signal }));

  if (skipUndo) {
    return undoStore.recordPermanent({ action, caller, path }, async () => {
      if (await replace()) return;
      throw new ToolError(`${path} can only be written in place, which is unsafe with skipUndo.`);
    });
  }
  undoStore.assertFits(path, old.size);
  const digests = { before: await digestOf(path, signal), after: await digestOfBytes(bytes) };
  const step = { kind: 'replace', action, caller, path, ...digests } as const;
  await undoStore.record(step, old.size, async (stored) => {
    await copyFile(path, stored.before, constants.COPYFILE_FICLONE);
    if (!(await replace()))
      await overwriteInPlace(path, old, stored, { after: bytes, goal: 'after' });
  });
}

export async function createFile(
  path: ConfinedPath,
  bytes: Buffer,
  action: Action,
  { undoStore, caller, scratch, signal }: Changing,
): Promise<void> {
  assertVacant(path);
  const temporary = scratch(path);
  await writeFile(temporary, bytes, { flag: 'wx', signal });
  await flush(temporary);
  const step = { kind: 'create', action, caller, path, after: await digestOfBytes(bytes) } as const;
  await undoStore.record(step, 0, async () => renameToVacant(temporary, path));
}
