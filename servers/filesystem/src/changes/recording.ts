import { writeFileSync } from 'node:fs';
import type { Draft } from '@toolyard/history';
import { errorCode } from '@toolyard/host';
import { type Action, type FileStep, savedIn } from '../undo/step.ts';
import type { Changing } from './change.ts';

const MAX_WRITTEN_BYTES = 128 * 1024;

/** Keeps what a step writes, so that its diff can be shown after the file has changed again. */
export function keepWritten(draft: Draft<FileStep>, bytes: Buffer): void {
  if (bytes.length > MAX_WRITTEN_BYTES) return;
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
