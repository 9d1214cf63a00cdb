// Exports and backups as steps. Undo moves the file into the history, and redo copies it back.
import { constants, existsSync, statSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ChangedSince, type Outcome, type Recorder, type Step } from '@toolyard/history';
import { flush, realEntry, removeFile, statsOf } from '@toolyard/host';
import { createWhole } from '../files/new-file.ts';
import type { FileStep, SqlStep } from './step.ts';

const KEPT_FILE = 'file';

export function recordCreation<Path extends string, T>(
  recorder: Recorder<SqlStep>,
  step: FileStep & { path: Path },
  write: (temporary: Path) => Promise<T>,
): Promise<T> {
  return recorder.record(step, 0, (draft) =>
    createWhole<Path, T>(step.path, async (temporary) => {
      const outcome = await write(temporary);
      draft.update({ ...step, stamp: stampOf(temporary) });
      return outcome;
    }),
  );
}

export async function revertFile(
  { folder, state }: Step,
  { path, what, database, stamp, isRemoval }: FileStep,
  recorder: Recorder<SqlStep>,
): Promise<Outcome> {
  if (realEntry(path) !== path) throw new ChangedSince(`a folder above ${path} has become a link`);
  const step: FileStep = { kind: 'file', path, what, database };
  const now = statsOf(path) && stampOf(path);
  if (isRemoval) {
    if (now === stamp) return 'not in effect';
    if (now) throw new ChangedSince(`${path} has been made again since`);
    const kept = join(folder, KEPT_FILE);
    // It was cut short before its copy was whole, and someone else has removed the file.
    if (state === 'interrupted' && !existsSync(kept)) return 'not in effect';
    await recordCreation(recorder, step, (temporary) => copyWhole(kept, temporary));
    return 'reverted';
  }

  if (!now || !stamp) return 'not in effect';
  const assertUntouched = (): void => {
    // A database in use may have changes that are only in its journal.
    const isInUse =
      what === 'backup' && ['-wal', '-journal'].some((end) => statsOf(path + end)?.size);
    if (isInUse || stampOf(path) !== stamp) throw new ChangedSince(`${path} has changed since`);
  };
  assertUntouched();
  await recorder.record({ ...step, stamp, isRemoval: true }, statSync(path).size, async (draft) => {
    await createWhole(join(draft.folder, KEPT_FILE), (temporary) => copyWhole(path, temporary));
    assertUntouched();
    removeFile(path);
  });
  return 'reverted';
}

function stampOf(path: string): string {
  const stats = statsOf(path);
  return stats?.isFile() ? `${stats.size} ${stats.mtimeMs}` : 'no file';
}

async function copyWhole(from: string, to: string): Promise<void> {
  await copyFile(from, to, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  await flush(to);
}
