import { writeFileSync } from 'node:fs';
import type { Draft, Recorder } from '@toolyard/history';
import { errorCode } from '@toolyard/host';
import { type Action, type FileStep, MAX_DIFF_BYTES, savedIn } from '../undo/step.ts';
import type { Changing } from './change.ts';

/** What is kept only to be shown must take little room from what undo needs. */
const SHARE_OF_A_STEP = 1 / 64;

/** Keeps what a step writes, so that its diff can be shown after the file has changed again. */
export function keepWritten(
  draft: Draft<FileStep>,
  bytes: Buffer,
  recorder: Recorder<FileStep>,
): void {
  if (bytes.length > Math.min(MAX_DIFF_BYTES, recorder.maxStepBytes * SHARE_OF_A_STEP)) return;
  writeFileSync(savedIn(draft.folder).written, bytes, { mode: 0o600 });
  draft.bytes += bytes.length;
}

/** Marks a change that kept no copy, so that undo stops there and does not reach past it unasked. */
export async function withoutUndo(
  about: { action: Action; path: string },
  { recorder }: Changing,
  change: () => Promise<void>,
): Promise<void> {
  await change();
  await recorder
    .record({ kind: 'permanent', ...about }, 0, async () => {})
    .catch((error) => {
      if (errorCode(error) !== 'ENOSPC') throw error;
    });
}
