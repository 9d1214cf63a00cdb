// Reverting with no child process, for a command that a person can interrupt.

import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeTree } from '@toolyard/host';
import { openWriter } from '../../engine/connections.ts';
import type { Keeping } from '../../engine/job.ts';
import { asToolError } from '../../engine/sqlite-errors.ts';
import { type Revert, type Reverted, revertWrite } from './revert.ts';

const LOCK_WAIT_MS = 5000;

export function revertHere(path: string, request: Revert, keeping: Keeping): Promise<Reverted> {
  const file = { path, readOnly: false, lockWaitMs: LOCK_WAIT_MS };
  const job = { path, keeping, openWriter: () => openWriter(file), readyToCommit: async () => {} };
  return revertWrite(job, request).catch((error) => Promise.reject(asToolError(error, path)));
}

export async function rehearseHere(path: string, request: Revert): Promise<Reverted> {
  const folder = mkdtempSync(join(tmpdir(), 'toolyard-rehearsal-'));
  try {
    return await revertHere(
      path,
      { ...request, isRehearsal: true },
      { folder, maxBytes: Infinity },
    );
  } finally {
    removeTree(folder);
  }
}
