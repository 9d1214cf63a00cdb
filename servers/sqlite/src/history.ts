// What `toolyard history` and `toolyard undo` take from this server.
import type { History, Restorer } from '@toolyard/history';
import { openWriter } from './engine/connections.ts';
import { asToolError } from './engine/sqlite-errors.ts';
import { revertWrite } from './undo/restore/revert.ts';
import { type RunRevert, restorerOf } from './undo/restorer.ts';
import type { SqlStep } from './undo/step.ts';

export type { SqlStep };

const LOCK_WAIT_MS = 5000;

/** Works in the calling process. `onRemark` hears of what an undo could not put back exactly. */
export function openRestorer(
  history: History<SqlStep>,
  onRemark?: (remark: string) => void,
): Restorer<SqlStep> {
  const runHere: RunRevert = (path, request, keeping) => {
    const file = { path, readOnly: false, lockWaitMs: LOCK_WAIT_MS };
    const job = {
      path,
      keeping,
      openWriter: () => openWriter(file),
      readyToCommit: async () => {},
    };
    return revertWrite(job, request).catch((error) => Promise.reject(asToolError(error, path)));
  };
  return restorerOf(history, runHere, onRemark);
}
